#pragma once

#include "core/base/Job.h"
#include "core/rules/World.h"

#include <optional>
#include <vector>

namespace chromalife {

/// The board `steps` later, with its colors and mutations. Empty if that is canceled or out of reach.
std::optional<Board> boardAhead(const World& world, Steps steps, const Job& job = {});

/// A few generations of a pattern, to be played in a loop.
struct ShortAnimation {
    std::vector<Board> frames; ///< A spaceship stays in place.
    Rect area;
};

/// One period of an object, or else the first generations. It has fewer frames for a large or short-lived pattern.
ShortAnimation shortAnimationOf(const World& world, const Job& job = {});

} // namespace chromalife
