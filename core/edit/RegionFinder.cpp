#include "core/edit/RegionFinder.h"

#include "core/base/Interruption.h"
#include "core/edit/Limits.h"

#include <span>
#include <utility>

namespace chromalife {
namespace {

Tile::Row widened(Tile::Row cells, int distance) {
    for (; distance > 0; --distance) {
        cells |= cells << 1 | cells >> 1;
    }
    return cells;
}

/// The cells of a row that hang together with `seeds`, which are among them.
Tile::Row joinedInRow(Tile::Row seeds, Tile::Row cells, Reach reach) {
    const Tile::Row path = reach == Reach::Interacting ? cells | (cells << 1 & cells >> 1) : cells;
    // A carry runs up the path from each seed. Downward, each round goes twice as far as the one before.
    Tile::Row found = seeds | (((seeds + path) ^ path) & path);
    Tile::Row clear = path;
    for (int distance = 1; distance < Tile::size; distance *= 2) {
        found |= found >> distance & clear;
        clear &= clear >> distance;
    }
    return found & cells;
}

} // namespace

RegionFinder::SearchedTile& RegionFinder::tileAt(Point corner) {
    auto known = m_tiles.find(corner);
    if (known == m_tiles.end()) {
        known = m_tiles.emplace(corner, SearchedTile{corner, m_openCells(corner)}).first;
    }
    return known->second;
}

std::optional<Board> RegionFinder::take(Point start, const Rect& bounds) {
    std::vector<SearchedTile*> region;
    seedCell(start);
    // The newest tile goes first, which soon finds the way out of a region that is not enclosed.
    while (!m_waiting.empty()) {
        interruptionPoint();
        SearchedTile& tile = *m_waiting.back();
        m_waiting.pop_back();
        if (!std::exchange(tile.isInRegion, true)) {
            region.push_back(&tile);
        }
        m_hasLeftBounds = !search(tile, bounds);
        if (m_hasLeftBounds || region.size() > editTileLimit) {
            return std::nullopt;
        }
    }
    std::vector<PlacedLeaf> leaves;
    leaves.reserve(region.size());
    for (SearchedTile* tile : region) {
        leaves.push_back({tile->corner, Node::leaf({std::exchange(tile->taken, {}), Color::white()})});
        tile->isInRegion = false;
    }
    return Board::fromLeaves(std::move(leaves));
}

bool RegionFinder::search(SearchedTile& tile, const Rect& bounds) {
    const Rect square = nodeSquare(tile.corner, Tile::level);
    const bool isAtJoinedEdge = m_grid.edges != Edges::Dead && !m_grid.area().contains(square.grown(1));
    const bool isAtBorder = isAtJoinedEdge || !bounds.contains(square);
    // Going round the rows lets the seeds of each gather before it is looked at again.
    for (int y = 0; tile.seededRows != 0;) {
        y = (y + std::countr_zero(std::rotr(tile.seededRows, y))) % Tile::size;
        tile.seededRows &= ~bitSpan(y, 1);
        const Tile::Row seeds = std::exchange(tile.seeds[y], 0);
        const Tile::Row found = joinedInRow(seeds, seeds | tile.open[y], m_reach);
        tile.open[y] &= ~found;
        tile.taken[y] |= found;
        if (isAtBorder) {
            const Point first = tile.corner + Point{0, y};
            const Rect span{first.x + std::countr_zero(found), first.y, square.right - std::countl_zero(found),
                            first.y};
            if (!bounds.contains(span)) {
                return false;
            }
            if (isAtJoinedEdge && !m_grid.area().contains(span.grown(1))) {
                seedAcrossEdges(first, found);
            }
        }
        seedNeighbors(tile, y, found);
    }
    tile.isWaiting = false;
    return true;
}

inline void RegionFinder::seed(SearchedTile& from, int across, int y, Tile::Row cells) {
    if (cells == 0) {
        return;
    }
    const int down = y >> Tile::level;
    SearchedTile*& tile = from.around[3 * down + across + 4];
    if (!tile) {
        tile = &tileAt(from.corner + Point{across * Tile::size, down * Tile::size});
    }
    const int row = y - down * Tile::size;
    const Tile::Row fresh = cells & tile->open[row];
    tile->open[row] &= ~fresh;
    tile->seeds[row] |= fresh;
    tile->seededRows |= static_cast<Tile::Row>(fresh != 0) << row;
    if (!tile->isWaiting && fresh != 0) {
        tile->isWaiting = true;
        m_waiting.push_back(tile);
    }
}

void RegionFinder::seedCell(Point cell) {
    const Point offset = cell - tileCorner(cell);
    seed(tileAt(tileCorner(cell)), 0, static_cast<int>(offset.y), bitSpan(static_cast<int>(offset.x), 1));
}

void RegionFinder::seedNeighbors(SearchedTile& tile, int y, Tile::Row cells) {
    const int distance = m_reach == Reach::Interacting ? 2 : 1;
    const Tile::Row inTile = m_reach == Reach::Sides ? cells : widened(cells, distance);
    for (int dy = 1; dy <= distance; ++dy) {
        seed(tile, 0, y - dy, inTile);
        seed(tile, 0, y + dy, inTile);
    }
    const Tile::Row toLeft = widened(cells << (Tile::size - 1), distance - 1) | cells << (Tile::size - distance);
    const Tile::Row toRight = widened(cells >> (Tile::size - 1), distance - 1) | cells >> (Tile::size - distance);
    const int rowsBeside = m_reach == Reach::Sides ? 0 : distance;
    for (int dy = -rowsBeside; dy <= rowsBeside && (toLeft | toRight) != 0; ++dy) {
        seed(tile, -1, y + dy, toLeft);
        seed(tile, 1, y + dy, toRight);
    }
}

void RegionFinder::seedAcrossEdges(Point first, Tile::Row cells) {
    constexpr std::array<Point, 8> sidesThenCorners{
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    const auto steps = std::span{sidesThenCorners}.first(m_reach == Reach::Sides ? 4 : 8);
    const Rect area = m_grid.area();
    for (Tile::Row rest = cells; rest != 0; rest &= rest - 1) {
        for (const Point step : steps) {
            const Point place = first + Point{std::countr_zero(rest), 0} + step;
            if (const std::optional<Point> seen = area.contains(place) ? std::nullopt : m_grid.cellSeenAt(place)) {
                seedCell(*seen);
            }
        }
    }
}

} // namespace chromalife
