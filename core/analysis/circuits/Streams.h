#pragma once

#include "core/analysis/circuits/Part.h"

#include <optional>
#include <vector>

namespace chromalife {

/// Ships of one kind that follow each other along a stretch of one lane.
struct Stream {
    struct Member {
        Steps lag = 0; ///< Behind the leader.
        Steps firstSeen = 0;
        Steps lastSeen = 0;
    };

    Signal leader;
    std::vector<Member> members; ///< The leader first.
    // The stretch is where the leader is, or would be, between these times.
    Steps start = 0;
    std::optional<Steps> end; ///< Empty if nothing was seen to stop the ships.

    /// The spacing, if there are three ships or more and it is always the same.
    std::optional<Steps> period() const;
};

/// A place where a conduit can take in a Herschel or a B-heptomino.
struct HerschelSource {
    Signal herschel;
    std::optional<Part> part; ///< The one that gives it off, in its place. Empty if the Herschel is on the board.
};

/// The signals that a board has or will have. Its times count from `generation`.
struct SignalMap {
    Generation generation;
    Steps horizon = 0; ///< How far it looked ahead.
    std::vector<Stream> streams;
    std::vector<HerschelSource> herschels;
};

/// Runs a copy of the board for up to 4,096 generations, or fewer if it is large, and notes the ships within `area`.
SignalMap streamsIn(const World& world, const Rect& area, const Job& job = {});

/// The Herschels and B-heptominoes within `area`, and the outputs of the parts there that no other takes in yet. It
/// knows the parts of the library, and `others`.
std::vector<HerschelSource> herschelSourcesIn(const World& world, const Rect& area, const std::vector<Part>& others);

/// The streams that leave a pattern at a steady rate, by itself on the open plane.
SignalMap outputsOf(const World& world, const Job& job = {});

} // namespace chromalife
