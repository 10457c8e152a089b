#include "core/solver/Copies.h"

#include "core/solver/NarrowerProblems.h"
#include "core/solver/Space.h"

namespace chromalife::solver {
namespace {

constexpr std::size_t mostComparedCells = 24;
constexpr std::size_t mostComparedCopies = 512;

/// While `condition` is true, `first` is true where the two first differ.
void requireNoLater(SatSolver& sat, Literal condition, const Literals& first, const Literals& second) {
    Literal isEqualSoFar = condition;
    for (std::size_t index = 0; index < first.size(); ++index) {
        const Literal isStillEqual = sat.newVariable();
        sat.require({-isEqualSoFar, first[index], -second[index]});
        sat.require({-isEqualSoFar, first[index], isStillEqual});
        sat.require({-isEqualSoFar, -second[index], isStillEqual});
        isEqualSoFar = isStillEqual;
    }
}

/// A way to take each solution to another: a later phase, mirrored about the middle of the box and then moved.
struct PatternCopy {
    int phase = 0;
    Orientation way;
    Point shift;
};

std::vector<PatternCopy> comparedCopies(const Problem& problem) {
    const Grid grid = effectiveGrid(problem);
    const Rect box = reducedBox(problem.grid, problem.box);
    const bool isTorus = grid.edges == Edges::Torus && grid.shift == Point{};
    const Point shifts{isTorus && box.width() == grid.width ? grid.width : 1,
                       isTorus && box.height() == grid.height ? grid.height : 1};
    // The phases of a spaceship may not fit the box if it starts from another.
    const int phases = problem.move == Point{} || shifts == Point{grid.width, grid.height} ? problem.generations : 1;
    std::vector<Orientation> ways = orientationsOf(isTorus ? Symmetry::BothMirrors : Symmetry::None);
    std::erase_if(ways, [&](Orientation way) { return !keepsSolutions(problem, way); });
    std::vector<PatternCopy> copies;
    for (const Orientation way : ways) {
        for (int phase = 0; phase < phases && copies.size() < mostComparedCopies; ++phase) {
            for (const Point shift : placesIn({}, Rect::ofSize({}, shifts.x, shifts.y))) {
                copies.push_back({phase, way, shift});
            }
        }
    }
    copies.resize(std::min(copies.size(), mostComparedCopies));
    return copies;
}

} // namespace

Literal placedInCorner(SatSolver& sat, const Problem& problem, const std::vector<GenerationCells>& generations) {
    if (!hasMovableSolutions(problem)) {
        return alwaysTrue;
    }
    // Of a pattern and its mirror image, one touches a side in the half that is nearer to the corner.
    const Rect box = reducedBox(problem.grid, problem.box);
    const bool halvesTop = keepsSolutions(problem, Orientation::flipLeftRight());
    const bool halvesLeft = !halvesTop && keepsSolutions(problem, Orientation::flipTopBottom());
    const Rect topSide = Rect::ofSize(box.topLeft(), halvesTop ? (box.width() + 1) / 2 : box.width(), 1);
    const Rect leftSide = Rect::ofSize(box.topLeft(), 1, halvesLeft ? (box.height() + 1) / 2 : box.height());
    const Literal touches = sat.newVariable();
    for (const Rect& side : {topSide, leftSide}) {
        Literals clause{-touches};
        for (const GenerationCells& cells : generations) {
            for (const Point place : placesIn({}, side)) {
                clause.push_back(cells.at(place));
            }
        }
        sat.require(clause);
    }
    return touches;
}

Literal firstInOrder(SatSolver& sat, const Problem& problem, const std::vector<GenerationCells>& generations) {
    if (!isUnconstrained(problem) || sat.interruption()) {
        return alwaysTrue;
    }
    const Grid grid = effectiveGrid(problem);
    const Rect box = reducedBox(problem.grid, problem.box);
    std::vector<Point> compared = placesIn({}, box);
    compared.resize(std::min(compared.size(), mostComparedCells));
    const auto cellsOf = [&](const PatternCopy& copy) {
        Literals cells(compared.size());
        std::ranges::transform(compared, cells.begin(), [&](Point place) {
            const Point image = imageOf(place, copy.way, box, Symmetry::BothMirrors);
            return generations[copy.phase].at(cellAt(grid, image + copy.shift));
        });
        return cells;
    };
    const Literal isFirst = sat.newVariable();
    const Literals original = cellsOf({});
    for (const PatternCopy& copy : comparedCopies(problem)) {
        if (const Literals cells = cellsOf(copy); cells != original) {
            requireNoLater(sat, isFirst, original, cells);
        }
    }
    return isFirst;
}

} // namespace chromalife::solver
