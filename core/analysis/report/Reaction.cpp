#include "core/analysis/report/Reaction.h"

#include "core/analysis/cells/Simplified.h"
#include "core/analysis/objects/CellGroups.h"
#include "core/analysis/objects/Counting.h"
#include "core/analysis/objects/Separation.h"
#include "core/board/Combine.h"
#include "core/board/States.h"

namespace chromalife {
namespace {

using namespace analysis;

bool growsForever(const Analysis& fate) {
    return fate.behavior == Behavior::Gun || fate.behavior == Behavior::Puffer;
}

bool hasReaction(const World& world, const Analysis& fate) {
    const bool ends = fate.behavior == Behavior::Dies || fate.behavior == Behavior::Settles;
    return growsForever(fate) || (ends && fate.generation > world.generation);
}

/// identify() judges a gun or a puffer without the grid.
World startOfReaction(const World& world, const Analysis& fate) {
    const World simple = simplified(world);
    return growsForever(fate) && !simple.grid.isUnbounded() ? onOpenPlane(simple) : simple;
}

/// In cells looked at.
Population affordableWork(const AnalysisLimits& limits) {
    return std::min<Population>(limits.work / 4, 30'000'000);
}

/// Of the source, or of the slowest object that is left.
Steps finalPeriodOf(const Analysis& fate) {
    Steps period = growsForever(fate) ? fate.motion->period : 1;
    for (const CensusEntry& entry : fate.census.value_or(Census{})) {
        period = std::max(period, entry.motion.period);
    }
    return period;
}

struct WatchedObject {
    PlacedObject object;
    std::vector<Cells> phases;
    std::optional<Steps> firstDisturbed;
    Steps lastDisturbed = 0;
    bool isWholeAtEnd = false; ///< At some time in the last period.
    bool hasMovedOn = false;   ///< It only looked like an object, and is a part of a puffer.

    bool isIn(const Board& board, Point shift) const {
        return std::ranges::any_of(
            phases, [&](const Cells& phase) { return containsAll(board, phase, object.offset + shift); });
    }

    /// From age `end` on, the run has reached its last period, and a puffer has moved by `carried`.
    void lookAt(const Board& board, Steps age, Steps end, Point carried) {
        if (isIn(board, {})) {
            isWholeAtEnd = age >= end;
        } else {
            firstDisturbed = firstDisturbed.value_or(age);
            lastDisturbed = age;
            hasMovedOn = hasMovedOn || (age >= end && carried != Point{} && isIn(board, carried));
        }
    }
};

std::vector<WatchedObject> objectsAtRest(const World& start, Stepper& stepper) {
    CycleCache cycles{stepper, longestCommonPeriod};
    std::vector<WatchedObject> watched;
    for (const Cells& cluster : clustersOf(cellsOf(start), stepper)) {
        const PlacedObject object = cycles.objectOf(cluster, start.grid);
        if (object.cycle && !object.cycle->motion.travels() && !object.cycle->isWall) {
            std::vector phases{object.cycle->cells};
            while (std::ssize(phases) < object.cycle->motion.period) {
                phases.push_back(stepper.stepped(phases.back()));
            }
            watched.push_back({object, std::move(phases)});
        }
    }
    return watched;
}

Board changedPlaces(const Board& before, const Board& after) {
    Board places = toggled(before, after);
    for (int state = 2; state <= numberOf(std::max(before.highestState(), after.highestState())); ++state) {
        places = overlaid(
            places, toggled(cellsInState(before, stateNumbered(state)), cellsInState(after, stateNumbered(state))));
    }
    return inOneColor(places);
}

} // namespace

Reaction reactionOf(const World& world, const Analysis& fate, const AnalysisLimits& limits, const Job& job) {
    const World start = startOfReaction(world, fate);
    const Steps period = finalPeriodOf(fate);
    const auto affordableAges = static_cast<Steps>(affordableWork(limits) / (start.board.population() + 1));
    const Steps lastAges = period + longestCommonPeriod;
    if (!hasReaction(world, fate) || lastAges > affordableAges) {
        return {};
    }
    Stepper stepper{start.rule};
    std::vector<WatchedObject> watched = objectsAtRest(start, stepper);
    const PeriodCount lasted{fate.generation - world.generation, growsForever(fate) ? period : 1};
    const Steps end = fate.generation - world.generation - lasted.rest;
    const Point carried = growsForever(fate) ? lasted.shiftOf(*fate.motion) : Point{};
    const bool watchesAll = end <= affordableAges;
    const auto engine = makeReportingEngine();
    engine->load(start);
    for (Steps age = watchesAll ? 1 : end; age <= end + lastAges && !watched.empty(); ++age) {
        if (engine->advanceTo(start.generation + age, {job.stop, {}}) != AdvanceEnd::Reached || job.isCanceled()) {
            return {};
        }
        const Board board = engine->world().board;
        for (WatchedObject& one : watched) {
            one.lookAt(board, age, end, carried);
        }
    }
    std::vector<PlacedObject> destroyed;
    std::vector<PlacedObject> restored;
    std::vector<PlacedObject> restoredEachTime;
    Steps restoredAt = 0;
    for (const WatchedObject& one : watched) {
        if (!one.isWholeAtEnd && !one.hasMovedOn) {
            destroyed.push_back(one.object);
        } else if (one.firstDisturbed && one.lastDisturbed < end) {
            restored.push_back(one.object);
            restoredAt = std::max(restoredAt, one.lastDisturbed + 1);
        } else if (watchesAll && one.isWholeAtEnd && one.firstDisturbed > period) {
            restoredEachTime.push_back(one.object);
        }
    }
    const auto count = [&](std::span<const PlacedObject> objects) {
        return inStatesOf(world.rule, censusOf(objects, stepper, [&](std::span<const PlacedObject> ofType) {
                              return toBoard(extrapolated(ofType, 0, stepper, world.grid));
                          }));
    };
    return {count(destroyed), count(restored), world.generation + restoredAt, count(restoredEachTime)};
}

Board envelopeOf(const World& world, const Analysis& fate, const AnalysisLimits& limits, const Job& job) {
    if (!hasReaction(world, fate)) {
        return {};
    }
    const World start = startOfReaction(world, fate);
    const auto engine = makeReportingEngine();
    engine->load(start);
    Board envelope;
    Board before = start.board;
    Population work = 0;
    for (Steps age = 1; age <= fate.generation - world.generation; ++age) {
        work += before.population() * costOfCell(start.rule);
        if (work > affordableWork(limits) || job.isCanceled() ||
            engine->advanceTo(start.generation + age) != AdvanceEnd::Reached) {
            return {};
        }
        const Board now = engine->world().board;
        envelope = overlaid(envelope, changedPlaces(std::exchange(before, now), now));
    }
    return within(envelope, world.grid.area());
}

} // namespace chromalife
