#pragma once

#include "core/analysis/Analysis.h"

namespace chromalife {

/// Two objects shortly before they touch.
struct Collision {
    Board first;
    Board second;
    /// How far to the side the middle of the second passes that of the first, each taken over a whole period: in cells,
    /// which on a diagonal path are half-diagonals. Halves are rounded away from 0.
    Coordinate lane = 0;
    Steps phase = 0; ///< By how many generations the second is ahead of the first in its cycle.
    /// Counts from 1 the collisions of a sweep that share a lane and a phase, and differ in direction or timing.
    int variant = 1;
    std::optional<int> angle; ///< Between their directions in degrees, if both move; 180 is head-on.
    Generation settled;       ///< Or how far it was run, if it did not settle.

    /// Each object in its own color, as far as the rule has colors. It is meant for an even generation.
    Board setUp(const Rule& rule, Color firstColor, Color secondColor) const;
};

/// All collisions that leave the same objects.
struct CollisionOutcome {
    Behavior behavior = Behavior::Unknown; ///< Dies, Settles, Gun, Puffer or Unknown.
    Census census;                         ///< Of the first collision.
    std::vector<Collision> collisions;     ///< The quickest first.
};

enum class SweepEnd { Complete, TooMany, Canceled, NotObjects, NothingMoves };

struct CollisionSweep {
    SweepEnd end = SweepEnd::Complete;
    std::vector<CollisionOutcome> outcomes; ///< The simplest first.
};

/// Tries every way in which two still lifes, oscillators or spaceships can meet: each direction, lane and phase, with
/// turned and mirrored copies of one collision counted once. The objects are given as at an even generation.
CollisionSweep sweepCollisions(const Board& first, const Board& second, const Rule& rule, const Job& job = {});

} // namespace chromalife
