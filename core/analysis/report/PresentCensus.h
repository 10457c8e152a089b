#pragma once

#include "core/analysis/Census.h"
#include "core/base/Job.h"
#include "core/rules/World.h"

#include <optional>

namespace chromalife {

/// The objects that a board holds as it stands, whatever will hit them later.
struct PresentCensus {
    Census objects;
    Board rest; ///< The cells that are no object with a period of up to 30, or that are too near such cells.
};

/// Empty for a board of over 2,000,000 cells, and if it is canceled.
std::optional<PresentCensus> presentCensusOf(const World& world, const Job& job = {});

} // namespace chromalife
