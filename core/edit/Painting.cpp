#include "core/edit/Painting.h"

#include "core/board/Combine.h"
#include "core/board/States.h"

namespace chromalife {
namespace {

Board cellsWhere(const Board& board, const Rule& rule, bool (Rule::*holdsFor)(CellState) const) {
    bool holdsForAll = true;
    for (int number = 1; number <= numberOf(board.highestState()); ++number) {
        holdsForAll = holdsForAll && (rule.*holdsFor)(stateNumbered(number));
    }
    return holdsForAll ? board
                       : withEachCell(board, [&](Cell cell) { return (rule.*holdsFor)(cell.state()) ? cell : Cell{}; });
}

/// The cells of `board` that `brush` covers, in its colors.
Board withColorsOf(const Board& board, const Rule& rule, const Board& brush) {
    if (board.highestState() <= CellState::Alive) {
        return within(brush, board);
    }
    const Board covered = cellsWithColor(within(board, brush), rule);
    const std::vector<Population> counts = stateCounts(covered);
    Board result;
    for (int number = 1; number < std::ssize(counts); ++number) {
        if (counts[number] > 0) {
            const CellState state = stateNumbered(number);
            result = overlaid(result, inState(within(brush, cellsInState(covered, state)), rule, state));
        }
    }
    return result;
}

} // namespace

Board painted(const Board& board, const Rule& rule, const Board& cells, CellState state, PaintEffect effect) {
    switch (effect) {
    case PaintEffect::Paint: break;
    case PaintEffect::Erase: return without(board, cells);
    case PaintEffect::Recolor:
        return overlaid(board, rule.hasOwnColor(state) ? withColorsOf(board, rule, cells)
                                                       : inState(within(cells, board), rule, state));
    }
    return overlaid(board, inState(cells, rule, state));
}

Board inState(const Board& cells, const Rule& rule, CellState state) {
    return state == CellState::Alive && rule.hasOwnColor(state)
               ? cells
               : withEachCell(cells, [&](Cell cell) { return rule.cell(state, cell.color()); });
}

Board cellsWithColor(const Board& board, const Rule& rule) {
    return cellsWhere(board, rule, &Rule::hasOwnColor);
}

Board cellsAlive(const Board& board, const Rule& rule) {
    return cellsWhere(board, rule, &Rule::isAlive);
}

Board inverted(const Board& cells, const Rule& rule, const Board& region, Cell newborn) {
    const Board born = withEachCell(without(region, cells), [newborn](Cell /*white*/) { return newborn; });
    return overlaid(without(cells, cellsAlive(cells, rule)), born);
}

} // namespace chromalife
