#pragma once

#include "core/board/Board.h"
#include "core/engine/Phase.h"
#include "core/engine/transitions/Patch.h"

#include <array>

namespace chromalife::states {

/// A square of cells at one byte each, in this generation and the one before. Its rectangles are in board coordinates.
struct StateTile {
    StateTile(Point corner, int cellsASide);

    std::ptrdiff_t indexOf(Point place) const { return (place.y - square.top) * side + (place.x - square.left); }
    State* cellAt(Point place, Phase phase) { return states[phase].data() + indexOf(place); }
    const State* cellAt(Point place, Phase phase) const { return states[phase].data() + indexOf(place); }

    /// The box of the cells outside state 0.
    Rect bounds(Phase phase) const;
    bool isEmpty() const;

    Rect square;
    std::ptrdiff_t side;
    /// The tiles of the three by three block around it, in reading order. Null where there is none.
    std::array<StateTile*, 9> around{};
    std::array<std::vector<State>, 2> states;
    /// Serves both phases, since a step reads only the colors of cells in state 1 and writes only those of others.
    /// Empty while every cell has the field's common color.
    std::vector<Color> colors;
    /// Takes the place of empty `colors` once a step is over and no other thread reads them.
    std::vector<Color> addedColors;

    /// The cells that the step under way has yet to compute.
    Rect work;
    /// Holds the cells that differ from two generations before, until the cells that see them are given work.
    Rect changed;
    /// Cells that were set from outside the rule. They count as changed after the next step too.
    Rect disturbed;
    bool isAwake = false;

    /// Each phase as leaves of a Board in reading order, unless stale.
    std::array<std::vector<NodePtr>, 2> leaves;
    std::array<bool, 2> areLeavesStale{};
};

} // namespace chromalife::states
