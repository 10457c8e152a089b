#include "core/analysis/report/Statistics.h"

#include "core/analysis/cells/Simplified.h"
#include "core/analysis/cells/Stepper.h"
#include "core/board/BoardBuilder.h"
#include "core/board/Combine.h"

namespace chromalife {
namespace {

using namespace analysis;

Cells withoutWalls(const Cells& cells, const Rule& rule) {
    if (!rule.hasMarks()) {
        return cells;
    }
    Cells live;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (cells.stateAt(index) == CellState::Alive) {
            live.places.push_back(cells.places[index]);
        }
    }
    return live;
}

/// Adds them to `places`, and returns their number.
std::int64_t addChanges(const Cells& before, const Cells& after, BoardBuilder& places) {
    // Where both have a cell, these two differ just if its state does.
    const Cells preferringBefore = united(before, after);
    const Cells preferringAfter = united(after, before);
    std::int64_t count = 0;
    for (std::size_t index = 0; index < preferringBefore.size(); ++index) {
        const Point place = preferringBefore.places[index];
        const auto has = [&](const Cells& cells) {
            return std::ranges::binary_search(cells.places, place, ReadingOrder{});
        };
        if (preferringBefore.stateAt(index) != preferringAfter.stateAt(index) || has(before) != has(after)) {
            places.set(place);
            ++count;
        }
    }
    return count;
}

} // namespace

std::optional<ObjectStatistics> statisticsOf(const World& world, const Analysis& found, const Job& job) {
    constexpr Population maxCellSteps = 2'000'000;
    if (!isObject(found.behavior)) {
        return std::nullopt;
    }
    const Motion motion = *found.motion;
    const World simple = simplified(world);
    if (simple.board.population() > maxCellSteps / motion.period) {
        return std::nullopt;
    }
    const World start = motion.travels() ? onOpenPlane(simple) : simple;
    Stepper stepper{start.rule};
    Cells all = cellsOf(start);
    const Cells first = withoutWalls(all, start.rule);
    const auto shapeOf = [&](const Cells& cells) {
        return stepper.normalized(unwrapped(cells, start.grid), start.grid);
    };
    std::vector<Cells> images;
    for (const Symmetry& symmetry : stepper.symmetries()) {
        images.push_back(stepper.normalized(turned(shapeOf(first), symmetry)));
    }

    ObjectStatistics result{.mod = motion.period, .leastPopulation = first.size()};
    BoardBuilder rotor;
    std::int64_t changes = 0;
    Rect box;
    Cells before = first;
    for (Steps age = 1; age <= motion.period && !job.isCanceled(); ++age) {
        all = stepper.stepped(all, start.grid);
        Cells now = withoutWalls(all, start.rule);
        changes += addChanges(before, now, rotor);
        if (age < result.mod && now.size() == first.size() && std::ranges::find(images, shapeOf(now)) != images.end()) {
            result.mod = age;
        }
        result.leastPopulation = std::min<Population>(result.leastPopulation, now.size());
        result.greatestPopulation = std::max<Population>(result.greatestPopulation, now.size());
        box = motion.travels() ? boundsOf(now) : box.united(boundsOf(now));
        result.width = std::max(result.width, box.width());
        result.height = std::max(result.height, box.height());
        before = std::move(now);
    }
    result.heat = static_cast<double>(changes) / static_cast<double>(motion.period);
    if (!motion.travels()) {
        result.rotor = rotor.build();
        result.stator = without(toBoard(first), result.rotor);
        const auto changing = static_cast<double>(result.rotor.population());
        result.volatility = changing / std::max(1.0, changing + static_cast<double>(result.stator.population()));
    }
    return job.isCanceled() ? std::nullopt : std::optional{std::move(result)};
}

} // namespace chromalife
