#pragma once

#include "core/board/Tile.h"
#include "core/engine/hashlife/Store.h"
#include "core/engine/tiles/Plane.h"

namespace chromalife::hashlife {

/// Four leaves side by side, unpacked: the size of a Tile, and the smallest square that has a result.
class Block {
public:
    static constexpr int level = leafLevel + 1;
    static_assert(level == Tile::level);

    void load(const Store& store, const Quad& leaves);
    void load(const Tile& tile);

    /// The leaf whose top-left cell is at (left, top); both are multiples of 8.
    void copyLeaf(int left, int top, LeafDraft& leaf) const;
    Tile tile() const;

    bool isOneColor() const { return m_color.isAlive(); }
    tiles::Plane& cells() { return m_cells; }
    /// Meaningful only at live cells, and only if there are several colors.
    Color colorAt(int x, int y) const { return Color::fromRgb(m_rgb[y * Tile::size + x]); }
    void setColor(int x, int y, Color color) { m_rgb[y * Tile::size + x] = color.rgb(); }

private:
    void paint(const LeafView& leaf, int left, int top);

    tiles::Plane m_cells;
    Color m_color; ///< Of all cells, or dead if m_rgb holds their colors.
    std::array<std::uint32_t, std::size_t{Tile::size} * Tile::size> m_rgb;
};

} // namespace chromalife::hashlife
