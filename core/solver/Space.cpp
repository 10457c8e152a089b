#include "core/solver/Space.h"

#include "core/analysis/cells/Cells.h"

#include <unordered_set>

namespace chromalife::solver {
namespace {

/// How many times an axis of this size has been crossed, rounded down.
Coordinate crossings(Coordinate distance, Coordinate size) {
    return size == 0 ? 0 : distance / size - (distance % size < 0 ? 1 : 0);
}

} // namespace

std::optional<Point> cellAt(const Grid& grid, Point place) {
    const Rect area = grid.area();
    if (area.contains(place)) {
        return place;
    }
    if (grid.edges == Edges::Dead) {
        return std::nullopt;
    }
    const auto turns = [&](Point from) {
        return Point{crossings(from.x + grid.width / 2, grid.width), crossings(from.y + grid.height / 2, grid.height)};
    };
    const Point shifted = place + Point{turns(place).y * grid.shift.x, turns(place).x * grid.shift.y};
    return shifted - Point{turns(shifted).x * grid.width, turns(shifted).y * grid.height};
}

Rect smallestBoxOf(const Board& cells, const Grid& grid) {
    if (grid.edges != Edges::Torus || cells.population() > mostCells) {
        return cells.bounds();
    }
    // A shifted edge is crossed first, since that moves the cells along the other axis.
    const Grid shifted = Grid::torus(grid.shift.y != 0 ? grid.width : 0, grid.shift.x != 0 ? grid.height : 0);
    const Grid plain = Grid::torus(grid.width - shifted.width, grid.height - shifted.height);
    analysis::Cells whole = analysis::unwrapped(analysis::cellsOf({cells}), shifted);
    for (Point& place : whole.places) {
        place = grid.area().contains(place) ? place : place - grid.shift;
    }
    return analysis::boundsOf(analysis::unwrapped(analysis::wrapped(std::move(whole), plain), plain));
}

Rect reducedBox(const Grid& grid, const Rect& box) {
    if (grid.edges == Edges::Dead || box.isEmpty()) {
        return box.intersected(grid.area());
    }
    const bool isFullWidth = grid.width != 0 && box.width() >= grid.width;
    const bool isFullHeight = grid.height != 0 && box.height() >= grid.height;
    // Beyond a shifted edge lie other cells than before it, unless the box spans that whole edge.
    return Rect::ofSize(box.topLeft(), isFullWidth && (grid.shift.y == 0 || isFullHeight) ? grid.width : box.width(),
                        isFullHeight && (grid.shift.x == 0 || isFullWidth) ? grid.height : box.height());
}

std::vector<Point> placesIn(const Grid& grid, const Rect& box) {
    const Rect reduced = reducedBox(grid, box);
    const bool mayOverlap = grid.shift != Point{};
    std::unordered_set<Point> seen;
    std::vector<Point> places;
    for (Coordinate y = reduced.top; y <= reduced.bottom; ++y) {
        for (Coordinate x = reduced.left; x <= reduced.right; ++x) {
            const Point place = *cellAt(grid, {x, y});
            if (!mayOverlap || seen.insert(place).second) {
                places.push_back(place);
            }
        }
    }
    return places;
}

Grid effectiveGrid(const Problem& problem) {
    const Coordinate reach = problem.goal == Goal::Predecessor
                                 ? problem.generations
                                 : 1 + std::max(std::abs(problem.move.x), std::abs(problem.move.y));
    const bool isOpen = problem.grid.area().contains(problem.box.grown(reach)) ||
                        (problem.grid.edges == Edges::Dead && problem.move != Point{});
    return isOpen ? Grid{} : problem.grid;
}

Point imageOf(Point place, Orientation orientation, const Rect& box, Symmetry symmetry) {
    const Pivot pivot = Pivot::middleOf(box.translated(-box.topLeft())).suitedTo(swapsAxes(symmetry));
    return orientation.apply(place - box.topLeft()) + offsetAbout(pivot, orientation) + box.topLeft();
}

std::vector<std::pair<int, Point>> forbiddenRepeats(const Problem& problem) {
    std::vector<std::pair<int, Point>> repeats;
    const int period = problem.generations;
    int unfactored = period;
    for (int prime = 2; prime <= unfactored; ++prime) {
        if (unfactored % prime == 0 && problem.move.x % prime == 0 && problem.move.y % prime == 0) {
            repeats.emplace_back(period / prime, Point{problem.move.x / prime, problem.move.y / prime});
        }
        while (unfactored % prime == 0) {
            unfactored /= prime;
        }
    }
    // A ring around a torus can equal itself moved, and is still no spaceship.
    if (problem.move != Point{} && !effectiveGrid(problem).isUnbounded()) {
        for (int generations = 1; generations <= period; ++generations) {
            repeats.emplace_back(generations, Point{});
        }
    }
    return repeats;
}

} // namespace chromalife::solver
