#include "core/edit/RegionFinder.h"

#include "core/edit/Limits.h"

#include <span>

namespace chromalife {
namespace {

Tile::Row widened(Tile::Row cells, int distance) {
    for (; distance > 0; --distance) {
        cells |= cells << 1 | cells >> 1;
    }
    return cells;
}

int distanceOf(Reach reach) {
    return reach == Reach::Interacting ? 2 : 1;
}

} // namespace

Tile::Rows& RegionFinder::remaining(Point corner) {
    const auto known = m_remaining.find(corner);
    return (known != m_remaining.end() ? known : m_remaining.emplace(corner, m_openCells(corner)).first)->second;
}

std::optional<Board> RegionFinder::take(Point start, const Rect& bounds) {
    std::unordered_map<Point, Tile::Rows> taken;
    m_fronts.clear();
    pushCell(start);
    while (!m_fronts.empty()) {
        const Front front = m_fronts.back();
        m_fronts.pop_back();
        const Rect span{front.first.x + std::countr_zero(front.cells), front.first.y,
                        front.first.x + (Tile::size - 1 - std::countl_zero(front.cells)), front.first.y};
        m_hasLeftBounds = !bounds.contains(span);
        if (m_hasLeftBounds || taken.size() > editTileLimit) {
            return std::nullopt;
        }
        const Point corner = tileCorner(front.first);
        taken[corner][front.first.y - corner.y] |= front.cells;
        pushNeighbors(front);
        if (m_grid.edges != Edges::Dead && !m_grid.area().contains(span.grown(1))) {
            pushAcrossEdges(front);
        }
    }
    std::vector<PlacedLeaf> leaves;
    leaves.reserve(taken.size());
    for (const auto& [corner, rows] : taken) {
        leaves.push_back({corner, Node::leaf({rows, Color::white()})});
    }
    return Board::fromLeaves(std::move(leaves));
}

void RegionFinder::push(Point first, Tile::Row cells) {
    if (cells == 0) {
        return;
    }
    const Point corner = tileCorner(first);
    Tile::Row& open = remaining(corner)[first.y - corner.y];
    Tile::Row found = 0;
    for (Tile::Row more = cells & open; more != found; more = widened(found, distanceOf(m_reach)) & open) {
        found = more;
    }
    if (found != 0) {
        open &= ~found;
        m_fronts.push_back({first, found});
    }
}

void RegionFinder::pushCell(Point cell) {
    const Coordinate left = tileCorner(cell).x;
    push({left, cell.y}, Tile::Row{1} << (cell.x - left));
}

void RegionFinder::pushNeighbors(const Front& front) {
    const int distance = distanceOf(m_reach);
    for (int dy = -distance; dy <= distance; ++dy) {
        const int sideways = m_reach == Reach::Sides && dy != 0 ? 0 : distance;
        const Point first = front.first + Point{0, dy};
        push(first, widened(front.cells, sideways));
        if (sideways > 0) {
            push(first - Point{Tile::size, 0},
                 widened(front.cells << (Tile::size - 1), sideways - 1) | front.cells << (Tile::size - sideways));
            push(first + Point{Tile::size, 0},
                 widened(front.cells >> (Tile::size - 1), sideways - 1) | front.cells >> (Tile::size - sideways));
        }
    }
}

void RegionFinder::pushAcrossEdges(const Front& front) {
    constexpr std::array<Point, 8> sidesThenCorners{
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    const auto steps = std::span{sidesThenCorners}.first(m_reach == Reach::Sides ? 4 : 8);
    const Rect area = m_grid.area();
    for (Tile::Row rest = front.cells; rest != 0; rest &= rest - 1) {
        for (const Point step : steps) {
            const Point place = front.first + Point{std::countr_zero(rest), 0} + step;
            if (const std::optional<Point> seen = area.contains(place) ? std::nullopt : m_grid.cellSeenAt(place)) {
                pushCell(*seen);
            }
        }
    }
}

} // namespace chromalife
