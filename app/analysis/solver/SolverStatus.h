#pragma once

#include <QCoreApplication>

namespace chromalife {

class SolverSession;

namespace solver {
struct Request;
} // namespace solver

/// What the solver's bar says, as plain text.
class SolverStatus {
    Q_DECLARE_TR_FUNCTIONS(SolverStatus)

public:
    static QString headingOf(const solver::Request& request);
    static QString of(const SolverSession& session);

private:
    static QString ofResult(const SolverSession& session);
    static QString ofTask(const SolverSession& session);
};

} // namespace chromalife
