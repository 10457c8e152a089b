#pragma once

#include "core/solver/SatSolver.h"

namespace chromalife::solver {

/// Up to `mostDigits` literals, of which number k is true if more than k of `inputs` are. Making it false thus allows
/// at most k.
Literals countOf(SatSolver& sat, std::span<const Literal> inputs, std::size_t mostDigits);

} // namespace chromalife::solver
