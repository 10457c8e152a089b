#pragma once

#include "core/engine/tiles/BitPlane.h"

namespace chromalife::tiles {

/// A color with ten bits for each channel, so that adding up to four of them adds their channels.
using PackedColor = std::uint32_t;

constexpr int greenShift = 10;
constexpr int redShift = 20;
constexpr PackedColor channelMask = 0x3ff;

constexpr PackedColor packedColorOf(Color color) {
    return static_cast<PackedColor>(color.red() << redShift | color.green() << greenShift | color.blue());
}

constexpr Color colorOf(PackedColor packed) {
    return {static_cast<int>(packed >> redShift), static_cast<int>(packed >> greenShift), static_cast<int>(packed)};
}

/// One plane of colors serves both phases, and is updated in place: a step reads only live cells and writes only dead
/// ones. A dead cell keeps its last color, which shows whether a birth repeats the one two generations before.
/// Around the tile's own cells lies a margin of one cell, which always holds the colors of the tiles around.
struct alignas(64) ColorPlane {
    /// The cells are stored in narrow upright strips. A cache line then holds a square, and a patch of activity
    /// touches fewer lines than it would in rows.
    static constexpr int stripLevel = 2;
    static constexpr int stripWidth = 1 << stripLevel;
    static constexpr int stripSize = stripWidth * (Tile::size + 2);
    static constexpr int stripCount = (Tile::size + 1) / stripWidth + 1;

    /// Both coordinates run from -1 to 64.
    static constexpr int placeOf(int x, int y) {
        return ((x + 1) >> stripLevel) * stripSize + (y + 1) * stripWidth + ((x + 1) & (stripWidth - 1));
    }

    PackedColor& at(int x, int y) { return packed[placeOf(x, y)]; }
    PackedColor at(int x, int y) const { return packed[placeOf(x, y)]; }

    std::array<PackedColor, std::size_t{stripCount} * stripSize> packed;
};

} // namespace chromalife::tiles
