#pragma once

#include "core/rules/World.h"

// A board as its rule reads it, and as another rule would. Each costs by the different nodes that it meets.
namespace chromalife {

/// The cells whose states are alive, all in state 1 and in their colors.
Board liveCells(const Board& board, const Rule& rule);

/// The number that users are shown: the live cells under History, Super and Investigator, and otherwise all cells.
Population populationOf(const Board& board, const Rule& rule);

/// Under History and Super, only what decides which cells live: the live cells, in state 1, and the walls. Under the
/// other rules, `board`.
Board withoutMarks(const Board& board, const Rule& rule);

/// What a state of one rule is under another.
CellState convertedState(CellState state, const Rule& from, const Rule& to);

/// Cells that could not keep their state.
struct StateChange {
    CellState from;
    CellState to; ///< State 0 if they are dropped.
    Population cells = 0;

    bool operator==(const StateChange&) const = default;
};

struct Conversion {
    Board board;
    std::vector<StateChange> changes; ///< By rising `from`.
    bool losesColors = false;

    bool isLossless() const { return changes.empty() && !losesColors; }
};

/// `board` under another rule, for a change of rule or a paste. The result has only states and colors that `to` has.
Conversion converted(const Board& board, const Rule& from, const Rule& to);

/// The world under another rule and on another grid. Cells outside the grid are dropped.
World withRule(const World& world, const Rule& rule, const Grid& grid);

/// The earliest generation from which the rule runs as it does from `generation`: 1 for an odd generation of a rule
/// that alternates, and otherwise 0. Use it wherever a board starts afresh.
Generation restartGeneration(const Rule& rule, Generation generation);

} // namespace chromalife
