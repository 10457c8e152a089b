#pragma once

#include "core/analysis/Census.h"
#include "core/rules/World.h"

namespace chromalife::analysis {

/// The simplest world in which the same cells live: white, without mutation, at generation 0 or 1, and under a plain
/// rule wherever one will do. Marks and trails go. Walls become those of Investigator, which leaves no trails.
World simplified(const World& world);

/// Cells of a simplified world, in the states of the rule that it came from.
Board inStatesOf(const Rule& original, const Board& cells);
Census inStatesOf(const Rule& original, Census census);

/// A simplified world without its grid. An object that lies across the seam of a torus is made whole.
World onOpenPlane(const World& simple);

} // namespace chromalife::analysis
