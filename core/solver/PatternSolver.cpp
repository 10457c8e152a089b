#include "core/solver/PatternSolver.h"

#include "core/board/BoardBuilder.h"
#include "core/solver/Copies.h"

namespace chromalife::solver {

PatternSolver::PatternSolver(const Problem& problem, const SearchLimits& limits, Encoding encoding) : m_sat(limits) {
    std::vector<GenerationCells> generations = encode(problem, m_sat, encoding);
    m_isInCorner = placedInCorner(m_sat, problem, generations);
    m_isFirstInOrder = firstInOrder(m_sat, problem, generations);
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
