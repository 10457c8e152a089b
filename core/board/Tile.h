#pragma once

#include "core/board/Cell.h"
#include "core/board/Color.h"
#include "core/board/Geometry.h"

#include <array>
#include <bit>
#include <span>
#include <vector>

namespace chromalife {

/// 64 by 64 immutable cells: a bit plane of those outside state 0, plus a Cell for each of them only where they differ.
class Tile {
public:
    static constexpr int level = 6;
    static constexpr int size = 1 << level;

    using Row = std::uint64_t; ///< Column x is bit x, counted from the lowest.
    using Rows = std::array<Row, size>;

    Tile(const Rows& rows, Cell cell);
    /// `cells` has one entry for each set bit, in reading order.
    Tile(const Rows& rows, std::vector<Cell> cells);

    const Rows& rows() const { return m_rows; }
    int population() const { return m_population; }
    /// Whether all cells have one state and one color.
    bool isUniform() const { return m_cells.empty(); }
    /// Whatever their states.
    bool isOneColor() const { return m_isOneColor; }
    /// The one color, or else the mean.
    Color color() const { return m_summary.color(); }
    /// The one cell of a uniform tile; otherwise the lowest state, in color().
    Cell summary() const { return m_summary; }
    CellState highestState() const { return m_highestState; }
    /// In reading order; empty for a uniform tile.
    std::span<const Cell> cells() const { return m_cells; }

    Cell at(int x, int y) const;
    Rect bounds() const;
    std::uint64_t hash() const;

    /// Calls `visit(x, y, cell)` for each cell outside state 0, in reading order.
    template <typename Visit>
    void forEachCell(Visit visit) const {
        std::size_t index = 0;
        for (int y = 0; y < size; ++y) {
            for (Row rest = m_rows[y]; rest != 0; rest &= rest - 1) {
                visit(std::countr_zero(rest), y, isUniform() ? m_summary : m_cells[index++]);
            }
        }
    }

    bool operator==(const Tile&) const = default;

private:
    Rows m_rows;
    std::int16_t m_population;
    bool m_isOneColor = true;
    CellState m_highestState;
    Cell m_summary;
    std::vector<Cell> m_cells;
};

/// The top-left cell of the tile that holds `cell`.
constexpr Point tileCorner(Point cell) {
    return {cell.x & -Coordinate{Tile::size}, cell.y & -Coordinate{Tile::size}};
}

/// `count` set bits from bit `first` on; `count` is 1 to 64.
constexpr Tile::Row bitSpan(int first, int count) {
    return ~Tile::Row{0} >> (Tile::size - count) << first;
}

} // namespace chromalife
