#pragma once

#include "core/rules/World.h"

namespace chromalife::analysis {

/// The simplest world in which the same cells live: white, without mutation, at generation 0 or 1, and under a plain
/// rule wherever one will do. Marks and trails go. Walls become those of Investigator, which leaves no trails.
World simplified(const World& world);

/// Cells of a simplified world, in the states of the rule that it came from.
Board inStatesOf(const Rule& original, const Board& cells);

} // namespace chromalife::analysis
