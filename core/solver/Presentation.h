#pragma once

#include "core/solver/Search.h"

namespace chromalife::solver {

/// A pattern of the SAT solver as users get it: in color, in the middle of the box if it may lie anywhere, and then
/// confirmed by the engine.
Answer checkedAnswer(const Problem& problem, const Board& pattern);

} // namespace chromalife::solver
