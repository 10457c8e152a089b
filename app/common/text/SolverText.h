#pragma once

#include "core/solver/Search.h"

#include <QCoreApplication>

namespace chromalife {

/// The solver's answers in the user's language, as plain text.
class SolverText {
    Q_DECLARE_TR_FUNCTIONS(SolverText)

public:
    static QString ofRefusal(solver::Refusal refusal);
    static QString ofFound(const solver::Problem& problem, const Board& pattern);
    /// With the bounds under which it is proved. `isAnother` if earlier patterns were ruled out.
    static QString ofNone(const solver::Problem& problem, bool isAnother = false);
    /// For the outcomes that prove nothing.
    static QString ofUnknown(solver::Outcome outcome);
    /// For the outcome of findFewest().
    static QString ofFewest(solver::Outcome outcome);
};

} // namespace chromalife
