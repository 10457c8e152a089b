#include "core/render/Raster.h"

#include "core/base/Parallel.h"

#include <cmath>

namespace chromalife {
namespace {

constexpr std::size_t pixelsForAThread = 200'000;

} // namespace

void Raster::Axis::layOut(Position center, int pixels, double scale, int level) {
    const Coordinate middle = center.cell >> level;
    const double inside = std::ldexp(static_cast<double>(center.cell - (middle << level)) + center.fraction, -level);
    const double blockPixels = std::ldexp(scale, level);
    const auto blockOf = [&](int pixel) {
        return static_cast<int>(std::floor(inside + (pixel + 0.5 - pixels / 2.0) / blockPixels));
    };
    const int leading = blockOf(0);
    first = middle + leading;
    blockAt.clear();
    starts.clear();
    lines.clear();
    for (int pixel = 0; pixel < pixels; ++pixel) {
        blockAt.push_back(blockOf(pixel) - leading);
        starts.resize(blockAt.back() + 1, pixel);
    }
    starts.push_back(pixels);
}

void Raster::Axis::addLines(Coordinate from, Coordinate to) {
    for (Coordinate cell = from + 1; cell <= to; ++cell) {
        lines.emplace_back(starts[cell - first], cell % 10 == 0);
    }
}

void Raster::reset(const Camera& camera, const Style& style, const Rect& gridArea, std::span<Pixel> pixels) {
    m_style = style;
    m_level = std::max(0, -std::ilogb(camera.scale));
    m_columns.layOut(camera.x, camera.size.width, camera.scale, m_level);
    m_rows.layOut(camera.y, camera.size.height, camera.scale, m_level);
    m_area = {m_columns.first, m_rows.first, m_columns.last(), m_rows.last()};
    m_grid = blocksOf(gridArea).intersected(m_area);
    if (style.hasGridLines && camera.scale >= style.gridFromScale) {
        m_columns.addLines(m_grid.left, m_grid.right);
        m_rows.addLines(m_grid.top, m_grid.bottom);
    }
    if (!pixels.empty() && m_area.width() == camera.size.width && m_area.height() == camera.size.height) {
        m_blocks = pixels.data();
    } else {
        m_ownBlocks.resize(m_area.width() * m_area.height());
        m_blocks = m_ownBlocks.data();
    }
    clearBlocks();
}

/// Copying a row is several times as fast as filling one.
void Raster::clearBlocks() {
    const std::vector<Pixel> rowOutside(m_area.width(), pixelOf(m_style.outside()));
    std::vector<Pixel> rowOfGrid = rowOutside;
    if (!m_grid.isEmpty()) {
        std::fill_n(&rowOfGrid[m_grid.left - m_area.left], m_grid.width(), pixelOf(m_style.background()));
    }
    forEachInParallel(m_area.height(), pixelsForAThread / rowOutside.size() + 1, [&](std::size_t row) {
        const Coordinate y = m_area.top + static_cast<Coordinate>(row);
        std::ranges::copy(y >= m_grid.top && y <= m_grid.bottom ? rowOfGrid : rowOutside, at({m_area.left, y}));
    });
}

Rect Raster::blocksOf(const Rect& cells) const {
    return cells.isEmpty()
               ? Rect{}
               : Rect{cells.left >> m_level, cells.top >> m_level, cells.right >> m_level, cells.bottom >> m_level};
}

void Raster::enlarge(std::span<Pixel> pixels) const {
    constexpr std::size_t bandHeight = 32;
    const std::size_t height = m_rows.blockAt.size();
    const bool arePixelsDrawn = m_blocks == pixels.data();
    if (!arePixelsDrawn) {
        forEachInParallel((height + bandHeight - 1) / bandHeight,
                          pixelsForAThread / (bandHeight * m_columns.blockAt.size()) + 1, [&](std::size_t band) {
                              enlargeRows(band * bandHeight, std::min((band + 1) * bandHeight, height), pixels);
                          });
    }
    drawGridLines(pixels);
}

void Raster::enlargeRows(std::size_t first, std::size_t end, std::span<Pixel> pixels) const {
    const std::size_t width = m_columns.blockAt.size();
    for (std::size_t y = first; y < end; ++y) {
        Pixel* out = &pixels[y * width];
        const Pixel* blocks = &m_blocks[m_rows.blockAt[y] * m_area.width()];
        if (y > first && m_rows.blockAt[y] == m_rows.blockAt[y - 1]) {
            std::copy_n(out - width, width, out);
        } else {
            const int* blockAt = m_columns.blockAt.data();
#pragma GCC unroll 8
            for (std::size_t x = 0; x < width; ++x) {
                out[x] = blocks[blockAt[x]] | 0xff000000;
            }
        }
    }
}

void Raster::drawGridLines(std::span<Pixel> pixels) const {
    if (m_columns.lines.empty() && m_rows.lines.empty()) {
        return;
    }
    const std::size_t width = m_columns.blockAt.size();
    const Rect grid = m_grid.translated(-m_area.topLeft());
    const auto drawAcross = [&](bool majorOnes, Pixel color) {
        for (const auto& [y, isMajor] : m_rows.lines) {
            if (isMajor == majorOnes) {
                Pixel* row = &pixels[y * width];
                std::fill(row + m_columns.starts[grid.left], row + m_columns.starts[grid.right + 1], color);
            }
        }
    };
    const Pixel minor = pixelOf(m_style.gridLine());
    const Pixel major = pixelOf(m_style.majorGridLine());
    drawAcross(false, minor);
    for (int y = m_rows.starts[grid.top]; y < m_rows.starts[grid.bottom + 1]; ++y) {
        for (const auto& [x, isMajor] : m_columns.lines) {
            pixels[y * width + x] = isMajor ? major : minor;
        }
    }
    drawAcross(true, major);
}

void Raster::outline(const Rect& blocks, int lineWidth, std::span<Pixel> pixels) const {
    const auto width = static_cast<int>(m_columns.blockAt.size());
    const auto height = static_cast<int>(m_rows.blockAt.size());
    const auto dash = [&](int left, int top, int right, int bottom) {
        for (int y = top; y < std::min(bottom, height); ++y) {
            for (int x = left; x < std::min(right, width); ++x) {
                const bool isLight = (x + y) / (4 * lineWidth) % 2 == 0;
                pixels[y * width + x] = pixelOf(isLight ? Color::white() : Color{0, 70, 160});
            }
        }
    };
    const auto differ = [](Pixel a, Pixel b) { return (a ^ b) >> 31 != 0; };
    const Rect part = blocks.grown(1).intersected(m_area).translated(-m_area.topLeft());
    const std::vector<int>& xs = m_columns.starts;
    const std::vector<int>& ys = m_rows.starts;
    for (Coordinate y = part.top; y <= part.bottom; ++y) {
        const Pixel* row = &m_blocks[y * m_area.width()];
        const Pixel* above = y > 0 ? row - m_area.width() : row;
        for (Coordinate x = part.left; x <= part.right; ++x) {
            if (x > 0 && differ(row[x], row[x - 1])) {
                dash(xs[x], ys[y], xs[x] + lineWidth, ys[y + 1] + lineWidth);
            }
            if (differ(row[x], above[x])) {
                dash(xs[x], ys[y], xs[x + 1], ys[y] + lineWidth);
            }
        }
    }
}

void Raster::frame(Point block, int lineWidth, Pixel ink, std::span<Pixel> pixels) const {
    constexpr std::uint32_t strength = 200;
    const Point place = block - m_area.topLeft();
    // The first pixel of a block is the grid line's.
    const int left = m_columns.starts[place.x] + 1;
    const int right = m_columns.starts[place.x + 1];
    const int top = m_rows.starts[place.y] + 1;
    const int bottom = m_rows.starts[place.y + 1];
    for (int y = top; y < bottom; ++y) {
        Pixel* row = &pixels[y * m_columns.blockAt.size()];
        const auto blend = [&](int from, int to) {
            std::transform(row + from, row + to, row + from, [&](Pixel under) { return mixed(under, ink, strength); });
        };
        if (y < top + lineWidth || y >= bottom - lineWidth || right - left <= 2 * lineWidth) {
            blend(left, right);
        } else {
            blend(left, left + lineWidth);
            blend(right - lineWidth, right);
        }
    }
}

} // namespace chromalife
