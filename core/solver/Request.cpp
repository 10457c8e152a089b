#include "core/solver/Request.h"

#include "core/board/Combine.h"
#include "core/edit/Painting.h"
#include "core/edit/Wrapping.h"
#include "core/rules/Conversion.h"
#include "core/solver/Check.h"
#include "core/solver/Space.h"

namespace chromalife::solver {
namespace {

constexpr Coordinate usualSide = 10;
constexpr Coordinate longestFilledInSide = 64;
/// Cells farther apart than this have no neighbor in common.
constexpr Coordinate touchingDistance = 2;

Rect boxAround(Point middle, Coordinate width, Coordinate height) {
    return Rect::ofSize(middle - Point{width / 2, height / 2}, width, height);
}

/// The places that a box covers, which may reach across the edges of a torus.
Board placesCovered(const Grid& grid, const Rect& box) {
    const Rect area = grid.area();
    const Rect reduced = reducedBox(grid, box);
    const Point corner = reduced.isEmpty() ? Point{} : *cellAt(grid, reduced.topLeft());
    const Rect near = reduced.translated(corner - reduced.topLeft());
    return area.contains(near) ? Board::filled(near) : wrapped(Board::filled(near), grid);
}

/// The nearest to `middle` that touches no cell, or else the one around it.
Rect emptyBoxNear(const World& world, Point middle) {
    constexpr Coordinate spacing = 4;
    constexpr Coordinate mostRings = 12;
    const Rect area = world.grid.area();
    const Coordinate width = std::min(usualSide, area.width());
    const Coordinate height = std::min(usualSide, area.height());
    const auto boxAt = [&](Point place) {
        const Point corner = boxAround(place, width, height).topLeft();
        return Rect::ofSize({std::clamp(corner.x, area.left, area.right - width + 1),
                             std::clamp(corner.y, area.top, area.bottom - height + 1)},
                            width, height);
    };
    const Board near = within(world.board, boxAt(middle).grown(spacing * mostRings + touchingDistance));
    const Board obstacles = withoutMarks(near, world.rule);
    for (Coordinate ring = 0; ring <= mostRings; ++ring) {
        for (Coordinate y = -ring; y <= ring; ++y) {
            for (Coordinate x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
                const Rect box = boxAt(boxAt(middle).center() + Point{spacing * x, spacing * y});
                if (within(obstacles, box.grown(touchingDistance)).isEmpty()) {
                    return box;
                }
            }
        }
    }
    return boxAt(middle);
}

/// In all states.
Board regionCells(const Request& request) {
    if (request.goal == Goal::Periodic) {
        const Board covered = within(request.world.board, placesCovered(request.world.grid, request.box));
        return within(covered, request.region.value_or(Board{}));
    }
    return request.region ? within(request.world.board, *request.region) : request.world.board;
}

/// Without the places to avoid and the painted ones.
Problem bareProblemOf(const Request& request) {
    const World& world = request.world;
    Problem problem{.rule = world.rule,
                    .grid = world.grid,
                    .box = request.box,
                    .generations = request.generations,
                    .move = request.move};
    if (request.goal != Goal::Periodic) {
        const auto make = request.goal == Goal::Completion ? completionOf : predecessorOf;
        problem = make(world.withBoard(regionCells(request)), request.generations, request.margin);
    }
    problem.symmetry = request.symmetry;
    return problem;
}

/// The board's other live cells and walls within `reach` of the box.
Board otherCellsNear(const Request& request, const Rect& box, Coordinate reach) {
    const Board near = within(request.world.board, placesCovered(request.world.grid, box.grown(reach)));
    return withoutMarks(without(near, regionCells(request)), request.world.rule);
}

Board placesTouching(const Board& cells, const Grid& grid) {
    Board places = inOneColor(cells);
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
        for (Coordinate distance = 0; distance < touchingDistance; ++distance) {
            places = overlaid(places, overlaid(translated(places, step), translated(places, -step)));
        }
    }
    return wrapped(places, grid);
}

} // namespace

Request usualRequest(Goal goal, const World& world, const Board& selection, Point middle) {
    Request request{.goal = goal, .world = world};
    if (goal == Goal::Periodic) {
        // Those of Life's glider.
        request.generations = 4;
        request.move = {1, 1};
        request.box = selection.isEmpty() ? emptyBoxNear(world, middle) : Rect{};
    }
    return selection.isEmpty() ? request : withRegion(request, selection);
}

Request withRegion(Request request, const Board& region) {
    request.region = region;
    if (request.goal == Goal::Periodic) {
        const Rect bounds = smallestBoxOf(region, request.world.grid);
        request.box = boxAround(bounds.center(), std::min(bounds.width(), longestFilledInSide),
                                std::min(bounds.height(), longestFilledInSide));
    }
    return request;
}

Request withWorld(Request request, const World& world) {
    if (request.region && request.goal != Goal::Periodic) {
        if (const Problem before = bareProblemOf(request); !refusalOf(before)) {
            const Board drawn = without(within(world.board, placesOpenTo(before, 0)), request.world.board);
            request.region = overlaid(*request.region, inOneColor(drawn));
        }
    }
    request.world = world;
    return request;
}

std::optional<Request> widened(const Request& request) {
    Request wider = request;
    if (request.goal == Goal::Periodic) {
        wider.box = request.box.grown(1);
    } else {
        wider.margin = std::min(widestMargin, request.margin + std::max(2, request.margin / 2));
    }
    const Problem before = bareProblemOf(request);
    const Problem after = bareProblemOf(wider);
    const bool isWider = !refusalOf(before) && !refusalOf(after) && placesOpenTo(after, 0) != placesOpenTo(before, 0);
    return isWider ? std::optional{wider} : std::nullopt;
}

Problem problemOf(const Request& request) {
    Problem problem = bareProblemOf(request);
    if (refusalOf(problem)) {
        return problem;
    }
    const int last = problem.lastGeneration();
    const Coordinate spread = problem.goal == Goal::Predecessor ? last : 0;
    const Board others = otherCellsNear(request, problem.box, spread + touchingDistance);
    problem.avoided = within(placesTouching(others, problem.grid), placesOpenTo(problem, last));
    for (const auto& [number, cells] : request.painted) {
        const int generation = number - request.firstGeneration();
        if (generation < 0 || generation > last) {
            continue;
        }
        const Board open = placesOpenTo(problem, generation);
        for (const auto& [place, constraint] : cells) {
            if (open.contains(place)) {
                problem.painted.resize(generation + 1);
                problem.painted.back()[place] = constraint;
            }
        }
    }
    return problem;
}

Board placesOpenTo(const Problem& problem, int generation) {
    return placesCovered(problem.grid, problem.boxAt(generation));
}

Board replacedCells(const Request& request) {
    return cellsAlive(regionCells(request), request.world.rule);
}

Board boardWith(const Request& request, const Board& pattern) {
    return overlaid(without(request.world.board, replacedCells(request)), pattern);
}

bool isDisturbed(const Request& request, const Board& pattern) {
    const Problem problem = bareProblemOf(request);
    const Board others = otherCellsNear(request, problem.box, 2 * request.generations + touchingDistance);
    if (others.isEmpty()) {
        return false;
    }
    // As a predecessor's, whose cells are not kept from the edges of a grid.
    const Problem run{.goal = Goal::Predecessor,
                      .rule = problem.rule,
                      .grid = problem.grid,
                      .box = problem.box.grown(2 * request.generations + touchingDistance),
                      .generations = request.generations};
    const auto endOf = [&](const Board& cells) { return inOneColor(generationsOf(run, cells).back()); };
    return endOf(overlaid(others, pattern)) != overlaid(endOf(others), endOf(pattern));
}

} // namespace chromalife::solver
