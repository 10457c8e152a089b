#pragma once

#include "core/solver/Formula.h"

// A solution is often one of many copies: moved, mirrored or in another phase. Ruling out most of them shortens a proof
// that there is none. Each function returns a literal that does so while it is true, and always leaves a copy.
namespace chromalife::solver {

/// Leaves copies whose phases together touch the top and the left of the box. It rules out no phase.
Literal placedInCorner(SatSolver& sat, const Problem& problem, const std::vector<GenerationCells>& generations);

/// Leaves those that begin with the most live cells in reading order, among the phases of an oscillator and the places
/// on a torus. It can be combined with the other.
Literal firstInOrder(SatSolver& sat, const Problem& problem, const std::vector<GenerationCells>& generations);

} // namespace chromalife::solver
