#pragma once

#include "core/render/Camera.h"
#include "core/render/Style.h"

#include <span>
#include <vector>

namespace chromalife {

/// What a camera sees, with one value for each block: a cell, or when zoomed out the smallest square of 2^level cells
/// that covers a pixel. There are never more blocks than pixels.
class Raster {
public:
    /// Clears it to the background, within and beyond `gridArea`. If no block will be marked, pass the `pixels` that
    /// enlarge() will get: blocks of one pixel are then kept right there.
    void reset(const Camera& camera, const Style& style, const Rect& gridArea, std::span<Pixel> pixels);

    int level() const { return m_level; }
    /// The blocks that show.
    const Rect& area() const { return m_area; }
    Rect blocksOf(const Rect& cells) const;
    /// The blocks to its right follow it.
    Pixel* at(Point block) { return &m_blocks[indexOf(block)]; }

    /// A marked block is one without the opaque alpha; outline() draws around those.
    static constexpr Pixel marked(Pixel pixel) { return pixel & 0xffffff; }

    /// Enlarges the blocks to the camera's pixels, with any grid lines.
    void enlarge(std::span<Pixel> pixels) const;
    /// Draws a dashed line along the edge of the marked blocks, which all lie within `blocks`.
    void outline(const Rect& blocks, int lineWidth, std::span<Pixel> pixels) const;
    /// Draws a hollow square just inside a block.
    void frame(Point block, int lineWidth, Pixel ink, std::span<Pixel> pixels) const;

private:
    struct Axis {
        Coordinate first = 0;                    ///< The block at pixel 0.
        std::vector<int> blockAt;                ///< For each pixel, counted from `first`.
        std::vector<int> starts;                 ///< Each block's first pixel, and then the end.
        std::vector<std::pair<int, bool>> lines; ///< Each grid line's pixel, and whether it is a major one.

        void layOut(Position center, int pixels, double scale, int level);
        void addLines(Coordinate from, Coordinate to);
        Coordinate last() const { return first + blockAt.back(); }
    };

    std::size_t indexOf(Point block) const { return (block.y - m_area.top) * m_area.width() + (block.x - m_area.left); }
    void clearBlocks();
    void enlargeRows(std::size_t first, std::size_t end, std::span<Pixel> pixels) const;
    void drawGridLines(std::span<Pixel> pixels) const;

    Style m_style;
    int m_level = 0;
    Rect m_area;
    Rect m_grid; ///< The grid's visible blocks.
    Axis m_columns;
    Axis m_rows;
    std::vector<Pixel> m_ownBlocks;
    Pixel* m_blocks = nullptr; ///< In `m_ownBlocks`, or in the pixels.
};

} // namespace chromalife
