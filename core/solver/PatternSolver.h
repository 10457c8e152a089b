#pragma once

#include "core/solver/Formula.h"

namespace chromalife::solver {

/// One problem in one SAT solver. Its patterns are generation 0, in white.
class PatternSolver {
public:
    PatternSolver(const Problem& problem, const SearchLimits& limits, Encoding encoding);

    SatSolver& sat() { return m_sat; }
    const GenerationCells& cells() const { return m_cells; }

    /// Of a pattern that may be moved, mirrored or in another phase, it finds only some copies.
    Verdict solve(int mostConflicts) { return m_sat.solve({m_isInCorner, m_isFirstInOrder}, mostConflicts); }
    /// Likewise, but in every phase.
    Verdict solveForAnyPhase(int mostConflicts) { return m_sat.solve({m_isInCorner}, mostConflicts); }
    /// Right after Verdict::Satisfiable.
    Board pattern() const;
    /// The solution without the cells that a short search shows to be needless.
    Board trimmed(Board solution);

    void forbid(const Board& pattern);
    /// While `condition` is true, forbids each pattern that has all of these cells.
    void forbidContaining(const Board& pattern, Literal condition = alwaysTrue);

private:
    SatSolver m_sat;
    GenerationCells m_cells;
    Literal m_isInCorner = alwaysTrue;
    Literal m_isFirstInOrder = alwaysTrue;
};

} // namespace chromalife::solver
