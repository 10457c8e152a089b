#pragma once

#include "core/board/Tile.h"

namespace chromalife::hashlife {

/// The cells of a Block, at one word for each row. The rows are not stored in order but in eight groups, called
/// layers: layer n has the rows n, n + 8, n + 16 and so on. A vector can then load one layer, and finds the rows
/// above its own in the layer before and those below in the layer after, without moving words between its lanes.
struct alignas(64) InterleavedPlane {
    static constexpr int layerCount = 8;
    static constexpr int layerSize = Tile::size / layerCount;

    /// A row's slot is its index in `words`. The function is its own inverse, so it also gives a slot's row.
    static constexpr int slotOf(int y) { return (y & 7) << 3 | y >> 3; }

    constexpr Tile::Row& row(int y) { return words[slotOf(y)]; }
    constexpr Tile::Row row(int y) const { return words[slotOf(y)]; }

    std::array<Tile::Row, Tile::size> words;
};

} // namespace chromalife::hashlife
