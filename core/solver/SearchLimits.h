#pragma once

#include "core/solver/Search.h"

#include <atomic>

namespace chromalife::solver {

/// Tells when a search has to end. Time and memory count from when this was made.
class SearchLimits {
public:
    SearchLimits(Job job, const SearchOptions& options);

    /// Tells of memory that the search may have taken. Any thread may call it, on any copy.
    void allowFor(Bytes most) const { *m_mostTaken += most; }
    /// Empty while the search may go on. It is known to hold at least `used`.
    std::optional<Outcome> reached(Bytes used) const;

private:
    Job m_job;
    SearchOptions m_options;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    Bytes m_residentAtStart;
    /// The process also grows by other work, such as a run in the editor, which must not end the search.
    std::shared_ptr<std::atomic<Bytes>> m_mostTaken = std::make_shared<std::atomic<Bytes>>(0);
};

} // namespace chromalife::solver
