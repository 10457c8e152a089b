#include "core/solver/SearchLimits.h"

#include "core/base/ProcessMemory.h"

namespace chromalife::solver {

SearchLimits::SearchLimits(Job job, const SearchOptions& options)
    : m_job(std::move(job)), m_options(options), m_residentAtStart(residentBytes()) {}

std::optional<Outcome> SearchLimits::reached(Bytes used) const {
    if (m_job.isCanceled() ||
        (m_options.timeLimit && std::chrono::steady_clock::now() - m_start >= *m_options.timeLimit)) {
        return Outcome::Stopped;
    }
    // CaDiCaL does not tell what it uses, so the growth of the process stands for that.
    const Bytes grown = std::min(std::max(residentBytes(), m_residentAtStart) - m_residentAtStart, m_mostTaken->load());
    // The other half is for CaDiCaL's garbage collection, which copies all clauses and cannot be stopped.
    return std::max(used, grown) > m_options.memory / 2 ? std::optional{Outcome::OutOfMemory} : std::nullopt;
}

} // namespace chromalife::solver
