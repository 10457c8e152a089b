#pragma once

#include "core/board/Label.h"
#include "core/board/Transform.h"

namespace chromalife {

/// A turn or flip, and then a shift.
struct RigidMove {
    Orientation orientation;
    Point offset;

    /// Stops at the edge of the universe.
    Point of(Point place) const;
    Rect of(const Rect& box) const { return Rect::spanning(of(box.topLeft()), of(box.bottomRight())); }
    Board of(const Board& cells) const;
    Labels of(Labels labels) const;
};

/// Moves nothing but by `offset`.
constexpr RigidMove shiftBy(Point offset) {
    return {{}, offset};
}

} // namespace chromalife
