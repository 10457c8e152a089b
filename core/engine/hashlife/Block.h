#pragma once

#include "core/board/Tile.h"
#include "core/engine/hashlife/InterleavedPlane.h"
#include "core/engine/hashlife/Store.h"
#include "core/engine/tiles/Directions.h"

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
    void copyRows(Tile::Rows& rows) const;
    Tile tile() const;

    bool isOneColor() const { return m_color.isAlive(); }
    InterleavedPlane& cells() { return m_cells; }
    /// Meaningful only at live cells, and only if there are several colors.
    Color colorAt(int x, int y) const { return colorAt(y * Tile::size + x); }
    void setColor(int x, int y, Color color) { setColor(y * Tile::size + x, color); }
    // The same by a cell's place in reading order.
    Color colorAt(int place) const { return m_colors[place]; }
    void setColor(int place, Color color) { m_colors[place] = color; }

private:
    void paint(const LeafView& leaf, int left, int top);

    InterleavedPlane m_cells;
    Color m_color; ///< Of all cells, or dead if m_colors holds their colors.
    std::array<Color, std::size_t{Tile::size} * Tile::size> m_colors;
};

} // namespace chromalife::hashlife
