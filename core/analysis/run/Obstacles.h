#pragma once

#include "core/analysis/Motion.h"
#include "core/analysis/cells/Stepper.h"

namespace chromalife::analysis {

/// Whether a gun or a puffer, or what it gives off, will run into something. `now` is the board one period
/// of the source after `before`. Only objects with short periods are seen coming.
bool hasObstacle(const Board& before, const World& now, const Motion& source, Stepper& stepper);

} // namespace chromalife::analysis
