#include "core/analysis/run/Settling.h"

#include "core/analysis/objects/Counting.h"
#include "core/analysis/objects/Separation.h"
#include "core/board/Transform.h"

#include <numeric>

namespace chromalife::analysis {
namespace {

std::optional<Separation> separatedWithinLimits(const Trace& trace, Stepper& stepper, Steps window) {
    // A stream of gliders joins its gun one glider in each round. Only a board that repeats is worth that wait.
    constexpr Population usualRounds = 6;
    const Population affordable = trace.cellWork() / (trace.board().population() * window + 1);
    const bool isSure = trace.repeat() && trace.repeat()->motion.period == window;
    const auto rounds = static_cast<Steps>(isSure ? affordable : std::min(affordable, usualRounds));
    return rounds == 0 ? std::nullopt : separated(trace.world(), window, rounds, stepper, trace.job());
}

bool isBareWall(const PlacedObject& object) {
    return object.cycle->isWall;
}

std::optional<Motion> commonMotion(std::vector<PlacedObject> objects) {
    constexpr Steps longest = Steps{1} << 40;
    std::erase_if(objects, isBareWall);
    const Motion first = objects.empty() ? Motion{} : objects.front().cycle->motion;
    Steps period = 1;
    for (const PlacedObject& object : objects) {
        const Motion& motion = object.cycle->motion;
        if (!motion.hasVelocityOf(first) || period > longest / motion.period) {
            return std::nullopt;
        }
        period = std::lcm(period, motion.period);
    }
    return Motion{period, PeriodCount{period, first.period}.shiftOf(first)};
}

} // namespace

std::optional<Settlement> settlementOfRepeat(const Trace& trace, Stepper& stepper) {
    const Repeat repeat = trace.repeat().value();
    const Grid& grid = trace.start().grid;
    // A glider takes long to go around a torus, but only four generations to show what it is.
    std::optional<Separation> separation;
    for (Steps window = grid.edges == Edges::Dead ? repeat.motion.period : 30; !separation; window *= 7) {
        separation = separatedWithinLimits(trace, stepper, std::min(window, repeat.motion.period));
        if (!separation && window >= repeat.motion.period) {
            return std::nullopt;
        }
    }
    const Steps separatedAt = trace.age() + separation->delay;
    const PeriodCount back{repeat.since - separatedAt, repeat.motion.period};
    const auto cellsOfType = [&](std::span<const PlacedObject> objects) {
        const World world = trace.worldWith(toBoard(extrapolated(objects, 0, stepper, grid)), separatedAt);
        return translated(trace.run(world, back.rest).board, back.shiftOf(repeat.motion));
    };
    // Some walls alternate between two states, which does not make an oscillator of a still life beside them.
    const bool hasWalls = std::ranges::any_of(separation->objects, isBareWall);
    return Settlement{repeat.since, censusOf(separation->objects, stepper, cellsOfType),
                      hasWalls ? commonMotion(separation->objects) : repeat.motion};
}

std::optional<Settlement> settlementWithin(const Trace& trace, Stepper& stepper, Steps window, Steps earliest) {
    const Grid& grid = trace.start().grid;
    const auto separation = separatedWithinLimits(trace, stepper, window);
    if (!separation || !stayApart(separation->objects, stepper.reach(), grid)) {
        return std::nullopt;
    }
    const Steps separatedAt = trace.age() + separation->delay;
    const auto cellsAt = [&](std::span<const PlacedObject> objects, Steps age) {
        return extrapolated(objects, age - separatedAt, stepper, grid);
    };
    const auto hasSettledBy = [&](Steps age) {
        const Cells actual = cellsOf(trace.worldAt(age));
        const Cells expected = cellsAt(separation->objects, age);
        return actual.places == expected.places && actual.states == expected.states;
    };
    Steps since = earliest;
    if (!hasSettledBy(earliest)) {
        since = separatedAt;
        for (Steps unsettled = earliest; since - unsettled > 1;) {
            const Steps middle = std::midpoint(unsettled, since);
            (hasSettledBy(middle) ? since : unsettled) = middle;
        }
    }
    const auto cellsOfType = [&](std::span<const PlacedObject> objects) { return toBoard(cellsAt(objects, since)); };
    return Settlement{since, censusOf(separation->objects, stepper, cellsOfType), commonMotion(separation->objects)};
}

} // namespace chromalife::analysis
