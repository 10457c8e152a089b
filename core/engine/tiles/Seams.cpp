#include "core/engine/tiles/Seams.h"

namespace chromalife::tiles {
namespace {

constexpr std::array<Point, 4> straightSteps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

/// One row or column of a tile.
struct Edge {
    bool isColumn;
    Coordinate offset;

    Word cellsIn(const WorkTile& tile, Phase phase) const {
        if (!isColumn) {
            return tile.ownCells(phase, static_cast<int>(offset));
        }
        const Word bit = Word{1} << offset;
        Word column = 0;
#pragma GCC unroll 8
        for (int y = last; y >= 0; --y) {
            column = 2 * column + ((tile.ownCells(phase, y) & bit) != 0 ? 1 : 0);
        }
        return column;
    }

    Point cellAt(int bit) const { return isColumn ? Point{offset, bit} : Point{bit, offset}; }
};

} // namespace

Seams::Seams(const Grid& grid) : m_grid(grid), m_area(grid.area()) {
    const Rect outer = m_area.grown(1);
    for (std::size_t corner = 0; corner < m_corners.size() && grid.isFinite(); ++corner) {
        const Point place{corner % 2 == 0 ? outer.left : outer.right, corner < 2 ? outer.top : outer.bottom};
        m_corners[corner] = {place, grid.cellSeenAt(place)};
    }
}

/// Cells that face each other across an edge see each other, so a cell's ghost lies beside the cell that it faces.
void Seams::paintGhosts(TileField& field, Point cell, Color color, Phase phase) const {
    for (const Point out : straightSteps) {
        const std::optional<Point> faced = m_area.contains(cell + out) ? std::nullopt : m_grid.cellSeenAt(cell + out);
        for (const Point back : std::span{straightSteps}.first(faced ? straightSteps.size() : 0)) {
            if (!m_area.contains(*faced + back) && m_grid.cellSeenAt(*faced + back) == cell) {
                field.paint(*faced + back, color, phase);
            }
        }
    }
    for (const Ghost& corner : m_corners) {
        if (corner.original == cell) {
            field.paint(corner.place, color, phase);
        }
    }
}

void Seams::updateGhosts(TileField& field, WorkTile& tile, Phase phase) const {
    if (m_grid.edges == Edges::Dead) {
        return;
    }
    const Rect area = m_area.intersected(nodeSquare(tile.corner, Tile::level).grown(1));
    const Rect local = area.translated(-tile.corner);
    const std::array<Edge, 4> edges{
        {{false, local.top}, {false, local.bottom}, {true, local.left}, {true, local.right}}};
    for (std::size_t side = 0; side < edges.size(); ++side) {
        const Edge edge = edges[side];
        if (edge.offset < 0 || edge.offset >= Tile::size) {
            continue;
        }
        const Word cells = edge.cellsIn(tile, phase);
        Word& mirrored = tile.mirrored[phase][side];
        // A cell changes its color only by being born, or from outside.
        const Word recolored = cells & (tile.isDisturbed ? ~Word{0} : ~tile.mirrored[phase ^ 1][side]);
        for (Word rest = (cells ^ mirrored) | (field.isOneColor() ? 0 : recolored); rest != 0; rest &= rest - 1) {
            const int bit = std::countr_zero(rest);
            const Point cell = edge.cellAt(bit);
            const Color color = tile.colorAt(static_cast<int>(cell.x), static_cast<int>(cell.y));
            paintGhosts(field, tile.corner + cell, (cells >> bit & 1) != 0 ? color : Color::dead(), phase);
        }
        mirrored = cells;
    }
}

bool touchesCoordinateLimit(const WorkTile& tile, Phase phase) {
    constexpr Rect inner = Rect::universe().grown(-1);
    return !inner.contains(nodeSquare(tile.corner, Tile::level)) && !inner.contains(tile.bounds(phase));
}

} // namespace chromalife::tiles
