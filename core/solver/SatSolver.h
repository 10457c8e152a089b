#pragma once

#include "core/solver/SearchLimits.h"

#include <span>

namespace chromalife::solver {

/// A variable's number, negative for its opposite.
using Literal = int;
using Literals = std::vector<Literal>;

constexpr Literal alwaysTrue = 1;
constexpr Literal alwaysFalse = -1;

/// Work that takes turns is measured in conflicts and not in time, so that every machine finds the same pattern.
constexpr int firstTurn = 2000;

constexpr int nextTurn(int conflicts) {
    return std::min(2 * conflicts, 1 << 28);
}

enum class Verdict {
    Satisfiable,
    Unsatisfiable,
    Undecided, ///< The allowed conflicts are used up.
    Interrupted,
};

/// CaDiCaL within the limits of a search. It solves, and frees a large formula, on a thread of its own,
/// since CaDiCaL can go a long time without asking whether to stop.
class SatSolver {
public:
    explicit SatSolver(SearchLimits limits);
    SatSolver(const SatSolver&) = delete;
    SatSolver& operator=(const SatSolver&) = delete;
    ~SatSolver();

    Literal newVariable();
    /// At least one of these must be true. Does nothing once interrupted.
    void require(std::span<const Literal> clause);
    void require(std::initializer_list<Literal> clause) { require(std::span{clause.begin(), clause.size()}); }

    Verdict solve(const Literals& assumptions, int mostConflicts);
    /// Right after Verdict::Satisfiable.
    bool isTrue(Literal literal) const;

    /// Why the work has to end, if it has to. That is final.
    std::optional<Outcome> interruption() const { return m_interruption; }

private:
    struct Backend;

    void checkLimits();

    std::unique_ptr<Backend> m_backend;
    SearchLimits m_limits;
    Literal m_variables = alwaysTrue;
    std::size_t m_clauses = 0;
    std::optional<Outcome> m_interruption;
};

} // namespace chromalife::solver
