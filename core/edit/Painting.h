#pragma once

#include "core/board/Board.h"
#include "core/rules/Rule.h"

namespace chromalife {

enum class PaintEffect {
    Paint,
    Erase,
    /// Changes only cells that are there. A state with colors gives them its colors, and they keep their states;
    /// any other state takes their place.
    Recolor,
};

/// The board after a brush of this state has covered `cells`, which are of state 1 and give the colors.
Board painted(const Board& board, const Rule& rule, const Board& cells, CellState state, PaintEffect effect);

/// `cells`, which are of state 1, in another state, and in their colors if that state can have them.
Board inState(const Board& cells, const Rule& rule, CellState state);

/// The cells whose states have colors of their own.
Board cellsWithColor(const Board& board, const Rule& rule);

/// The cells whose states are alive, as they are.
Board cellsAlive(const Board& board, const Rule& rule);

/// The live ones of `cells` die, the empty places of `region` get `newborn`, and the other states stay.
Board inverted(const Board& cells, const Rule& rule, const Board& region, Cell newborn);

} // namespace chromalife
