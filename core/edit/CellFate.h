#pragma once

#include "core/rules/World.h"

namespace chromalife {

/// Whether a cell's state is alive, now and next.
enum class Fate { StaysDead, IsBorn, Survives, DiesAlone, DiesCrowded, Dies };

/// What the rule does to one cell in the next generation, mutation aside.
struct CellFate {
    Fate fate = Fate::StaysDead;
    std::vector<Cell> neighbors; ///< The live ones that the rule counts, in reading order.
    /// What the rule compares with its counts: their number, or under Larger than Life the weighted count.
    std::int64_t count = 0;
    Cell next;
};

CellFate fateOf(const World& world, Point cell);

/// Sets of cells.
struct NextChanges {
    Board births;
    Board deaths;
};

/// The cells of `area` that come alive and that die in the next generation, mutation aside. It takes time by the cells
/// near `area` and along the grid's joined edges.
NextChanges nextChanges(const World& world, const Rect& area);

} // namespace chromalife
