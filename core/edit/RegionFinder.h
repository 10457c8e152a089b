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

/// Finds connected regions, tile by tile and a whole row of a tile at a time. Each cell is handed out only once.
class RegionFinder {
public:
    /// `openCells` gives the cells that regions are made of, for the tile with this corner. Cells that touch
    /// across the joined edges of `grid` hang together too.
    RegionFinder(std::function<Tile::Rows(Point corner)> openCells, Reach reach, const Grid& grid = {})
        : m_openCells(std::move(openCells)), m_reach(reach), m_grid(grid) {}

    /// The region around `start` in white, which is empty if that cell is not open or was already taken. Nothing
    /// if the region leaves `bounds` or is beyond the edit limit, and then no further region can be taken.
    std::optional<Board> take(Point start, const Rect& bounds = Rect::universe());
    bool hasLeftBounds() const { return m_hasLeftBounds; }

    /// The cells of a tile that have not been taken.
    const Tile::Rows& remaining(Point corner) { return tileAt(corner).open; }

private:
    struct SearchedTile {
        Point corner;
        Tile::Rows open;
        Tile::Rows seeds{};       ///< Cells of the region whose neighbors have not been looked at.
        Tile::Rows taken{};       ///< The other cells of the region.
        Tile::Row seededRows = 0; ///< Bit y stands for row y.
        bool isWaiting = false;
        bool isInRegion = false;
        std::array<SearchedTile*, 9> around{}; ///< In reading order, as far as they have been needed.
    };

    SearchedTile& tileAt(Point corner);
    /// False if the region leaves `bounds` there.
    bool search(SearchedTile& tile, const Rect& bounds);
    /// `across` is -1, 0 or 1 tiles, and `y` may lie in the tile above or below.
    void seed(SearchedTile& from, int across, int y, Tile::Row cells);
    void seedCell(Point cell);
    void seedNeighbors(SearchedTile& tile, int y, Tile::Row cells);
    void seedAcrossEdges(Point first, Tile::Row cells);

    std::function<Tile::Rows(Point)> m_openCells;
    Reach m_reach;
    Grid m_grid;
    std::unordered_map<Point, SearchedTile> m_tiles;
    std::vector<SearchedTile*> m_waiting;
    bool m_hasLeftBounds = false;
};

} // namespace chromalife
