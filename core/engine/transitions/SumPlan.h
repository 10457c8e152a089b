#pragma once

#include "core/board/Geometry.h"

#include <vector>

namespace chromalife::states {

/// A way to add up a large neighborhood with few look-ups, in the manner of a summed-area table.
///
/// First, for each of the `accumulations`, every value of a patch in reading order has the one added to it that lies
/// so far before it. Then the sum around a cell is that of the `terms`. A square has four terms, whatever its size.
struct SumPlan {
    struct Term {
        Point offset;
        int factor;
    };

    /// No term lies farther outside the range than this.
    static constexpr int margin = 3;

    std::vector<Point> accumulations;
    std::vector<Term> terms;
};

/// The cheapest plan for the weights within `range`, where an accumulation along the rows costs `termsPerRowPass`
/// terms. Other accumulations cost a few terms.
SumPlan planSums(const std::function<int(Point)>& weightAt, int range, int termsPerRowPass);

} // namespace chromalife::states
