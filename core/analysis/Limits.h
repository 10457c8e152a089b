#pragma once

#include "core/base/Quantities.h"

namespace chromalife {

/// Where an analysis gives up. The limits count work, not time, so that every machine gives the same answer.
struct AnalysisLimits {
    Steps generations = 200'000;
    Population work = 4'000'000'000; ///< The sum of the populations of all generations run, as under Life.
    Population population = 20'000'000;

    /// For what follows the pointer.
    static constexpr AnalysisLimits quick() { return {6'000, 20'000'000, 200'000}; }
};

} // namespace chromalife
