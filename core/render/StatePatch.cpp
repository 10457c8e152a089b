#include "core/render/StatePatch.h"

#include "core/render/BlockPopulations.h"

#include <algorithm>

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
            *out = shadeOf(node.summary(), static_cast<std::uint32_t>(node.population() >> (2 * m_blockLevel - 6)));
        } else if (node.isLeaf()) {
            constexpr std::array painters{&StatePainter::paintBlocks<1>, &StatePainter::paintBlocks<2>,
                                          &StatePainter::paintBlocks<3>, &StatePainter::paintBlocks<4>,
                                          &StatePainter::paintBlocks<5>};
            (this->*painters.at(m_blockLevel - 1))(node.tile(), out);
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

    Pixel shadeOf(Cell cell, std::uint32_t density) const {
        return shaded(pixelOf(m_style.background()), inkOf(cell), density);
    }

    template <int Level>
    void paintBlocks(const Tile& tile, Pixel* out) const {
        constexpr int side = 1 << Level;
        constexpr int across = Tile::size / side;
        const auto counts = blockPopulations<Level>(tile);
        const Cell* next = tile.cells().data();
        for (int y = 0; y < across; ++y) {
            // By column, since the cells of a block would wait for each other. Cells order by their states first.
            std::array<std::uint32_t, Tile::size> lowest;
            lowest.fill(tile.isUniform() ? tile.summary().bits() : ~std::uint32_t{0});
            for (int row = 0; row < side && !tile.isUniform(); ++row) {
                for (Tile::Row rest = tile.rows()[y * side + row]; rest != 0; rest &= rest - 1) {
                    std::uint32_t& column = lowest[std::countr_zero(rest)];
                    column = std::min(column, (next++)->bits());
                }
            }
            for (int x = 0; x < across; ++x) {
                std::uint32_t shown = lowest[x * side];
#pragma GCC unroll 8
                for (int column = 1; column < side; ++column) {
                    shown = std::min(shown, lowest[x * side + column]);
                }
                const std::uint32_t count = counts[y * across + x];
                out[y * Tile::size + x] = count == 0 ? 0 : shadeOf(Cell::fromBits(shown), count * 64 >> (2 * Level));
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
