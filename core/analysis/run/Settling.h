#pragma once

#include "core/analysis/Census.h"
#include "core/analysis/cells/Stepper.h"
#include "core/analysis/run/Trace.h"

namespace chromalife::analysis {

/// From age `since` on, a board is nothing but objects that leave each other alone.
struct Settlement {
    Steps since = 0;
    Census census;
    /// Of the board as a whole, if all its objects keep together and their common period is not astronomical.
    std::optional<Motion> motion;
};

/// For a trace that has found its board to repeat. Empty if taking it apart is too much work.
std::optional<Settlement> settlementOfRepeat(const Trace& trace, Stepper& stepper);

/// Empty unless the trace's board is made of objects with periods up to `window` that will never meet. It cannot have
/// settled before `earliest`.
std::optional<Settlement> settlementWithin(const Trace& trace, Stepper& stepper, Steps window, Steps earliest);

} // namespace chromalife::analysis
