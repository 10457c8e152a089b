#pragma once

#include "core/analysis/cells/Cells.h"

#include <array>
#include <limits>
#include <span>

// Visits the three by three blocks around a list of places, for rules of range 1.
namespace chromalife::analysis {

constexpr std::array<Point, 9> blockOffsets{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// A place with at least one live cell in the three by three block around it.
struct Site {
    Point place;
    Surroundings surroundings = 0;
    std::array<std::size_t, 3> rowEnds{}; ///< For each row of the block, the index after its last live cell.
    std::span<const std::size_t> origins; ///< See Halo; empty where the indexes need no translation.

    /// Calls `visit(bit, index)` for each live cell of the block, with its index in the scanned cells.
    template <typename Visit>
    void forEachCell(Visit visit) const {
        for (int row = 0; row < 3; ++row) {
            std::size_t index = rowEnds[row];
            for (Surroundings rest = surroundings & 0b111'000'000U >> (3 * row); rest != 0; rest &= rest - 1) {
                --index;
                visit(rest & (0 - rest), origins.empty() ? index : origins[index]);
            }
        }
    }
};

/// Some cells, together with the images of them that a wrapped grid shows just beyond its edges.
struct Halo {
    Halo(std::span<const Point> inside, const Grid& grid);

    std::vector<Point> cells;
    std::vector<std::size_t> origins; ///< For each of `cells`, the index of the cell inside that it shows.
};

/// Visits the sites of `site`'s row. The three rows of cells around it begin at the first three `starts`.
template <typename Visit>
void scanRow(std::span<const Point> cells, const std::array<std::size_t, 4>& starts, Site site, Visit& visit) {
    constexpr Coordinate none = std::numeric_limits<Coordinate>::max();
    site.rowEnds = {starts[0], starts[1], starts[2]};
    const auto nextX = [&](int row) { return site.rowEnds[row] < starts[row + 1] ? cells[site.rowEnds[row]].x : none; };
    for (;; ++site.place.x) {
        site.surroundings = site.surroundings << 1 & 0b110'110'110U;
        if (site.surroundings == 0) {
            const Coordinate nearest = std::min({nextX(0), nextX(1), nextX(2)});
            if (nearest == none) {
                return;
            }
            site.place.x = nearest - 1;
        }
        for (int row = 0; row < 3; ++row) {
            const unsigned isAlive = nextX(row) == site.place.x + 1 ? 1 : 0;
            site.surroundings |= isAlive << (6 - 3 * row);
            site.rowEnds[row] += isAlive;
        }
        visit(site);
    }
}

template <typename Visit>
void scanPlane(std::span<const Point> cells, std::span<const std::size_t> origins, Visit visit) {
    Coordinate y = std::numeric_limits<Coordinate>::min();
    for (std::size_t first = 0; first < cells.size(); ++y) {
        y = std::max(y, cells[first].y - 1);
        std::array<std::size_t, 4> starts{first};
        for (int row = 0; row < 3; ++row) {
            std::size_t end = starts[row];
            while (end < cells.size() && cells[end].y == y - 1 + row) {
                ++end;
            }
            starts[row + 1] = end;
        }
        scanRow(cells, starts, Site{{0, y}, 0, {}, origins}, visit);
        first = starts[1];
    }
}

/// Calls `visit(site)` for each site within the grid, in reading order.
template <typename Visit>
void forEachSite(std::span<const Point> cells, const Grid& grid, Visit visit) {
    const auto visitInside = [&, area = grid.area()](const Site& site) {
        if (area.contains(site.place)) {
            visit(site);
        }
    };
    if (grid.edges == Edges::Dead) {
        scanPlane(cells, {}, visitInside);
    } else {
        const Halo halo{cells, grid};
        scanPlane(halo.cells, halo.origins, visitInside);
    }
}

} // namespace chromalife::analysis
