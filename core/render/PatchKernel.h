#pragma once

#include "core/board/Node.h"
#include "core/render/Style.h"

namespace chromalife {

/// A node drawn at 64 by 64 pixels, each standing for a block of cells. A pixel is 0 where all its cells are dead.
using Patch = std::array<Pixel, std::size_t{Tile::size} * Tile::size>;

/// Crowded blocks are brighter, but even a lone cell shows. `density` is how many of 64 cells live.
constexpr Pixel shaded(Pixel background, Pixel ink, std::uint32_t density) {
    return mixed(background, ink, std::min(256U, 160 + 3 * density));
}

/// Draws each cell in its own color, whatever its state.
void drawPatch(const Node& node, const Style& style, Patch& patch);

/// Copies the pixels that are not 0.
void cover(std::span<const Pixel> over, Pixel* under);

} // namespace chromalife
