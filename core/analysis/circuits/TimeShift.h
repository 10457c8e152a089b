#pragma once

#include "core/base/Job.h"
#include "core/rules/World.h"

// Some cells of a board at an earlier or a later time, while the rest stays as it is.
namespace chromalife {

enum class TimeShiftProblem {
    None,
    Obstacle,
    NotObjects, ///< Only still lifes, oscillators and spaceships have a known past.
    OddSteps,   ///< The rule's background alternates.
    TooLarge,
    Canceled,
};

struct TimeShift {
    TimeShiftProblem problem = TimeShiftProblem::None;
    /// As asked, or at an obstacle as far as works: one more fails.
    Steps steps = 0;
    Board cells;   ///< After `steps`, in one piece even on a torus.
    Rect obstacle; ///< Where one more would first go wrong.
};

constexpr Steps longestTimeShift = 1'000'000'000;

/// Rewinds `selected` for negative `steps`, and advances it otherwise. A run between the two times, together with the
/// world's other cells, must leave them and the selected ones as each would be alone.
TimeShift shiftedInTime(const World& world, const Board& selected, Steps steps, const Job& job = {});

/// How each copy differs from the one before.
struct TileOffset {
    Point shift;
    Steps steps = 0; ///< How far it is ahead in time.
};

/// The world's cells and their copies, `count` in all, on the open plane. The result's `steps` is 0.
TimeShift tiled(const World& world, int count, const TileOffset& offset, const Job& job = {});

} // namespace chromalife
