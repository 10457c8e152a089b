#pragma once

#include "core/base/Quantities.h"
#include "core/board/Geometry.h"

namespace chromalife {

/// After `period` generations the same cells are back in the same states, moved by `shift`.
struct Motion {
    Steps period = 1;
    Point shift;

    bool travels() const { return shift != Point{}; }
    bool hasVelocityOf(const Motion& other) const {
        return shift.x * other.period == other.shift.x * period && shift.y * other.period == other.shift.y * period;
    }

    bool operator==(const Motion&) const = default;
};

/// Whole periods, rounded down, and the generations left over.
struct PeriodCount {
    Steps periods = 0;
    Steps rest = 0;

    PeriodCount(Steps steps, Steps period)
        : periods(steps / period - (steps % period < 0 ? 1 : 0)), rest(steps - periods * period) {}

    Point shiftOf(const Motion& motion) const { return {motion.shift.x * periods, motion.shift.y * periods}; }
};

} // namespace chromalife
