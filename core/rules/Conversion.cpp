#include "core/rules/Conversion.h"

#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/rules/Marks.h"

namespace chromalife {
namespace {

bool hasFurtherStates(const Board& board) {
    return board.highestState() > CellState::Alive;
}

CellState aliveOrDead(CellState state, const Rule& rule) {
    return rule.isAlive(state) ? CellState::Alive : CellState::Dead;
}

CellState wallOf(const Rule& rule) {
    return hasTrails(rule) ? marks::wall : investigator::wall;
}

CellState historyStateOfSuper(CellState state) {
    if (numberOf(state) % 2 == 1) {
        return numberOf(state) == 7 ? marks::markedAlive : CellState::Alive;
    }
    return StateSet{10, 12}.contains(state) ? marks::trail : marks::markedDead;
}

} // namespace

Board liveCells(const Board& board, const Rule& rule) {
    if (!hasFurtherStates(board)) {
        return board;
    }
    return withEachCell(board, [&](Cell cell) { return Cell{aliveOrDead(cell.state(), rule), cell.color()}; });
}

Population populationOf(const Board& board, const Rule& rule) {
    if (!rule.hasMarks() || !hasFurtherStates(board)) {
        return board.population();
    }
    Population population = 0;
    int state = 0;
    for (const Population cells : stateCounts(board)) {
        population += rule.isAlive(stateNumbered(state++)) ? cells : 0;
    }
    return population;
}

Board withoutMarks(const Board& board, const Rule& rule) {
    if (!hasTrails(rule) || !hasFurtherStates(board)) {
        return board;
    }
    return withEachCell(board, [&](Cell cell) {
        return cell.state() == marks::wall ? cell : Cell{aliveOrDead(cell.state(), rule), cell.color()};
    });
}

CellState convertedState(CellState state, const Rule& from, const Rule& to) {
    if (state <= CellState::Alive || (from.family() == to.family() && to.hasState(state))) {
        return state;
    }
    if (hasTrails(from) && hasTrails(to)) {
        return to.hasState(state) ? state : historyStateOfSuper(state);
    }
    if (from.hasMarks() && to.hasMarks()) {
        return state == wallOf(from) ? wallOf(to) : aliveOrDead(state, from);
    }
    // Nothing is known of a table's states but their numbers. One that has room for all marks may well be built on
    // them.
    const bool keepsNumbers = from.hasMarks() ? to.ruleTable() && to.stateCount() >= from.stateCount()
                                              : to.stateCount() > 2 && (from.ruleTable() || !to.hasMarks());
    if (keepsNumbers) {
        return to.hasState(state) ? state : CellState::Dead;
    }
    return aliveOrDead(state, from);
}

Conversion converted(const Board& board, const Rule& from, const Rule& to) {
    Conversion conversion{board, {}, false};
    if (!hasFurtherStates(board) && to.hasOwnColor(CellState::Alive)) {
        return conversion;
    }
    const std::vector<Population> counts = stateCounts(board);
    std::vector<CellState> newStates(counts.size());
    for (std::size_t number = 1; number < counts.size(); ++number) {
        const CellState state = stateNumbered(static_cast<int>(number));
        newStates[number] = convertedState(state, from, to);
        if (newStates[number] != state && counts[number] != 0) {
            conversion.changes.push_back({state, newStates[number], counts[number]});
        }
    }
    conversion.board = withEachCell(board, [&](Cell cell) {
        const Cell result = to.cell(newStates[numberOf(cell.state())], cell.color());
        conversion.losesColors = conversion.losesColors || (!result.isEmpty() && result.color() != cell.color());
        return result;
    });
    return conversion;
}

World withRule(const World& world, const Rule& rule, const Grid& grid) {
    const Board board = converted(within(world.board, grid.area()), world.rule, rule).board;
    return {board, rule, grid, world.mutation, world.generation};
}

Generation restartGeneration(const Rule& rule, Generation generation) {
    return Generation{rule.alternates() ? generation.number() % 2 : 0};
}

} // namespace chromalife
