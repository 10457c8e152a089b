#include "core/analysis/Analysis.h"

#include "core/analysis/cells/ShapeCode.h"
#include "core/analysis/cells/Simplified.h"
#include "core/analysis/run/Growth.h"
#include "core/analysis/run/Obstacles.h"
#include "core/analysis/run/Settling.h"
#include "core/board/Transform.h"
#include "core/library/Library.h"

namespace chromalife {
namespace {

using namespace analysis;

enum class CensusOf { Anything, SmallObjects };

Behavior behaviorOf(const Motion& motion) {
    if (motion.travels()) {
        return Behavior::Spaceship;
    }
    return motion.period == 1 ? Behavior::StillLife : Behavior::Oscillator;
}

/// Runs a world, and at widening intervals looks whether its population hints at an end.
class FateSearch {
public:
    FateSearch(const World& world, const AnalysisLimits& limits, const Job& job)
        : m_trace(world, limits, job), m_stepper(m_trace.start().rule), m_rule(world.rule), m_start(world.generation) {}

    Analysis run(CensusOf wanted) {
        constexpr Steps shortestInterval = 16;
        std::optional<Analysis> result;
        while (!result) {
            m_trace.extendTo(m_trace.age() + std::max(shortestInterval, m_trace.age() / 4));
            result = m_trace.repeat() ? ofRepeat(wanted) : ofTrend();
            if (!result && m_trace.isExhausted()) {
                result = ofMixedPeriods().value_or(unknown());
            }
            // Under the other rules the limit is slow to reach, and objects of many periods are common.
            if (!result && !m_stepper.rule().isPlain() && m_trace.age() >= m_nextMixedCheck) {
                m_nextMixedCheck *= 4;
                result = ofMixedPeriods();
            }
        }
        if (result->census) {
            result->census = inStatesOf(m_rule, std::move(*result->census));
        }
        return m_trace.job().isCanceled() ? unknown() : *result;
    }

private:
    Analysis unknown() const { return {Behavior::Unknown, m_start + m_trace.age()}; }

    Analysis settled(Steps since, const std::optional<Motion>& motion, std::optional<Census> census) const {
        Analysis result{Behavior::Settles, m_start + since, {}, {}, {}, std::move(census)};
        if (m_trace.board().isEmpty() || (result.census && result.census->empty())) {
            result.behavior = since == 0 ? Behavior::Empty : Behavior::Dies;
        } else if (since == 0 && motion) {
            result.behavior = behaviorOf(*motion);
            result.motion = motion;
        }
        result.hadSettled = since == 0;
        return result;
    }

    std::optional<Analysis> settled(std::optional<Settlement> settlement) const {
        if (!settlement) {
            return std::nullopt;
        }
        return settled(settlement->since, settlement->motion, std::move(settlement->census));
    }

    Analysis ofRepeat(CensusOf wanted) {
        constexpr Population smallWork = 200'000;
        const auto [since, motion] = *m_trace.repeat();
        const bool isSkipped =
            wanted == CensusOf::SmallObjects && since == 0 && m_trace.board().population() * motion.period > smallWork;
        return settled(isSkipped ? std::nullopt : settlementOfRepeat(m_trace, m_stepper))
            .value_or(settled(since, motion, {}));
    }

    std::optional<Analysis> ofTrend() {
        const auto trend = trendOf(m_trace.populations());
        if (m_trace.job().isCanceled()) {
            return std::nullopt;
        }
        if (!trend || trend->growth != 0) {
            constexpr Steps commonPeriod = 30;
            const auto growth = trend ? trend : trendOf(m_trace.populations(), commonPeriod);
            return growth && growth->growth > 0 ? ofGrowth(*growth) : std::nullopt;
        }
        // Taking a board apart is slow, so a long period waits until the run has cost about as much. On a finite grid
        // it waits for the whole board to repeat.
        constexpr Steps shortPeriod = 32;
        const Steps affordable =
            m_trace.start().grid.isFinite() ? shortPeriod : std::max(shortPeriod, m_trace.age() / 16);
        if (trend->period > affordable) {
            return std::nullopt;
        }
        // A population can repeat sooner than its objects do, so each failure doubles the next window.
        constexpr Steps gliderPeriod = 4;
        constexpr Steps widest = 8;
        const Steps window = std::min(std::max(trend->period, gliderPeriod) * m_widening, affordable);
        m_widening = m_widening < widest ? 2 * m_widening : 1;
        return settled(settlementWithin(m_trace, m_stepper, window, trend->since));
    }

    std::optional<Analysis> ofGrowth(const Trend& trend) {
        // What it gives off must have had time to cross the pattern, in case something there stops it.
        constexpr Steps generationsPerCell = 8;
        constexpr Steps shortest = 200;
        const Rect box = m_trace.start().board.bounds();
        const Steps lasted = m_trace.age() - trend.since;
        const bool hasCrossed = lasted / generationsPerCell > std::max(box.width(), box.height());
        if (!m_trace.start().grid.isUnbounded() || lasted < std::max(shortest, trend.since) ||
            (!hasCrossed && !m_trace.isExhausted())) {
            return std::nullopt;
        }
        const auto motion = sourceMotion(m_trace, trend, m_stepper);
        const auto isObstructedAt = [&](Steps age) {
            const World before = m_trace.worldAt(age);
            return hasObstacle(before.board, m_trace.run(before, motion->period), *motion, m_stepper);
        };
        // An object that is about to hit can no longer be told from the source, but a little earlier it could.
        if (!motion || isObstructedAt(m_trace.age()) || isObstructedAt(m_trace.age() - lasted / 8)) {
            return std::nullopt;
        }
        return Analysis{.behavior = motion->travels() ? Behavior::Puffer : Behavior::Gun,
                        .generation = m_start + m_trace.age(),
                        .motion = motion,
                        .fingerprint = trend.fingerprint};
    }

    /// Oscillators of many periods can have settled long before their total population repeats.
    std::optional<Analysis> ofMixedPeriods() {
        constexpr Steps widest = 256;
        const auto populations = m_trace.populations();
        const auto half = static_cast<std::ptrdiff_t>(populations.size() / 2);
        const bool isGrowing = populations.back() > *std::max_element(populations.begin(), populations.end() - half);
        const auto affordable = static_cast<Steps>(m_trace.cellWork() / 32 / (populations.back() + 1));
        const Steps window = std::min({widest, affordable, m_trace.age() / 64});
        if (isGrowing || window < 16 || m_trace.job().isCanceled()) {
            return std::nullopt;
        }
        return settled(settlementWithin(m_trace, m_stepper, window, 0));
    }

    Trace m_trace;
    Stepper m_stepper;
    Rule m_rule; ///< Before it was simplified.
    Generation m_start;
    Steps m_widening = 1;
    Steps m_nextMixedCheck = 2048;
};

/// What a pattern on a grid would be with nothing in its way, if that is the better answer.
std::optional<Analysis> withoutEdges(const World& world, const World& simple, const AnalysisLimits& limits,
                                     const Job& job) {
    constexpr Population largest = 20'000;
    if (world.grid.isUnbounded() || simple.board.population() > largest) {
        return std::nullopt;
    }
    const World open{inStatesOf(world.rule, onOpenPlane(simple).board), world.rule, {}, {}, world.generation};
    const AnalysisLimits brief{std::min<Steps>(limits.generations, 3000), limits.work / 64, limits.population};
    Analysis result = FateSearch{open, brief, job}.run(CensusOf::SmallObjects);
    const bool isSource = result.behavior == Behavior::Gun || result.behavior == Behavior::Puffer;
    return isSource || result.behavior == Behavior::Spaceship ? std::optional{std::move(result)} : std::nullopt;
}

std::string nameOfShape(const Board& cells) {
    for (const LibraryEntry& entry : library()) {
        const Board& known = entry.pattern.world.board;
        if (entry.namesItsShape() && known.population() == cells.population()) {
            const Board shape = atOrigin(cells);
            const auto isSame = [&](Orientation way) { return atOrigin(oriented(known, way)) == shape; };
            if (std::ranges::any_of(Orientation::all(), isSame)) {
                return entry.pattern.description.name;
            }
        }
    }
    return {};
}

std::string nameOfSource(const Analysis& source, const Job& job) {
    for (const LibraryEntry& entry : library()) {
        const bool isCandidate =
            entry.kind == (source.behavior == Behavior::Gun ? PatternKind::Gun : PatternKind::Puffer);
        if (isCandidate && entry.facts.period == source.motion->period &&
            fateOf(entry.pattern.world, {}, {job.stop, {}}).fingerprint == source.fingerprint) {
            return entry.pattern.description.name;
        }
    }
    return {};
}

} // namespace

Analysis fateOf(const World& world, const AnalysisLimits& limits, const Job& job) {
    return FateSearch{world, limits, job}.run(CensusOf::Anything);
}

Analysis identify(const World& world, const AnalysisLimits& limits, const Job& job) {
    const World simple = simplified(world);
    std::optional<Analysis> open = withoutEdges(world, simple, limits, job);
    Analysis result = open ? std::move(*open) : FateSearch{world, limits, job}.run(CensusOf::SmallObjects);
    if (job.isCanceled()) {
        return result;
    }
    if (isObject(result.behavior)) {
        constexpr Population largest = 2'000'000;
        if (result.census && result.census->size() == 1 && result.census->front().count == 1) {
            // This is also right for an object that lies across the seam of a torus.
            result.apgcode = result.census->front().apgcode;
        } else if (simple.board.population() <= largest && simple.board.highestState() == CellState::Alive) {
            const World object = open ? onOpenPlane(simple) : simple;
            Stepper stepper{simple.rule};
            result.apgcode = objectCode(cellsOf(object), *result.motion, stepper, object.grid).apgcode;
        }
        result.name = objectName(result.apgcode, simple.rule);
    } else if (simple.rule == Rule{}) {
        result.name = nameOfShape(simple.board);
        if (result.name.empty() && result.fingerprint != 0) {
            result.name = nameOfSource(result, job);
        }
    }
    return result;
}

} // namespace chromalife
