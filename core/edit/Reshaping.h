#pragma once

#include "core/board/Label.h"
#include "core/board/Transform.h"
#include "core/rules/Rule.h"

#include <optional>

namespace chromalife {

/// A change of shape that goes cell by cell. It is meant for things whose box starts at (0,0).
struct Reshaping {
    /// Nothing if the cells or the result are beyond the edit limit.
    std::function<std::optional<Board>(const Board&)> cells;
    std::function<Point(Point)> place;

    Labels labels(Labels before) const;
};

constexpr int maxScaleFactor = 32;

/// Each cell becomes a square of `factor` cells a side.
Reshaping enlarging(int factor);
/// Each square of `factor` cells a side becomes one cell, if at least half of it is filled.
Reshaping shrinking(int factor);

/// Whether the rule treats the board as hexagons, each row half a cell to the left of the one above.
bool isHexagonal(const Rule& rule);
/// What a turn, or a flip of left and right or of top and bottom, is on hexagons, where a quarter turn becomes one of
/// 60 degrees.
Reshaping turningHexagons(Orientation orientation);

} // namespace chromalife
