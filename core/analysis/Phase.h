#pragma once

#include "core/analysis/Limits.h"
#include "core/analysis/Motion.h"
#include "core/base/Job.h"
#include "core/rules/World.h"

namespace chromalife {

/// How a still life, oscillator or spaceship comes back, whatever its colors and marks and without mutation. Empty for
/// anything else, and at the limits.
std::optional<Motion> motionOf(const World& world, const AnalysisLimits& limits, const Job& job = {});

// The next two give cells to put in place of the world's, at its own generation. Under a rule that alternates they go
// two generations, since the cells of the one between would need the other background.

/// An oscillator or spaceship one generation earlier, in its right place. Empty for anything else, and for periods too
/// long to find at once.
std::optional<Board> previousPhase(const World& world);
/// Any cells one generation later, without mutation.
Board nextPhase(const World& world);

} // namespace chromalife
