#pragma once

#include "core/board/Tile.h"
#include "core/board/Transform.h"

// New tiles from others, a row at a time.
namespace chromalife {

/// The cells of `base` at the places `fromBase`, and those of `top` at the places `fromTop`. Each tile must have cells
/// at all its places, and no place may be in both.
Tile mergedTile(const Tile& base, const Tile::Rows& fromBase, const Tile& top, const Tile::Rows& fromTop);

/// The tile that starts at `offset`, each part from 0 to 63, in a block of two by two. Null stands for an empty one.
Tile tileCutFrom(const std::array<const Tile*, 4>& block, Point offset);

/// Turned within its own square.
Tile turnedTile(const Tile& tile, Orientation orientation);

} // namespace chromalife
