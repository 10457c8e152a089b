#pragma once

#include "core/rules/World.h"

#include <tl/expected.hpp>

namespace chromalife {

enum class FloodRefusal { NotEnclosed, TooLarge };

/// What a fill at `start` covers, in white: the cells of its state that touch it. Those of state 0 must share sides,
/// so that a diagonal line holds them in. It goes on across a grid's joined edges.
tl::expected<Board, FloodRefusal> floodRegion(const Board& board, const Grid& grid, Point start);

} // namespace chromalife
