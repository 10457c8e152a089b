#pragma once

#include "core/base/Error.h"
#include "core/board/Board.h"
#include "core/board/Node.h"

#include <deque>
#include <optional>
#include <unordered_map>

namespace chromalife {

/// For each cell of a tile in reading order, its state less 1. That of an empty cell means nothing.
using StatePlane = std::array<std::uint8_t, std::size_t{Tile::size} * Tile::size>;

/// In white.
Tile tileInStates(const Tile::Rows& rows, const StatePlane& states);

/// Gathers the white cells of a file, fastest in reading order, and holds the file to the limits.
class CellCollector {
public:
    CellCollector() = default;
    CellCollector(const CellCollector&) = delete;
    CellCollector& operator=(const CellCollector&) = delete;
    ~CellCollector() = default;

    /// `length` cells from `first` to the right. Returns false beyond a limit, which problem() then names.
    bool add(Point first, Coordinate length = 1) {
        const std::uint64_t offset = static_cast<std::uint64_t>(first.x) - static_cast<std::uint64_t>(m_rowStart.x);
        if (m_row && first.y == m_rowStart.y && offset < Tile::size && offset + length <= Tile::size) {
            *m_row |= bitSpan(static_cast<int>(offset), static_cast<int>(length));
            return true;
        }
        return addElsewhere(first, length);
    }

    /// The same in any state above 0. No cell may be given twice.
    bool add(Point first, Coordinate length, CellState state);

    /// One or more cells of one row of a tile, which starts at `start` and lies wholly within the universe.
    bool addRow(Point start, Tile::Row cells) {
        if (!add({start.x + std::countr_zero(cells), start.y})) {
            return false;
        }
        *m_row |= cells;
        return true;
    }

    ErrorKind problem() const { return m_problem; }
    /// Uses up the cells.
    Board finish();

private:
    struct Sheet {
        Point corner;
        Tile::Rows rows{};
        std::unique_ptr<StatePlane> states; ///< Null while all are 1.
    };

    bool addElsewhere(Point first, Coordinate length);
    bool turnTo(Point corner);

    std::deque<Sheet> m_sheets;
    std::unordered_map<Point, std::size_t> m_indexes;
    std::size_t m_current = 0;
    std::size_t m_statePlanes = 0;
    Tile::Row* m_row = nullptr;
    Point m_rowStart;
    ErrorKind m_problem = ErrorKind::TooManyCells;
};

} // namespace chromalife
