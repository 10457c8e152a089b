#pragma once

#include "core/board/Transform.h"

#include <vector>

namespace chromalife {

enum class Symmetry {
    None,
    LeftRight,
    TopBottom,
    BothMirrors,
    Diagonal,
    HalfTurn,
    QuarterTurn,
    Eightfold,
};

/// A point to turn and mirror about: the middle of a cell, or of its left or top edge, or its top-left corner.
struct Pivot {
    Point cell;
    bool isOnLeftEdge = false;
    bool isOnTopEdge = false;

    static constexpr Pivot middleOf(const Rect& area) {
        return {area.center(), area.width() % 2 == 0, area.height() % 2 == 0};
    }

    /// Swapping the axes takes cells to cells only about a cell's middle or corner; this is the nearest such pivot.
    constexpr Pivot suitedTo(bool swapsAxes) const {
        return swapsAxes && isOnLeftEdge != isOnTopEdge ? Pivot{cell, false, false} : *this;
    }

    bool operator==(const Pivot&) const = default;
};

/// Starts with the one that changes nothing.
std::vector<Orientation> orientationsOf(Symmetry symmetry);
bool swapsAxes(Symmetry symmetry);

/// What to add after Orientation::apply to turn about `pivot` instead.
Point offsetAbout(const Pivot& pivot, Orientation orientation);

/// The cells with all their images. The states and colors are symmetric too, even where images overlap; there it
/// visits each cell, unless all are alike.
Board symmetric(const Board& cells, Symmetry symmetry, const Pivot& pivot);

} // namespace chromalife
