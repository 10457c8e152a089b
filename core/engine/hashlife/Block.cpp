#include "core/engine/hashlife/Block.h"

namespace chromalife::hashlife {
namespace {

constexpr int leafLayerSize = leafSize / InterleavedPlane::layerCount;

/// In reading order.
template <typename Visit>
void forEachCell(const LeafRows& rows, Visit visit) {
    for (int y = 0; y < leafSize; ++y) {
        for (std::uint32_t rest = rows[leafSlotOf(y)]; rest != 0; rest &= rest - 1) {
            visit(std::countr_zero(rest), y);
        }
    }
}

/// Puts two leaves side by side into the upper or lower half of every layer.
void spread(const LeafRows& __restrict left, const LeafRows& __restrict right, tiles::Word* __restrict half) {
#pragma GCC unroll 8
    for (int layer = 0; layer < InterleavedPlane::layerCount; ++layer) {
        for (int lane = 0; lane < leafLayerSize; ++lane) {
            const int slot = layer * leafLayerSize + lane;
            half[layer * InterleavedPlane::layerSize + lane] = left[slot] | tiles::Word{right[slot]} << leafSize;
        }
    }
}

} // namespace

void Block::load(const Store& store, const Quad& leaves) {
    const std::array cells{store.leaf(leaves[0]), store.leaf(leaves[1]), store.leaf(leaves[2]), store.leaf(leaves[3])};
    spread(cells[0].rows, cells[1].rows, m_cells.words.data());
    spread(cells[2].rows, cells[3].rows, m_cells.words.data() + leafLayerSize);

    // A leaf of several colors has dead as its one color, and so has the empty leaf.
    m_color = std::max({cells[0].color, cells[1].color, cells[2].color, cells[3].color});
    bool isMixed = false;
    for (int index = 0; index < 4; ++index) {
        isMixed |= leaves[index] != emptyId && cells[index].color != m_color;
    }
    if (isMixed || !isOneColor()) {
        m_color = Color::dead();
        for (int index = 0; index < 4; ++index) {
            paint(cells[index], index % 2 * leafSize, index / 2 * leafSize);
        }
    }
}

void Block::paint(const LeafView& leaf, int left, int top) {
    auto next = leaf.colors.begin();
    forEachCell(leaf.rows,
                [&](int x, int y) { setColor(left + x, top + y, leaf.colors.empty() ? leaf.color : *next++); });
}

void Block::load(const Tile& tile) {
    for (int y = 0; y < Tile::size; ++y) {
        m_cells.row(y) = tile.rows()[y];
    }
    m_color = tile.isOneColor() ? tile.color() : Color::dead();
    if (!isOneColor()) {
        tile.forEachCell([&](int x, int y, Cell cell) { setColor(x, y, cell.color()); });
    }
}

void Block::copyLeaf(int left, int top, LeafDraft& leaf) const {
    LeafRows& rows = leaf.rows;
    const tiles::Word* words = &m_cells.words[InterleavedPlane::slotOf(top)];
#pragma GCC unroll 8
    for (int layer = 0; layer < InterleavedPlane::layerCount; ++layer) {
        for (int lane = 0; lane < leafLayerSize; ++lane) {
            rows[layer * leafLayerSize + lane] =
                static_cast<std::uint32_t>(words[layer * InterleavedPlane::layerSize + lane] >> left);
        }
    }
    std::uint32_t count = 0;
    if (!isOneColor()) {
        Color* const colors = leaf.colorRoom();
        forEachCell(rows, [&](int x, int y) { colors[count++] = colorAt(left + x, top + y); });
    }
    leaf.color = m_color;
    leaf.colorCount = count;
}

void Block::copyRows(Tile::Rows& rows) const {
#pragma GCC unroll 64
    for (int y = 0; y < Tile::size; ++y) {
        rows[y] = m_cells.row(y);
    }
}

Tile Block::tile() const {
    Tile::Rows rows;
    copyRows(rows);
    Tile shape{rows, m_color.keptAlive()};
    if (isOneColor()) {
        return shape;
    }
    std::vector<Cell> colors;
    colors.reserve(shape.population());
    shape.forEachCell([&](int x, int y, Cell /*cell*/) { colors.emplace_back(colorAt(x, y)); });
    return {rows, std::move(colors)};
}

} // namespace chromalife::hashlife
