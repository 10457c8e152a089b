#include "core/analysis/cells/Simplified.h"

#include "core/analysis/cells/Stepper.h"
#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/rules/Conversion.h"
#include "core/rules/Marks.h"

namespace chromalife::analysis {
namespace {

/// It is not alive, never changes, and kills its live neighbors.
constexpr CellState investigatorWall = stateNumbered(3);

Board withWallsAs(CellState wall, const Board& cells) {
    return withEachCell(cells, [&](Cell cell) { return Cell{cell.state() == CellState::Alive ? cell.state() : wall}; });
}

} // namespace

World simplified(const World& world) {
    const Rule& rule = world.rule;
    const Board board = withoutMarks(world.board, rule);
    const bool hasOneState = board.highestState() <= CellState::Alive;
    if (hasOneState && !rule.alternates() && (rule.family() == RuleFamily::LifeLike || rule.hasMarks())) {
        return {inOneColor(board), rule.stepAt({}), world.grid, {}, {}};
    }
    if (hasTrails(rule)) {
        const Rule withWalls = Rule::withMarks(rule.stepAt({}), RuleFamily::Investigator).value();
        return {withWallsAs(investigatorWall, board), withWalls, world.grid, {}, {}};
    }
    return {withEachCell(board, [](Cell cell) { return Cell{cell.state()}; }),
            rule,
            world.grid,
            {},
            restartGeneration(rule, world.generation)};
}

Board inStatesOf(const Rule& original, const Board& cells) {
    return hasTrails(original) ? withWallsAs(marks::wall, cells) : cells;
}

Census inStatesOf(const Rule& original, Census census) {
    for (CensusEntry& entry : census) {
        entry.specimen = inStatesOf(original, entry.specimen);
        entry.cells = inStatesOf(original, entry.cells);
    }
    return census;
}

World onOpenPlane(const World& simple) {
    const Stepper stepper{simple.rule};
    const Cells cells = unwrapped(cellsOf(simple), simple.grid);
    const Point offset = stepper.anchorOf(cells) - stepper.anchorOf(cells, simple.grid);
    return {toBoard(moved(cells, offset)), simple.rule, {}, {}, simple.generation};
}

} // namespace chromalife::analysis
