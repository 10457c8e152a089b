#pragma once

#include "core/analysis/cells/Cells.h"

namespace chromalife::analysis {

/// A turn or a mirror. Unlike an Orientation, it can be one of a hexagon's.
struct Symmetry {
    Point xAxis{1, 0}; ///< Where it takes a step to the right.
    Point yAxis{0, 1};
    Point origin;

    constexpr Point ofShift(Point shift) const {
        return {xAxis.x * shift.x + yAxis.x * shift.y, xAxis.y * shift.x + yAxis.y * shift.y};
    }
    constexpr Point ofPlace(Point place) const { return origin + ofShift(place); }
};

/// The ways to turn a pattern that do not change how it behaves: 8 for Life, and 12 for most hexagonal rules.
std::vector<Symmetry> symmetriesOf(const Rule& rule);

Cells turned(Cells cells, const Symmetry& symmetry);

} // namespace chromalife::analysis
