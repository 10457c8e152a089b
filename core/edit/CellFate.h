#pragma once

#include "core/rules/World.h"

namespace chromalife {

/// Whether a cell's state is alive, now and next.
enum class Fate { StaysDead, IsBorn, Survives, DiesAlone, DiesCrowded, Dies };

/// What the rule does to one cell in the next generation, mutation aside.
struct CellFate {
    Fate fate = Fate::StaysDead;
    std::vector<Cell> neighbors; ///< The live ones that the rule counts, in reading order.
    Cell next;
};

CellFate fateOf(const World& world, Point cell);

} // namespace chromalife
