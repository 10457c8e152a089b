#include "core/solver/PatternSolver.h"

#include "core/board/BoardBuilder.h"
#include "core/solver/NarrowerProblems.h"
#include "core/solver/Space.h"

namespace chromalife::solver {
namespace {

/// A variable that, if true, gives some generation a cell in the top row, and some one in the left column.
Literal touchingCorner(SatSolver& sat, const std::vector<GenerationCells>& generations, Point corner) {
    const Literal touches = sat.newVariable();
    Literals top{-touches};
    Literals left{-touches};
    for (const GenerationCells& cells : generations) {
        for (const Point place : cells.places) {
            top.push_back(place.y == corner.y ? cells.at(place) : alwaysFalse);
            left.push_back(place.x == corner.x ? cells.at(place) : alwaysFalse);
        }
    }
    sat.require(top);
    sat.require(left);
    return touches;
}

} // namespace

PatternSolver::PatternSolver(const Problem& problem, const SearchLimits& limits, Encoding encoding) : m_sat(limits) {
    std::vector<GenerationCells> generations = encode(problem, m_sat, encoding);
    if (hasMovableSolutions(problem)) {
        m_isInCorner = touchingCorner(m_sat, generations, reducedBox(problem.grid, problem.box).topLeft());
    }
    m_cells = std::move(generations.front());
}

Board PatternSolver::pattern() const {
    BoardBuilder cells;
    for (const Point place : m_cells.places) {
        if (m_sat.isTrue(m_cells.at(place))) {
            cells.set(place);
        }
    }
    return cells.build();
}

Board PatternSolver::trimmed(Board solution) {
    constexpr int mostRounds = 32;
    constexpr int mostConflicts = 200;
    bool isSmaller = true;
    for (int round = 0; round < mostRounds && isSmaller; ++round) {
        const Literal isPart = m_sat.newVariable();
        forbidContaining(solution, isPart);
        for (const Point place : m_cells.places) {
            if (!solution.contains(place)) {
                m_sat.require({-isPart, -m_cells.at(place)});
            }
        }
        isSmaller = m_sat.solve({isPart}, mostConflicts) == Verdict::Satisfiable;
        if (isSmaller) {
            solution = pattern();
        }
        m_sat.require({-isPart});
    }
    return solution;
}

void PatternSolver::forbid(const Board& pattern) {
    Literals differs;
    for (const Point place : m_cells.places) {
        differs.push_back(pattern.contains(place) ? -m_cells.at(place) : m_cells.at(place));
    }
    m_sat.require(differs);
}

void PatternSolver::forbidContaining(const Board& pattern, Literal condition) {
    Literals lacksOne{-condition};
    pattern.forEachCell([&](Point place, Color /*color*/) { lacksOne.push_back(-m_cells.at(place)); });
    m_sat.require(lacksOne);
}

} // namespace chromalife::solver
