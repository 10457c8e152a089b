#include "core/analysis/run/Growth.h"

#include "core/analysis/cells/Cycle.h"
#include "core/analysis/objects/CellGroups.h"
#include "core/board/Combine.h"
#include "core/board/Transform.h"

#include <numeric>

// Seen from its source, a gun or a puffer is an oscillator that only gets longer: each cell that lives now lives again
// one period later, apart from a fixed amount of debris from the start.
namespace chromalife::analysis {
namespace {

/// The clusters that are not simply small objects, the largest first.
std::vector<Cells> activeClusters(const World& world, Stepper& stepper) {
    CycleCache cycles{stepper, longestCommonPeriod};
    std::vector<Cells> clusters = clustersOf(cellsOf(world), stepper);
    std::erase_if(clusters, [&](const Cells& cluster) { return cycles.objectOf(cluster).cycle != nullptr; });
    std::ranges::stable_sort(clusters, [](const Cells& a, const Cells& b) { return a.size() > b.size(); });
    return clusters;
}

struct Match {
    Point shift;
    std::size_t cellsBack = 0;
};

/// The shift that brings back most of the active cells, if any brings back more than `mostBack`.
std::optional<Match> bestMatch(const std::vector<Cells>& active, const World& after, Steps period, std::size_t mostBack,
                               const Stepper& stepper) {
    constexpr std::size_t maxClustersSought = 8;
    const std::vector<Cells> later = clustersOf(cellsOf(after), stepper);
    const Coordinate farthest = period * after.rule.range();
    const auto cellsBack = [&](Point shift) {
        std::size_t count = 0;
        for (const Cells& cluster : active) {
            count += containsAll(after.board, cluster, shift) ? cluster.size() : 0;
        }
        return count;
    };
    std::optional<Match> best;
    for (const Cells& sought : std::span{active}.first(std::min(active.size(), maxClustersSought))) {
        for (const Cells& candidate : later) {
            const Point shift = candidate.places.front() - sought.places.front();
            if (std::max(std::abs(shift.x), std::abs(shift.y)) <= farthest && isMovedCopy(candidate, sought, shift) &&
                canRepeat(after.rule, period, shift) && cellsBack(shift) > mostBack) {
                mostBack = cellsBack(shift);
                best = Match{shift, mostBack};
            }
        }
    }
    return best;
}

std::int64_t cellsNotBack(const Board& before, const Board& after, Point shift) {
    return static_cast<std::int64_t>(without(translated(before, shift), after).population());
}

} // namespace

std::optional<Motion> sourceMotion(const Trace& trace, const Trend& trend, Stepper& stepper) {
    // The population repeats sooner than a source that alternates with its mirror image, and later than one that
    // leaves oscillators.
    constexpr Steps multiples = 24;
    const Steps longest = std::min(multiples * trend.period, (trace.age() - trend.since) / 4);
    const Steps late = trace.age();
    if (longest < trend.period) {
        return std::nullopt;
    }
    const std::vector<Cells> active = activeClusters(trace.world(), stepper);
    std::size_t activeCells = 0;
    for (const Cells& cluster : active) {
        activeCells += cluster.size();
    }
    // Large ships that it gives off look active too. Only from the source's point of view do they and it all come back.
    std::optional<Motion> best;
    std::size_t mostBack = activeCells / 2;
    World after = trace.world();
    Steps lastTried = 0;
    for (Steps period = 1; period <= longest && mostBack < activeCells && !trace.job().isCanceled(); ++period) {
        if (multiples * trend.period % period != 0 || !canRepeat(after.rule, period, {})) {
            continue;
        }
        after = trace.run(after, period - std::exchange(lastTried, period));
        // A few more cells may only be an oscillator in the debris from the start.
        const auto match =
            bestMatch(active, after, period, best ? mostBack + (activeCells - mostBack) / 2 : mostBack, stepper);
        if (!match || (best && period % best->period == 0 && best->hasVelocityOf({period, match->shift}))) {
            continue;
        }
        // In step with the trend, so that the changes within the source's period cancel out.
        const Steps stride = std::lcm(period, trend.period);
        const Steps early = late - (late - trend.since) * 2 / 3 / stride * stride;
        const World earlier = trace.worldAt(early);
        const std::int64_t newlyMissing = cellsNotBack(trace.board(), after.board, match->shift) -
                                          cellsNotBack(earlier.board, trace.run(earlier, period).board, match->shift);
        // The debris from the start may be in another phase, which makes a small difference.
        if (newlyMissing * 32 < trace.populations()[late] - trace.populations()[early]) {
            best = Motion{period, match->shift};
            mostBack = match->cellsBack;
        }
    }
    return best;
}

} // namespace chromalife::analysis
