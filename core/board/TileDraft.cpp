#include "core/board/TileDraft.h"

#include <algorithm>

namespace chromalife {

TileDraft::TileDraft(const Tile& tile) {
    paint(tile);
}

void TileDraft::paint(const Tile& tile, int dx, int dy) {
    if (tile.isUniform()) {
        for (int y = std::max(0, -dy); y < std::min(Tile::size, Tile::size - dy); ++y) {
            const Tile::Row row = tile.rows()[y];
            paint(y + dy, dx < 0 ? row >> -dx : row << dx, tile.summary());
        }
        return;
    }
    tile.forEachCell([&](int x, int y, Cell cell) {
        if (((x + dx) | (y + dy)) >> Tile::level == 0) {
            set(x + dx, y + dy, cell);
        }
    });
}

void TileDraft::paintAnother(int y, Tile::Row columns, Cell cell) {
    if (columns == 0 || cell.isEmpty()) {
        m_rows[y] &= ~columns;
        return;
    }
    if (m_plane.empty()) {
        if (m_rows == Tile::Rows{}) {
            m_cell = cell;
            m_rows[y] = columns;
            return;
        }
        m_plane.assign(Tile::size * Tile::size, m_cell);
    }
    m_rows[y] |= columns;
    for (; columns != 0; columns &= columns - 1) {
        m_plane[y * Tile::size + std::countr_zero(columns)] = cell;
    }
}

Tile TileDraft::finish() const {
    Tile shape{m_rows, m_cell};
    if (m_plane.empty()) {
        return shape;
    }
    std::vector<Cell> cells;
    cells.reserve(shape.population());
    shape.forEachCell([&](int x, int y, Cell /*placeholder*/) { cells.push_back(m_plane[y * Tile::size + x]); });
    return {m_rows, std::move(cells)};
}

} // namespace chromalife
