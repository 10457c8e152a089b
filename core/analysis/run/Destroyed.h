#pragma once

#include "core/analysis/Census.h"
#include "core/analysis/cells/Stepper.h"
#include "core/analysis/run/Trace.h"

namespace chromalife::analysis {

/// The still lifes and oscillators that stood apart at the start of a gun's or a puffer's trace, and that are whole at
/// no time in its latest period. The entries' cells are those at the start.
Census destroyedObjects(const Trace& trace, const Motion& source, Stepper& stepper);

} // namespace chromalife::analysis
