#include "core/engine/transitions/RangeTransition.h"

#include "core/rules/RangeRule.h"

namespace chromalife::states {
namespace {

/// The intervals are cut to the sums that can occur, so that they stay apart when sums wrap around.
std::vector<SumStep::Interval> intervalsWithin(const SumSet& sums, SumInterval possible) {
    std::vector<SumStep::Interval> intervals;
    for (const SumInterval& interval : sums.intervals()) {
        const NeighborSum low = std::max(interval.low, possible.low);
        const NeighborSum high = std::min(interval.high, possible.high);
        if (low <= high) {
            intervals.push_back({static_cast<std::uint32_t>(low), static_cast<std::uint32_t>(high - low)});
        }
    }
    return intervals;
}

} // namespace

std::function<int(Point)> weightsOf(const RangeRule& rule, bool isFlipped) {
    return [&rule, isFlipped, reach = rule.reach()](Point offset) {
        const Point upright{offset.x, isFlipped ? -offset.y : offset.y};
        return reach.contains(upright) ? rule.weightAt(upright) : 0;
    };
}

RangeTransition::RangeTransition(const Rule& rule) : m_rule(rule), m_range(rule.range()) {
    const RangeRule& source = *rule.rangeRule();
    const SumInterval possible = source.possibleSums();
    for (const int parity : {0, 1}) {
        const SumConditions conditions = source.stepAt(Generation{parity});
        m_conditions[parity] = {intervalsWithin(conditions.birth, possible),
                                intervalsWithin(conditions.survival, possible)};
    }
    while (m_bytesPerSum > 1 && (possible.high - possible.low) >> (4 * m_bytesPerSum) == 0) {
        m_bytesPerSum /= 2;
    }
    // A pass along the rows takes a sum at a time, and a term a vector of them.
    const int termsPerRowPass = 64 / m_bytesPerSum;
    m_neighbors.resize(source.isTriangular() ? 2 : 1);
    for (std::size_t index = 0; index < m_neighbors.size(); ++index) {
        SumPlan& plan = m_neighbors[index].plan;
        plan = planSums(weightsOf(source, index == 1), m_range, termsPerRowPass);
        if (std::ranges::any_of(plan.terms, [](const SumPlan::Term& term) { return std::abs(term.factor) != 1; })) {
            m_bytesPerSum = std::max(m_bytesPerSum, 2);
        }
    }
}

void RangeTransition::step(const Patch& patch) {
    stepAllWith(m_neighbors.front(), patch);
    if (m_neighbors.size() == 1) {
        return;
    }
    m_nextIfFlipped.resize(std::max<std::size_t>(m_nextIfFlipped.size(), patch.length() + patchSlack));
    Patch flipped = patch;
    flipped.next = m_nextIfFlipped.data();
    stepAllWith(m_neighbors.back(), flipped);
    for (int y = 0; y < patch.height; ++y) {
        for (int x = (y + (patch.isFlipped ? 0 : 1)) % 2; x < patch.width; x += 2) {
            patch.next[patch.indexOf({x, y})] = flipped.next[patch.indexOf({x, y})];
        }
    }
}

void RangeTransition::stepAllWith(Neighbors& neighbors, const Patch& patch) {
    neighbors.setStride(patch);
    const std::size_t zeros = (SumPlan::margin + 1) * patch.stride * m_bytesPerSum;
    const std::size_t room = ((patch.height + 2 * m_range) * patch.stride + patchSlack) * m_bytesPerSum;
    m_sums.resize(std::max(m_sums.size(), zeros + room));
    std::fill_n(m_sums.begin(), zeros, std::byte{0});
    const Conditions& conditions = m_conditions[patch.isOddStep ? 1 : 0];
    stepBySums(patch, {m_range, m_rule.stateCount(), m_bytesPerSum, m_rule.rangeRule()->stateWeights,
                       neighbors.accumulations, neighbors.added, neighbors.subtracted, neighbors.scaled,
                       conditions.birth, conditions.survival, m_sums.data() + zeros});
}

void RangeTransition::Neighbors::setStride(const Patch& patch) {
    if (stride == patch.stride) {
        return;
    }
    stride = 0;
    accumulations.clear();
    added.clear();
    subtracted.clear();
    scaled.clear();
    for (const Point step : plan.accumulations) {
        accumulations.push_back(patch.indexOf(step));
    }
    for (const auto& [offset, factor] : plan.terms) {
        if (std::abs(factor) == 1) {
            (factor > 0 ? added : subtracted).push_back(patch.indexOf(offset));
        } else {
            scaled.push_back({patch.indexOf(offset), static_cast<std::uint32_t>(factor)});
        }
    }
    stride = patch.stride;
}

} // namespace chromalife::states
