#pragma once

#include "core/board/Board.h"
#include "core/board/Node.h"
#include "core/rules/Grid.h"

#include <optional>
#include <unordered_map>

namespace chromalife {

/// How near two cells must be to hang together.
enum class Reach {
    Sides,
    Touching,    ///< By a side or a corner.
    Interacting, ///< Also across one dead cell, as the parts of a spaceship or a pulsar do.
};

/// Finds connected regions, a row of a tile at a time. Each cell is handed out only once.
class RegionFinder {
public:
    /// `openCells` gives the cells that regions are made of, for the tile with this corner. Cells that touch
    /// across the joined edges of `grid` hang together too.
    RegionFinder(std::function<Tile::Rows(Point corner)> openCells, Reach reach, const Grid& grid = {})
        : m_openCells(std::move(openCells)), m_reach(reach), m_grid(grid) {}

    /// The region around `start` in white, which is empty if that cell is not open or was already taken. Nothing
    /// if the region leaves `bounds` or is beyond the edit limit.
    std::optional<Board> take(Point start, const Rect& bounds = Rect::universe());
    bool hasLeftBounds() const { return m_hasLeftBounds; }

    /// The cells of a tile that have not been taken.
    Tile::Rows& remaining(Point corner);

private:
    /// Cells of one row of one tile.
    struct Front {
        Point first;
        Tile::Row cells;
    };

    void push(Point first, Tile::Row cells);
    void pushCell(Point cell);
    void pushNeighbors(const Front& front);
    void pushAcrossEdges(const Front& front);

    std::function<Tile::Rows(Point)> m_openCells;
    Reach m_reach;
    Grid m_grid;
    std::unordered_map<Point, Tile::Rows> m_remaining;
    std::vector<Front> m_fronts;
    bool m_hasLeftBounds = false;
};

} // namespace chromalife
