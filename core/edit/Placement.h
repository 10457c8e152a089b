#pragma once

#include "core/edit/RigidMove.h"

namespace chromalife {

/// As much of `offset` as keeps `box` in the universe.
Point possibleOffset(const Rect& box, Point offset);

/// The offset nearest to `wanted` that puts `box` within `area`. Along an axis on which it is too long, `wanted`.
Point offsetInto(const Rect& area, const Rect& box, Point wanted = {});

/// The moves, one after the other, that turn `box` about its middle. Turning back, or all the way around, restores it.
std::array<RigidMove, 2> turnWithin(const Rect& box, Orientation orientation);

} // namespace chromalife
