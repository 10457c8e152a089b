#include "core/rules/RangeRule.h"

#include "core/board/Transform.h"

#include <algorithm>
#include <cstdlib>

namespace chromalife {
namespace {

bool isInShape(RangeShape shape, Coordinate radius, Point offset) {
    const auto [x, y] = offset;
    const bool isOnCross = x == 0 || y == 0;
    const bool isOnDiagonal = std::abs(x) == std::abs(y);
    switch (shape) {
    case RangeShape::VonNeumann: return std::abs(x) + std::abs(y) <= radius;
    case RangeShape::Circle: return x * x + y * y <= radius * radius + radius;
    case RangeShape::Euclidean: return x * x + y * y <= radius * radius;
    case RangeShape::Checkerboard: return (x + y) % 2 != 0;
    case RangeShape::AlignedCheckerboard: return (x + y) % 2 == 0;
    case RangeShape::Cross: return isOnCross;
    case RangeShape::Saltire: return isOnDiagonal;
    case RangeShape::Star: return isOnCross || isOnDiagonal;
    case RangeShape::Hash: return std::abs(x) == 1 || std::abs(y) == 1;
    case RangeShape::Hexagonal: return std::abs(x - y) <= radius;
    case RangeShape::Asterisk: return isOnCross || x == y;
    case RangeShape::Tripod: return (isOnCross && x + y < 0) || (x == y && x > 0);
    case RangeShape::Triangular: return std::abs(x) <= (y < 0 ? 2 * radius + 1 + y : 2 * radius - y);
    case RangeShape::Moore:
    case RangeShape::Gaussian:
    case RangeShape::Custom:
    case RangeShape::Weighted: break;
    }
    return true;
}

template <typename Visit>
void forEachOffset(const Rect& reach, Visit visit) {
    for (Coordinate y = reach.top; y <= reach.bottom; ++y) {
        for (Coordinate x = reach.left; x <= reach.right; ++x) {
            visit(Point{x, y});
        }
    }
}

/// The sums within `all` that are not in `sums`.
SumSet otherSums(const SumSet& sums, SumInterval all) {
    std::vector<SumInterval> gaps;
    NeighborSum next = all.low;
    for (const SumInterval& interval : sums.intervals()) {
        gaps.push_back({next, std::min(interval.low - 1, all.high)});
        next = std::max(next, interval.high + 1);
    }
    gaps.push_back({next, all.high});
    return SumSet{std::move(gaps)};
}

/// `total` less each of the sums.
SumSet mirroredSums(const SumSet& sums, NeighborSum total) {
    std::vector<SumInterval> intervals = sums.intervals();
    for (SumInterval& interval : intervals) {
        interval = {total - interval.high, total - interval.low};
    }
    return SumSet{std::move(intervals)};
}

} // namespace

SumSet::SumSet(std::vector<SumInterval> intervals) {
    std::erase_if(intervals, [](const SumInterval& interval) { return interval.high < interval.low; });
    std::ranges::sort(intervals, {}, &SumInterval::low);
    for (const SumInterval& interval : intervals) {
        if (m_intervals.empty() || interval.low > m_intervals.back().high + 1) {
            m_intervals.push_back(interval);
        } else {
            m_intervals.back().high = std::max(m_intervals.back().high, interval.high);
        }
    }
}

bool SumSet::contains(NeighborSum sum) const {
    const auto found = std::ranges::lower_bound(m_intervals, sum, {}, &SumInterval::high);
    return found != m_intervals.end() && found->low <= sum;
}

Rect RangeRule::reach() const {
    const Coordinate across = shape == RangeShape::Triangular ? 2 * radius : radius;
    return {-across, -radius, across, radius};
}

int RangeRule::weightAt(Point offset) const {
    const bool isCenter = offset == Point{};
    if (shape == RangeShape::Gaussian) {
        const Coordinate weight = (radius + 1 - std::abs(offset.x)) * (radius + 1 - std::abs(offset.y));
        return static_cast<int>(weight) + (isCenter && countsCenter ? 1 : 0);
    }
    if (isCenter && shape != RangeShape::Weighted) {
        return countsCenter ? 1 : 0;
    }
    if (!weights.empty()) {
        return weights[(offset.y + radius) * (2 * radius + 1) + offset.x + radius];
    }
    return isInShape(shape, radius, offset) ? 1 : 0;
}

bool RangeRule::isFlippedAt(Point place, const Grid& grid) const {
    return isTriangular() && ((place.x ^ place.y ^ grid.width / 2 ^ grid.height / 2) & 1) != 0;
}

NeighborSum RangeRule::totalWeight() const {
    NeighborSum total = 0;
    forEachOffset(reach(), [&](Point offset) { total += weightAt(offset); });
    return total;
}

SumInterval RangeRule::possibleSums() const {
    const NeighborSum heaviest = stateWeights.empty() ? 1 : std::ranges::max(stateWeights);
    SumInterval sums;
    forEachOffset(reach(), [&](Point offset) {
        const int weight = weightAt(offset);
        (weight < 0 ? sums.low : sums.high) += weight * heaviest;
    });
    return sums;
}

bool RangeRule::isSymmetric(Orientation orientation) const {
    const Rect box = reach();
    // Turning about a cell keeps the parity of every cell, so both kinds of triangle must stay as they are.
    const auto keeps = [&](Orientation flip) {
        bool isSame = true;
        forEachOffset(box, [&](Point offset) {
            const Point turned = flip.applyToOffset(orientation.applyToOffset(flip.applyToOffset(offset)));
            isSame = isSame && weightAt(offset) == (box.contains(turned) ? weightAt(turned) : 0);
        });
        return isSame;
    };
    return keeps({}) && (!isTriangular() || keeps(Orientation::flipTopBottom()));
}

bool RangeRule::hasB0() const {
    return conditions.birth.contains(weightOf(0) == 0 ? 0 : weightOf(0) * totalWeight());
}

bool RangeRule::alternates() const {
    return hasB0() && !conditions.survival.contains(weightOf(1) * totalWeight());
}

SumConditions RangeRule::stepAt(Generation generation) const {
    if (!hasB0()) {
        return conditions;
    }
    const bool isAlternating = alternates();
    const bool isAliveBefore = !isAlternating || generation.number() % 2 == 1;
    const bool isAliveAfter = !isAlternating || !isAliveBefore;
    SumConditions step = conditions;
    if (isAliveBefore) {
        const NeighborSum total = (weightOf(0) + weightOf(1)) * totalWeight();
        step = {mirroredSums(conditions.survival, total), mirroredSums(conditions.birth, total)};
    }
    if (isAliveAfter) {
        const SumInterval all = possibleSums();
        step = {otherSums(step.birth, all), otherSums(step.survival, all)};
    }
    return step;
}

} // namespace chromalife
