#pragma once

#include "core/analysis/cells/Stepper.h"
#include "core/analysis/run/Trace.h"
#include "core/analysis/run/Trend.h"

namespace chromalife::analysis {

/// The motion of whatever makes a board grow by this trend: at rest for a gun, traveling for a puffer. Empty if there
/// is no single such source, or the run is too short to tell.
std::optional<Motion> sourceMotion(const Trace& trace, const Trend& trend, Stepper& stepper);

} // namespace chromalife::analysis
