#pragma once

#include "core/rules/World.h"

namespace chromalife {

/// Only what lies in `box`, on a grid of that size. Edges that were joined still are.
World cropped(const World& world, const Rect& box);

/// How far cropping to `box` moves things.
Point cropOffset(const Rect& box);

/// Whether the cells may run differently on a grid that is not theirs: its edges are joined, or they touch one.
bool dependsOnGrid(const World& world);

/// Whether the grid is at least as wide and as high as `box`.
bool hasRoomFor(const Grid& grid, const Rect& box);

/// The grid, made large enough for `box` with some room around it.
Grid enlargedFor(const Grid& grid, const Rect& box);

} // namespace chromalife
