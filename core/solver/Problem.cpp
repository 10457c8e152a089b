#include "core/solver/Problem.h"

#include "core/board/States.h"
#include "core/rules/Conversion.h"
#include "core/rules/Marks.h"
#include "core/solver/Space.h"

namespace chromalife::solver {
namespace {

Problem aroundCells(Goal goal, const World& world, int generations, int margin) {
    Problem problem{
        .goal = goal, .rule = world.rule, .grid = world.grid, .cells = world.board, .generations = generations};
    problem.box = problem.givenBox().grown(margin);
    return problem;
}

bool coversTooManyCells(const Problem& problem) {
    const auto isLong = [](Coordinate first, Coordinate last) {
        return static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first) >= mostCells + 2 * widestMargin;
    };
    if (isLong(problem.box.left, problem.box.right) || isLong(problem.box.top, problem.box.bottom) ||
        populationOf(problem.cells, problem.rule) > mostCells) {
        return true;
    }
    Coordinate count = 0;
    for (int generation = 0; generation < problem.generations; ++generation) {
        const Rect box = reducedBox(problem.grid, problem.boxAt(generation));
        count += box.width() * box.height();
    }
    return count > mostCells;
}

} // namespace

Rect Problem::givenBox() const {
    return smallestBoxOf(liveCells(cells, rule), grid);
}

Constraint Problem::constraintAt(int generation, Point place) const {
    if (generation < std::ssize(painted)) {
        if (const auto found = painted[generation].find(place); found != painted[generation].end()) {
            return found->second;
        }
    }
    return unpaintedConstraintAt(generation, place);
}

Constraint Problem::unpaintedConstraintAt(int generation, Point place) const {
    if (generation == givenGeneration() && rule.isAlive(cells.cellAt(place).state())) {
        return Constraint::Alive;
    }
    return generation == generations || avoided.contains(place) ? Constraint::Dead : Constraint::Free;
}

std::vector<Point> Problem::placesAliveAt(int generation) const {
    std::vector<Point> places;
    if (generation == givenGeneration()) {
        liveCells(cells, rule).forEachCell([&](Point place, Color /*color*/) {
            if (constraintAt(generation, place) == Constraint::Alive) {
                places.push_back(place);
            }
        });
    }
    if (generation < std::ssize(painted)) {
        for (const auto& [place, constraint] : painted[generation]) {
            if (constraint == Constraint::Alive) {
                places.push_back(place);
            }
        }
    }
    return places;
}

Problem completionOf(const World& drawing, int period, int margin) {
    return aroundCells(Goal::Completion, drawing, period, margin);
}

Problem predecessorOf(const World& target, int generations, int margin) {
    return aroundCells(Goal::Predecessor, target, generations, margin);
}

Problem periodicIn(const Rule& rule, const Grid& grid, Coordinate width, Coordinate height, int period, Point move) {
    const Rect box = width < 1 || height < 1 ? Rect{} : Grid::bounded(width, height).area().intersected(grid.area());
    return {.goal = Goal::Periodic, .rule = rule, .grid = grid, .box = box, .generations = period, .move = move};
}

std::optional<Refusal> refusalOf(const Problem& problem) {
    const Rule& rule = problem.rule;
    if (!rule.hasBase() || (rule.stateCount() > 2 && rule.family() != RuleFamily::History)) {
        return Refusal::RuleFamily;
    }
    if (rule.hasB0()) {
        return Refusal::BirthWithoutNeighbors;
    }
    if (problem.grid.edges != Edges::Dead && problem.grid.edges != Edges::Torus) {
        return Refusal::TwistedGrid;
    }
    if (hasTrails(rule) && !cellsInState(problem.cells, marks::wall).isEmpty()) {
        return Refusal::Walls;
    }
    if (problem.box.isEmpty()) {
        return Refusal::NoCells;
    }
    if (problem.generations < 1 || problem.generations > mostGenerations) {
        return Refusal::Generations;
    }
    if (!Rect::spanning({}, {}).grown(mostGenerations).contains(problem.move)) {
        return Refusal::Move;
    }
    if (coversTooManyCells(problem)) {
        return Refusal::TooLarge;
    }
    if (!Rect::universe().contains(problem.box.grown(1024))) {
        return Refusal::EdgeOfUniverse;
    }
    return std::nullopt;
}

} // namespace chromalife::solver
