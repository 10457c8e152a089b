#pragma once

#include "core/rules/World.h"

namespace chromalife {

/// No engine steps a board that has a cell outside of this, since that cell's neighbors have no coordinates.
inline Rect steppableArea(const Rule& rule) {
    return Rect::universe().grown(-rule.range());
}

/// The board as engines take it: all white under a rule without colors, and with state 1 for each state that the rule
/// lacks. Most boards are that already, and cost nothing.
Board runnableBoard(const World& world);

} // namespace chromalife
