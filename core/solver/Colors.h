#pragma once

#include "core/solver/Problem.h"

namespace chromalife::solver {

/// A solution in colors that suit the problem's cells. A completion keeps the drawn cells as they are, and gives each
/// new one the color of the nearest. A predecessor gets colors that blend into about those of the target.
Board inFittingColors(const Problem& problem, const Board& pattern);

} // namespace chromalife::solver
