#pragma once

#include "core/solver/Problem.h"

// Problems that are often far easier, and whose solutions all solve the given one. That they have none proves nothing.
namespace chromalife::solver {

/// In smaller boxes, the smallest first.
std::vector<Problem> smallerProblems(const Problem& problem);
/// With each likely symmetry. There are none unless solutions may lie anywhere in the box.
std::vector<Problem> symmetricProblems(const Problem& problem);

/// The problem, and then its variants in which a mirror axis runs through cells and not between them, or the reverse.
/// Their solutions count as its own. There are no variants if anything else fixes where the pattern lies.
std::vector<Problem> withEachAxis(const Problem& problem);

/// Whether it asks for nothing but a period and a move within a box.
bool isUnconstrained(const Problem& problem);
/// Whether turning a pattern this way keeps its period and its move.
bool keepsSolutions(const Problem& problem, Orientation way);
/// Whether a solution stays one when it is moved within the box.
bool hasMovableSolutions(const Problem& problem);

} // namespace chromalife::solver
