#include "core/solver/SatSolver.h"

#include "core/base/ProcessMemory.h"

#include <cadical.hpp>

#include <atomic>
#include <future>
#include <thread>

namespace chromalife::solver {
namespace {

constexpr Bytes bytesPerClause = 100;
constexpr Bytes bytesPerVariable = 200;
// Several times what CaDiCaL keeps, with its watches, occurrence lists and spare room.
constexpr Bytes mostBytesPerClause = 400;
constexpr Bytes mostBytesPerLiteral = 16;
constexpr Bytes mostBytesPerVariable = 1000;
constexpr std::size_t clausesBetweenChecks = 4096;
constexpr std::size_t mostClausesFreedAtOnce = 50'000;
constexpr std::chrono::milliseconds timeBetweenChecks{5};

} // namespace

struct SatSolver::Backend : CaDiCaL::Terminator {
    struct ClauseMeter : CaDiCaL::Learner {
        explicit ClauseMeter(SearchLimits toTell) : limits(std::move(toTell)) {}

        bool learning(int size) override {
            limits.allowFor(mostBytesPerClause + static_cast<Bytes>(size) * mostBytesPerLiteral);
            return false;
        }
        void learn(int /*literal*/) override {}

        SearchLimits limits;
    };

    explicit Backend(const SearchLimits& limits) : meter(limits) {}

    bool terminate() override { return isAbandoned.load(std::memory_order_relaxed); }

    ClauseMeter meter;
    std::atomic<bool> isAbandoned = false;
    CaDiCaL::Solver solver;
    std::thread solving;
};

SatSolver::SatSolver(SearchLimits limits) : m_backend(std::make_unique<Backend>(limits)), m_limits(std::move(limits)) {
    CaDiCaL::Solver& solver = m_backend->solver;
    solver.set("quiet", 1);
    // Trying dead cells first gives sparse patterns.
    solver.set("phase", 0);
    solver.connect_terminator(m_backend.get());
    solver.connect_learner(&m_backend->meter);
    solver.add(alwaysTrue);
    solver.add(0);
}

SatSolver::~SatSolver() {
    if (m_backend->solving.joinable() || m_clauses > mostClausesFreedAtOnce) {
        std::thread{[backend = std::move(m_backend)]() mutable {
            if (backend->solving.joinable()) {
                backend->solving.join();
            }
            backend.reset();
            releaseFreedMemory();
        }}.detach();
    }
}

Literal SatSolver::newVariable() {
    m_limits.allowFor(mostBytesPerVariable);
    return ++m_variables;
}

void SatSolver::require(std::span<const Literal> clause) {
    if (m_interruption || std::ranges::find(clause, alwaysTrue) != clause.end()) {
        return;
    }
    for (const Literal literal : clause) {
        if (literal != alwaysFalse) {
            m_backend->solver.add(literal);
        }
    }
    m_backend->solver.add(0);
    m_limits.allowFor(mostBytesPerClause + clause.size() * mostBytesPerLiteral);
    if (++m_clauses % clausesBetweenChecks == 0) {
        checkLimits();
    }
}

Verdict SatSolver::solve(const Literals& assumptions, int mostConflicts) {
    checkLimits();
    if (m_interruption) {
        return Verdict::Interrupted;
    }
    CaDiCaL::Solver& solver = m_backend->solver;
    solver.reserve(m_variables);
    for (const Literal literal : assumptions) {
        solver.assume(literal);
    }
    solver.limit("conflicts", mostConflicts);
    std::packaged_task<int()> task{[&solver] { return solver.solve(); }};
    std::future<int> status = task.get_future();
    m_backend->solving = std::thread{std::move(task)};
    while (status.wait_for(timeBetweenChecks) != std::future_status::ready) {
        checkLimits();
        if (m_interruption) {
            m_backend->isAbandoned = true;
            return Verdict::Interrupted;
        }
    }
    m_backend->solving.join();
    switch (status.get()) {
    case 10: return Verdict::Satisfiable;
    case 20: return Verdict::Unsatisfiable;
    default: return Verdict::Undecided;
    }
}

bool SatSolver::isTrue(Literal literal) const {
    return (m_backend->solver.val(std::abs(literal)) > 0) == (literal > 0);
}

void SatSolver::checkLimits() {
    if (!m_interruption) {
        m_interruption =
            m_limits.reached(m_clauses * bytesPerClause + static_cast<Bytes>(m_variables) * bytesPerVariable);
    }
}

} // namespace chromalife::solver
