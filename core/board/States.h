#pragma once

#include "core/board/Board.h"

// Boards by state. Each costs by the different nodes that it meets, not by the cells.
namespace chromalife {

/// Replaces each cell outside state 0 with what `change` makes of it, which may be state 0.
Board withEachCell(const Board& board, const std::function<Cell(Cell)>& change);

/// The cells of this state, as they are.
Board cellsInState(const Board& board, CellState state);

/// How many cells each state has, up to the board's highest. The entry for state 0 is 0. The nodes remember it, so a
/// second call is quick, also after an edit.
std::vector<Population> stateCounts(const Board& board);

} // namespace chromalife
