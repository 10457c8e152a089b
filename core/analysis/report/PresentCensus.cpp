#include "core/analysis/report/PresentCensus.h"

#include "core/analysis/cells/Simplified.h"
#include "core/analysis/objects/CellGroups.h"
#include "core/analysis/objects/Counting.h"
#include "core/analysis/objects/Separation.h"

namespace chromalife {
namespace {

using namespace analysis;

/// The objects that a repeating cluster is made of, where they are in its own cells.
std::vector<PlacedObject> partsOfCluster(const std::shared_ptr<const Cycle>& cycle, Stepper& stepper, const Job& job) {
    constexpr Steps rounds = 6;
    const World world{toBoard(cycle->cells), stepper.rule(), {}, {}, Generation{cycle->cells.isOdd ? 1 : 0}};
    std::optional<Separation> separation = separated(world, cycle->motion.period, rounds, stepper, job);
    if (!separation) {
        return {{{}, cycle}};
    }
    for (PlacedObject& part : separation->objects) {
        part.offset = part.offset - PeriodCount{separation->delay, cycle->motion.period}.shiftOf(cycle->motion);
    }
    return separation->objects;
}

} // namespace

std::optional<PresentCensus> presentCensusOf(const World& world, const Job& job) {
    constexpr Population largest = 2'000'000;
    constexpr Steps longestPeriod = 30;
    const World simple = simplified(world);
    if (simple.board.population() > largest) {
        return std::nullopt;
    }
    Stepper stepper{simple.rule};
    CycleCache cycles{stepper, longestPeriod};
    std::unordered_map<const Cycle*, std::vector<PlacedObject>> partsOfCycle;
    std::vector<PlacedObject> objects;
    Cells rest = unwrapped(cellsOf(simple), simple.grid);
    // The second round joins the loose parts of an object, such as the halves of a pentadecathlon.
    for (const Coordinate distance : {stepper.reach(), 4 * stepper.reach()}) {
        CellGroups groups{std::exchange(rest, Cells{.isOdd = rest.isOdd}), {}};
        groups.mergeWithin(distance);
        for (const Cells& cluster : groups.groups()) {
            if (job.isCanceled()) {
                return std::nullopt;
            }
            const auto [offset, cycle] = cycles.objectOf(cluster, simple.grid);
            if (!cycle) {
                for (std::size_t index = 0; index < cluster.size(); ++index) {
                    rest.add(cluster.places[index], cluster.stateAt(index));
                }
                continue;
            }
            const auto [parts, isNew] = partsOfCycle.try_emplace(cycle.get());
            if (isNew) {
                parts->second = partsOfCluster(cycle, stepper, job);
            }
            for (const PlacedObject& part : parts->second) {
                objects.push_back({offset + part.offset, part.cycle});
            }
        }
        rest = sorted(std::move(rest));
    }
    const Census census = censusOf(objects, stepper, [&](std::span<const PlacedObject> ofType) {
        return toBoard(extrapolated(ofType, 0, stepper, simple.grid));
    });
    return PresentCensus{inStatesOf(world.rule, census), inStatesOf(world.rule, toBoard(wrapped(rest, simple.grid)))};
}

} // namespace chromalife
