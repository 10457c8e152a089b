#pragma once

#include "core/solver/Search.h"

namespace chromalife::solver {

/// Tells when a search has to end. Time and memory count from when this was made.
class SearchLimits {
public:
    SearchLimits(Job job, const SearchOptions& options);

    /// Empty while the search may go on. It is known to hold at least `used`.
    std::optional<Outcome> reached(Bytes used) const;

private:
    Job m_job;
    SearchOptions m_options;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    Bytes m_residentAtStart;
};

} // namespace chromalife::solver
