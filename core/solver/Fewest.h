#pragma once

#include "core/solver/SearchLimits.h"

namespace chromalife::solver {

/// A solution with as few cells as a moment's work finds, if the problem is small, and otherwise `found`.
Board leaner(const Problem& problem, const Board& found, const SearchLimits& limits, Encoding encoding);

} // namespace chromalife::solver
