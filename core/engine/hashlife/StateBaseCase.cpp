#include "core/engine/hashlife/StateBaseCase.h"

#include "core/engine/transitions/ByteWords.h"

namespace chromalife::hashlife {
namespace {

/// Calls `visit(index)` for each cell of a leaf that is outside state 0, in reading order.
template <typename Visit>
void forEachOccupied(const states::State* cells, std::ptrdiff_t stride, Visit visit) {
    for (std::ptrdiff_t row = 0; row < states::cellsPerWord * stride; row += stride) {
        for (states::ByteWord rest = states::nonzeroBytes(states::wordAt(cells + row)); rest != 0; rest &= rest - 1) {
            visit(row + states::firstNonzeroByte(rest));
        }
    }
}

} // namespace

StateBaseCase::StateBaseCase(Store& store, const Rule& rule)
    : m_store(store), m_traits(rule), m_transition(states::makeTransition(rule)), m_newbornColors(rule) {
    static_assert(leafSide == states::cellsPerWord && leafSide * leafSide <= sizeof(LeafRows));
}

void StateBaseCase::advance(const Quad& leaves, int generations, bool /*isOddStep*/, LeafDraft& result) {
    Area block = loadBlock(leaves);
    states::State* next = m_blocks[1].data();
    // Only the cells that can still reach the center are stepped.
    for (int margin = leafSide / 2 - generations + 1; margin <= leafSide / 2; ++margin) {
        const int first = margin * (blockSide + 1);
        const int side = blockSide - 2 * margin;
        const states::Patch patch{block.cells + first, next + first, side, side, blockSide};
        m_transition->step(patch);
        if (block.colors) {
            for (const auto& [x, y, color] : m_newbornColors.find(patch, block.colors + first)) {
                block.colors[first + y * blockSide + x] = color;
            }
        }
        std::swap(block.cells, next);
    }
    copyLeaf(block.from(centerIndex), result);
}

Id StateBaseCase::center(const Quad& leaves) {
    return storeLeaf(loadBlock(leaves).from(centerIndex));
}

StateBaseCase::Area StateBaseCase::loadBlock(const Quad& leaves) {
    // A leaf of several colors has dead as its one color.
    const Color color = m_store.leaf(std::ranges::max(leaves)).color;
    const auto hasThatColor = [&](Id leaf) { return leaf == emptyId || m_store.leaf(leaf).color == color; };
    const bool staysOneColor = (color == Color::white() || (color.isAlive() && m_traits.keepsAnyColor)) &&
                               std::ranges::all_of(leaves, hasThatColor);
    const Area block{m_blocks[0].data(), staysOneColor ? nullptr : m_blockColors.data(), color, blockSide};
#pragma GCC unroll 4
    for (int index = 0; index < 4; ++index) {
        loadLeaf(leaves[index], block.quadrant(index, leafSide));
    }
    return block;
}

inline void StateBaseCase::loadLeaf(Id leaf, const Area& area) const {
    const LeafView view = m_store.leaf(leaf);
    const auto* bytes = reinterpret_cast<const states::State*>(view.rows.data());
    const Area into = area;
#pragma GCC unroll 8
    for (int y = 0; y < leafSide; ++y) {
        std::memcpy(into.cells + y * into.stride, bytes + y * leafSide, leafSide);
    }
    if (into.colors) {
        auto next = view.colors.begin();
        forEachOccupied(into.cells, into.stride,
                        [&](std::ptrdiff_t index) { into.colors[index] = view.colors.empty() ? view.color : *next++; });
    }
}

Id StateBaseCase::storeLeaf(const Area& area) {
    copyLeaf(area, m_draft);
    return m_store.intern(m_draft);
}

/// The draft's other bytes stay 0.
void StateBaseCase::copyLeaf(const Area& area, LeafDraft& leaf) const {
    const Area from = area;
#pragma GCC unroll 8
    for (int y = 0; y < leafSide; ++y) {
        std::memcpy(reinterpret_cast<states::State*>(leaf.rows.data()) + y * leafSide, from.cells + y * from.stride,
                    leafSide);
    }
    std::uint32_t count = 0;
    if (from.colors) {
        Color* const colors = leaf.colorRoom();
        forEachOccupied(from.cells, from.stride, [&](std::ptrdiff_t index) {
            colors[count++] = m_traits.hasOwnColor[from.cells[index]] ? from.colors[index] : Color::white();
        });
    }
    leaf.color = from.color;
    leaf.colorCount = count;
}

Quad StateBaseCase::quadrantsOf(const Tile& tile) {
    const bool isWhite = tile.isOneColor() && tile.color() == Color::white();
    const Area area{m_tile.data(), isWhite ? nullptr : m_tileColors.data(), Color::white(), Tile::size};
    m_tile.fill(0);
    states::unpackTile(tile, area.cells, area.colors, area.stride);
    return storeQuadrants(area, Tile::size / 2);
}

Quad StateBaseCase::storeQuadrants(const Area& area, int side) {
    Quad quad{};
    for (int index = 0; index < 4; ++index) {
        const Area part = area.quadrant(index, side);
        quad[index] = side == leafSide ? storeLeaf(part) : m_store.join(storeQuadrants(part, side / 2));
    }
    return quad;
}

Tile StateBaseCase::tileOf(const Quad& quadrants) {
    const Area area{m_tile.data(), m_tileColors.data(), {}, Tile::size};
    m_tile.fill(0);
    for (int index = 0; index < 4; ++index) {
        load(quadrants[index], Tile::size / 2, area.quadrant(index, Tile::size / 2));
    }
    return m_traits.packed(area.cells, area.colors, area.color, area.stride);
}

/// The area must be empty.
void StateBaseCase::load(Id square, int side, const Area& area) const {
    if (square == emptyId) {
        return;
    }
    if (side == leafSide) {
        loadLeaf(square, area);
        return;
    }
    for (int index = 0; index < 4; ++index) {
        load(m_store.parts(square)[index], side / 2, area.quadrant(index, side / 2));
    }
}

} // namespace chromalife::hashlife
