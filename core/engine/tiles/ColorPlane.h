#pragma once

#include "core/engine/tiles/Plane.h"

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
struct alignas(64) ColorPlane {
    PackedColor& at(int x, int y) { return packed[Plane::slotOf(y) * Tile::size + x]; }
    PackedColor at(int x, int y) const { return packed[Plane::slotOf(y) * Tile::size + x]; }

    /// In the order of a Plane's bits.
    std::array<PackedColor, std::size_t{Tile::size} * Tile::size> packed;
};

} // namespace chromalife::tiles
