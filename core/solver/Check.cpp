#include "core/solver/Check.h"

#include "core/analysis/cells/Cells.h"
#include "core/analysis/objects/Separation.h"
#include "core/engine/Engine.h"
#include "core/rules/Conversion.h"
#include "core/solver/Space.h"

#include <unordered_set>

namespace chromalife::solver {
namespace {

std::vector<Point> placesOf(const Board& board) {
    std::vector<Point> places;
    board.forEachCell([&](Point place, Color /*color*/) { places.push_back(place); });
    return places;
}

/// Whether `places`, moved on the grid, are just the cells of `board`.
bool landsOn(const std::vector<Point>& places, Point offset, const Board& board, const Grid& grid) {
    std::unordered_set<Point> hit;
    return board.population() == places.size() && std::ranges::all_of(places, [&](Point place) {
               const std::optional<Point> cell = cellAt(grid, place + offset);
               return cell && board.contains(*cell) && hit.insert(*cell).second;
           });
}

bool meetsConstraints(const Problem& problem, int generation, const Board& cells) {
    const std::vector<Point> box = placesIn(problem.grid, problem.box);
    const auto isAlive = [&](Point place) { return cells.contains(place); };
    const auto mustBeDead = [&](Point place) { return problem.constraintAt(generation, place) == Constraint::Dead; };
    const bool maySpread = problem.goal == Goal::Predecessor && generation > 0;
    return (maySpread || static_cast<Population>(std::ranges::count_if(box, isAlive)) == cells.population()) &&
           std::ranges::all_of(problem.placesAliveAt(generation), isAlive) &&
           std::ranges::none_of(placesOf(cells), mustBeDead);
}

bool hasSymmetry(const Problem& problem, const Board& cells) {
    const Grid grid = effectiveGrid(problem);
    const auto isAlive = [&](Point place) {
        const std::optional<Point> cell = cellAt(grid, place);
        return cell && cells.contains(*cell);
    };
    const std::vector<Point> box = placesIn({}, reducedBox(problem.grid, problem.box));
    return std::ranges::all_of(orientationsOf(problem.symmetry), [&](Orientation way) {
        return std::ranges::all_of(box, [&](Point place) {
            return isAlive(place) == isAlive(imageOf(place, way, problem.box, problem.symmetry));
        });
    });
}

bool hasExactPeriod(const Problem& problem, const std::vector<Board>& generations) {
    const std::vector<Point> start = placesOf(generations.front());
    const auto repeats = [&](const std::pair<int, Point>& after) {
        return landsOn(start, after.second, generations[after.first], effectiveGrid(problem));
    };
    return repeats({problem.generations, problem.move}) && std::ranges::none_of(forbiddenRepeats(problem), repeats);
}

} // namespace

std::vector<Board> generationsOf(const Problem& problem, const Board& pattern) {
    std::vector<Board> generations{liveCells(pattern, problem.rule)};
    const std::unique_ptr<Engine> engine = makeEngine({.kind = EngineKind::Tiles, .threads = 1});
    const bool isBetweenDeadEdges = problem.grid.edges == Edges::Dead;
    engine->load(
        {generations.front(), problem.rule.base(), isBetweenDeadEdges ? effectiveGrid(problem) : problem.grid});
    for (int generation = 1; generation <= problem.generations; ++generation) {
        engine->advanceTo(Generation{generation});
        generations.push_back(engine->world().board);
    }
    return generations;
}

bool isSolution(const Problem& problem, const Board& pattern) {
    const std::vector<Board> generations = generationsOf(problem, pattern);
    for (int generation = 0; generation <= problem.lastGeneration(); ++generation) {
        if (!meetsConstraints(problem, generation, generations[generation])) {
            return false;
        }
    }
    return !generations.front().isEmpty() && hasSymmetry(problem, generations.front()) &&
           (problem.goal == Goal::Predecessor || hasExactPeriod(problem, generations));
}

KnownShapes::KnownShapes(const Problem& problem, const std::vector<Board>& patterns) : m_grid(problem.grid) {
    for (const Board& pattern : patterns) {
        std::vector<Board> phases = generationsOf(problem, pattern);
        phases.resize(problem.goal == Goal::Predecessor ? 1 : problem.generations);
        for (const Board& phase : phases) {
            // A quarter turn on a torus that is not square depends on where it is cut open.
            const analysis::Cells cells = analysis::sorted({placesOf(phase)});
            m_shapes.push_back(cells.places);
            if (const analysis::Cells whole = analysis::unwrapped(cells, m_grid); whole != cells) {
                m_shapes.push_back(whole.places);
            }
        }
    }
}

bool KnownShapes::containsPartOf(const Problem& problem, const Board& spaceship) const {
    constexpr int mostRounds = 8;
    if (m_shapes.empty() || problem.move == Point{}) {
        return false;
    }
    analysis::Stepper stepper{problem.rule.base()};
    const World world{spaceship, stepper.rule(), effectiveGrid(problem)};
    const auto parts = analysis::separated(world, problem.generations, mostRounds, stepper, {});
    return parts && std::ranges::any_of(parts->objects, [&](const analysis::PlacedObject& part) {
               return contains(analysis::toBoard(part.cycle->cells), part.cycle->grid);
           });
}

bool KnownShapes::contains(const Board& pattern, const Grid& grid) const {
    const std::vector<Point> places = placesOf(pattern);
    for (const std::vector<Point>& shape : m_shapes) {
        if (shape.size() != places.size()) {
            continue;
        }
        for (const Orientation way : Orientation::all()) {
            std::vector<Point> turned(shape.size());
            std::ranges::transform(shape, turned.begin(),
                                   [&](Point place) { return way.applyToOffset(place - shape.front()); });
            if (std::ranges::any_of(places, [&](Point first) { return landsOn(turned, first, pattern, grid); })) {
                return true;
            }
        }
    }
    return false;
}

} // namespace chromalife::solver
