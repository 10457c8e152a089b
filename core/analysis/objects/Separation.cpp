#include "core/analysis/objects/Separation.h"

#include "core/analysis/objects/CellGroups.h"

#include <cmath>

namespace chromalife::analysis {
namespace {

bool fitsIn(const PlacedObject& object, const Rect& area) {
    const MovingBox& box = object.cycle->box;
    const auto cell = [](double value) { return static_cast<Coordinate>(value); };
    return area.contains(Rect{cell(std::floor(box.left)), cell(std::floor(box.top)), cell(std::ceil(box.right)),
                              cell(std::ceil(box.bottom))}
                             .translated(object.offset));
}

std::optional<std::vector<PlacedObject>> objectsOf(const std::vector<Cells>& groups, Steps window, Stepper& stepper,
                                                   const Grid& grid) {
    CycleCache cycles{stepper, window};
    std::vector<PlacedObject> objects;
    for (const Cells& group : groups) {
        PlacedObject object = cycles.objectOf(unwrapped(group, grid), grid);
        if (!grid.isUnbounded() && (!object.cycle || (grid.edges == Edges::Dead && !fitsIn(object, grid.area())))) {
            std::optional<Cycle> atEdge = cycleOf(group, window, stepper, grid);
            object = {{}, atEdge ? std::make_shared<const Cycle>(std::move(*atEdge)) : nullptr};
        }
        if (!object.cycle) {
            return std::nullopt;
        }
        objects.push_back(std::move(object));
    }
    return objects;
}

} // namespace

std::optional<Separation> separated(const World& world, Steps window, Steps maxRounds, Stepper& stepper,
                                    const Job& job) {
    CellGroups groups{cellsOf(world), world.grid};
    groups.mergeTouching();
    // In the first round, sparks that began as groups of their own die out. A merger can make further ones necessary
    // in earlier phases, so the groups are right only after a whole round without any.
    for (Steps round = 1; round <= maxRounds && !job.isCanceled(); ++round) {
        if (!groups.run(window, stepper, job) && !job.isCanceled()) {
            if (auto objects = objectsOf(groups.groups(), window, stepper, world.grid)) {
                return Separation{round * window, std::move(*objects)};
            }
            break;
        }
    }
    return std::nullopt;
}

bool stayApart(std::span<const PlacedObject> objects, Coordinate reach, const Grid& grid) {
    const auto fliesOn = [&](Point shift) {
        const bool avoidsEdges = (shift.x == 0 || grid.width == 0) && (shift.y == 0 || grid.height == 0);
        return avoidsEdges || isPlainTorus(grid);
    };
    return std::ranges::all_of(objects, [&](const PlacedObject& ship) {
        const Motion& motion = ship.cycle->motion;
        const auto isInTheWay = [&](const PlacedObject& other) {
            return !motion.hasVelocityOf(other.cycle->motion) &&
                   mayMeet(*ship.cycle, *other.cycle, other.offset - ship.offset, reach, grid);
        };
        return !motion.travels() || (fliesOn(motion.shift) && std::ranges::none_of(objects, isInTheWay));
    });
}

Cells extrapolated(std::span<const PlacedObject> objects, Steps steps, Stepper& stepper, const Grid& grid) {
    std::unordered_map<const Cycle*, Cells> phases;
    Cells cells;
    for (const auto& [offset, cycle] : objects) {
        const auto [entry, isNew] = phases.try_emplace(cycle.get());
        Cells& phase = entry->second;
        if (isNew) {
            const PeriodCount count{steps, cycle->motion.period};
            phase = moved(stepper.stepped(cycle->cells, count.rest, cycle->grid), count.shiftOf(cycle->motion));
        }
        for (std::size_t index = 0; index < phase.size(); ++index) {
            cells.add(phase.places[index] + offset, phase.stateAt(index));
        }
        cells.isOdd = phase.isOdd;
    }
    return wrapped(sorted(std::move(cells)), grid);
}

} // namespace chromalife::analysis
