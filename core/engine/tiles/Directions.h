#pragma once

#include "core/board/Tile.h"

namespace chromalife::tiles {

using Word = Tile::Row;

/// A direction is one of the nine places of a three by three block, numbered in reading order. `here` is its center.
constexpr int directionCount = 9;
constexpr int here = 4;

constexpr Point offsetOf(int direction) {
    return {direction % 3 - 1, direction / 3 - 1};
}

constexpr int opposite(int direction) {
    return directionCount - 1 - direction;
}

/// A set of directions, with one bit for each. The sides of some cells of a tile are the directions of all tiles that
/// have a neighbor of one of them: `here` for any cell, one more for a cell on an edge, and three more for a corner.
using Sides = unsigned;
constexpr Sides allSides = (1U << directionCount) - 1;

constexpr Sides sideOf(int direction) {
    return 1U << direction;
}

/// Three bits for the cells of a row: whether one is in the first column, whether there is any, and whether one is in
/// the last column. They are the row's sides in the tiles above; shift them by 3 for this row of tiles, or 6 for below.
constexpr Sides columnSides(Word cells) {
    return static_cast<Sides>((cells & 1) | (cells != 0 ? 2 : 0) | (cells >> 63) << 2);
}

} // namespace chromalife::tiles
