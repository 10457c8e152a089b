#pragma once

#include "core/board/Board.h"

#include <array>

// Moving and turning. Each costs by the different nodes that it meets, not by the cells.
namespace chromalife {

/// One of the eight ways to lay a square down: first swap x and y, then mirror.
struct Orientation {
    bool swapsAxes = false;
    bool mirrorsX = false;
    bool mirrorsY = false;

    static constexpr Orientation flipLeftRight() { return {false, true, false}; }
    static constexpr Orientation flipTopBottom() { return {false, false, true}; }
    static constexpr Orientation clockwise() { return {true, true, false}; }
    static constexpr Orientation counterclockwise() { return {true, false, true}; }
    static constexpr Orientation halfTurn() { return {false, true, true}; }
    /// Starts with the one that changes nothing.
    static constexpr std::array<Orientation, 8> all() {
        std::array<Orientation, 8> ways;
        for (int index = 0; index < 8; ++index) {
            ways[index] = {(index & 4) != 0, (index & 1) != 0, (index & 2) != 0};
        }
        return ways;
    }

    /// Turns about the corner between cells (-1,-1) and (0,0), so a mirror takes x to -1 - x.
    constexpr Point apply(Point cell) const {
        const Point swapped = swapsAxes ? Point{cell.y, cell.x} : cell;
        return {mirrorsX ? ~swapped.x : swapped.x, mirrorsY ? ~swapped.y : swapped.y};
    }

    /// Turns about the cell (0,0), so a mirror takes x to -x.
    constexpr Point applyToOffset(Point offset) const { return apply(offset) - apply({}); }

    constexpr bool operator==(const Orientation&) const = default;
};

/// Cells that would leave the universe are dropped.
Board translated(const Board& board, Point offset);

/// Moves the live cells' box to start at (0,0).
Board atOrigin(const Board& board);

/// Takes each cell to where Orientation::apply says.
Board oriented(const Board& board, Orientation orientation);

} // namespace chromalife
