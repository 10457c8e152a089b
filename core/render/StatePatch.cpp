#include "core/render/StatePatch.h"

#include <algorithm>
#include <numeric>

namespace chromalife {
namespace {

class StatePainter {
public:
    StatePainter(const Node& node, const Style& style) : m_style(style), m_blockLevel(node.level() - Tile::level) {
        for (int number = 1; number <= numberOf(node.highestState()); ++number) {
            m_whiteInks[number] = pixelOf(style.ink(Cell{stateNumbered(number)}));
        }
    }

    /// `out` is the node's top-left pixel.
    void paint(const Node& node, Pixel* out) const {
        if (m_blockLevel == 0) {
            node.tile().forEachCell([&](int x, int y, Cell cell) { out[y * Tile::size + x] = inkOf(cell); });
        } else if (node.level() == m_blockLevel) {
            *out = shadeOf(node.summary(), node.population());
        } else if (node.isLeaf()) {
            paintBlocks(node.tile(), out);
        } else {
            const std::ptrdiff_t half = std::ptrdiff_t{1} << (node.level() - 1 - m_blockLevel);
            for (int index = 0; index < 4; ++index) {
                if (const NodePtr& quadrant = node.quadrants()[index]) {
                    paint(*quadrant, out + (index / 2 * Tile::size + index % 2) * half);
                }
            }
        }
    }

private:
    Pixel inkOf(Cell cell) const {
        return cell.color() == Color::white() ? m_whiteInks[numberOf(cell.state())] : pixelOf(m_style.ink(cell));
    }

    Pixel shadeOf(Cell cell, Population population) const {
        const auto density = static_cast<std::uint32_t>(m_blockLevel < 3 ? population << (6 - 2 * m_blockLevel)
                                                                         : population >> (2 * m_blockLevel - 6));
        return shaded(pixelOf(m_style.background()), inkOf(cell), density);
    }

    void paintBlocks(const Tile& tile, Pixel* out) const {
        const int side = 1 << m_blockLevel;
        const Cell* next = tile.cells().data();
        for (int top = 0; top < Tile::size; top += side, out += Tile::size) {
            // By column, since the cells of a block would wait for each other. Cells order by their states first.
            std::array<std::uint32_t, Tile::size> lowest;
            lowest.fill(tile.isUniform() ? tile.summary().bits() : ~std::uint32_t{0});
            std::array<std::uint32_t, Tile::size> counts{};
            const bool isUniform = tile.isUniform();
            for (const Tile::Row row : std::span{tile.rows()}.subspan(top, side)) {
                for (Tile::Row rest = row; rest != 0; rest &= rest - 1) {
                    const int x = std::countr_zero(rest);
                    ++counts[x];
                    if (!isUniform) {
                        lowest[x] = std::min(lowest[x], (next++)->bits());
                    }
                }
            }
            for (int left = 0; left < Tile::size; left += side) {
                const std::uint32_t count = std::reduce(counts.begin() + left, counts.begin() + left + side);
                const std::uint32_t shown = std::ranges::min(std::span{lowest}.subspan(left, side));
                out[left >> m_blockLevel] = count == 0 ? 0 : shadeOf(Cell::fromBits(shown), count);
            }
        }
    }

    const Style& m_style;
    int m_blockLevel;
    std::array<Pixel, 256> m_whiteInks{}; ///< By state. Most cells of most rules are white.
};

} // namespace

bool needsStateColors(const Node& node, const Style& style) {
    return node.highestState() != CellState::Alive || !style.states.hasOwnColor(CellState::Alive);
}

void drawStatePatch(const Node& node, const Style& style, Patch& patch) {
    patch.fill(0);
    StatePainter{node, style}.paint(node, patch.data());
}

} // namespace chromalife
