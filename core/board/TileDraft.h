#pragma once

#include "core/board/Tile.h"

namespace chromalife {

/// A tile that can still be changed. It allocates a plane of cells only once two of them differ.
class TileDraft {
public:
    TileDraft() = default;
    explicit TileDraft(const Tile& tile);

    const Tile::Rows& rows() const { return m_rows; }
    Cell at(int x, int y) const {
        if ((m_rows[y] >> x & 1) == 0) {
            return {};
        }
        return m_plane.empty() ? m_cell : m_plane[y * Tile::size + x];
    }

    /// Puts `cell` at the places of row `y` whose bits are set in `columns`.
    void paint(int y, Tile::Row columns, Cell cell) {
        if (cell == m_cell && m_plane.empty()) {
            m_rows[y] |= columns;
        } else {
            paintAnother(y, columns, cell);
        }
    }
    void set(int x, int y, Cell cell) { paint(y, Tile::Row{1} << x, cell); }

    /// Paints the live cells of `tile`, moved right by `dx` and down by `dy` (each -63 to 63), as far as they fit.
    void paint(const Tile& tile, int dx = 0, int dy = 0);

    Tile finish() const;

private:
    void paintAnother(int y, Tile::Row columns, Cell cell);

    Tile::Rows m_rows{};
    Cell m_cell = Color::white();
    std::vector<Cell> m_plane;
};

} // namespace chromalife
