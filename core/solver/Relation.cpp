#include "core/solver/Relation.h"

namespace chromalife::solver {
namespace {

/// Some consecutive values of one number.
struct Interval {
    int low = 0;
    int high = 0;
    /// How many places earlier in the list of intervals it stands without its lowest value, and without its highest.
    std::size_t backWithoutLow = 0;
    std::size_t backWithoutHigh = 0;
};

/// The narrow ones first.
std::vector<Interval> intervalsUpTo(int most) {
    std::vector<Interval> intervals;
    for (int width = 0; width <= most; ++width) {
        const auto narrower = static_cast<std::size_t>(most - width) + 2;
        for (int low = 0; low + width <= most; ++low) {
            intervals.push_back({low, low + width, narrower - 1, narrower});
        }
    }
    return intervals;
}

/// An interval for each number. A clause says that the numbers are not all within such a block.
using Block = std::vector<Interval>;

/// Visits all blocks with their indices, each after the blocks within it. `strides` turn places into indices.
void forEachBlock(const std::vector<int>& digitCounts,
                  const std::function<void(const Block&, std::size_t, std::span<const std::size_t> strides)>& visit) {
    std::vector<std::vector<Interval>> axes;
    std::vector<std::size_t> strides;
    Block block;
    std::size_t count = 1;
    for (const int digits : digitCounts) {
        block.push_back(axes.emplace_back(intervalsUpTo(digits)).front());
        strides.push_back(count);
        count *= axes.back().size();
    }
    std::vector<std::size_t> places(axes.size());
    for (std::size_t index = 0; index < count; ++index) {
        visit(block, index, strides);
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            places[axis] = places[axis] + 1 == axes[axis].size() ? 0 : places[axis] + 1;
            block[axis] = axes[axis][places[axis]];
            if (places[axis] != 0) {
                break;
            }
        }
    }
}

/// The blocks in which the condition never holds, and which lie in no larger one.
std::vector<Block> largestForbiddenBlocks(const std::vector<int>& digitCounts,
                                          const std::function<bool(std::span<const int>)>& holds) {
    enum class Kind : char { Allowed, Largest, WithinAnother };
    std::vector<Kind> kinds;
    std::vector<std::pair<std::size_t, Block>> forbidden;
    std::vector<int> values(digitCounts.size());
    const auto isWide = [](const Interval& interval) { return interval.low != interval.high; };
    forEachBlock(digitCounts, [&](const Block& block, std::size_t index, std::span<const std::size_t> strides) {
        const auto parts = [&](std::size_t axis) {
            return std::array{&kinds[index - block[axis].backWithoutLow * strides[axis]],
                              &kinds[index - block[axis].backWithoutHigh * strides[axis]]};
        };
        const auto wide = static_cast<std::size_t>(std::ranges::find_if(block, isWide) - block.begin());
        bool isAllowed = false;
        if (wide == block.size()) {
            std::ranges::transform(block, values.begin(), &Interval::low);
            isAllowed = holds(values);
        } else {
            isAllowed = *parts(wide)[0] == Kind::Allowed || *parts(wide)[1] == Kind::Allowed;
        }
        kinds.push_back(isAllowed ? Kind::Allowed : Kind::Largest);
        if (isAllowed) {
            return;
        }
        forbidden.emplace_back(index, block);
        for (std::size_t axis = wide; axis < block.size(); ++axis) {
            if (isWide(block[axis])) {
                *parts(axis)[0] = *parts(axis)[1] = Kind::WithinAnother;
            }
        }
    });
    std::vector<Block> largest;
    for (auto& [index, block] : forbidden) {
        if (kinds[index] == Kind::Largest) {
            largest.push_back(std::move(block));
        }
    }
    return largest;
}

/// A number for each combination of values in the block.
std::vector<int> pointsOf(const Block& block, const std::vector<int>& digitCounts) {
    std::vector<int> points{0};
    for (std::size_t axis = 0; axis < block.size(); ++axis) {
        std::vector<int> longer;
        for (const int point : points) {
            for (int value = block[axis].low; value <= block[axis].high; ++value) {
                longer.push_back(point * (digitCounts[axis] + 1) + value);
            }
        }
        points = std::move(longer);
    }
    return points;
}

/// Drops each block that the others cover, the small ones first.
std::vector<Block> withoutRedundant(const std::vector<Block>& blocks, const std::vector<int>& digitCounts) {
    std::vector<std::pair<std::vector<int>, const Block*>> bySize;
    std::unordered_map<int, int> coverings;
    for (const Block& block : blocks) {
        for (const int point : bySize.emplace_back(pointsOf(block, digitCounts), &block).first) {
            ++coverings[point];
        }
    }
    std::ranges::stable_sort(bySize, {}, [](const auto& entry) { return entry.first.size(); });
    std::vector<Block> kept;
    for (const auto& [points, block] : bySize) {
        if (std::ranges::any_of(points, [&](int point) { return coverings[point] == 1; })) {
            kept.push_back(*block);
        } else {
            std::ranges::for_each(points, [&](int point) { --coverings[point]; });
        }
    }
    return kept;
}

} // namespace

Relation::Relation(const std::vector<int>& digitCounts, const std::function<bool(std::span<const int>)>& holds,
                   Clauses which) {
    const std::vector<Block> blocks = largestForbiddenBlocks(digitCounts, holds);
    for (const Block& block : which == Clauses::All ? blocks : withoutRedundant(blocks, digitCounts)) {
        Literals& clause = m_clauses.emplace_back();
        int digitsBefore = 0;
        for (std::size_t axis = 0; axis < block.size(); ++axis) {
            if (block[axis].low > 0) {
                clause.push_back(-(digitsBefore + block[axis].low));
            }
            if (block[axis].high < digitCounts[axis]) {
                clause.push_back(digitsBefore + block[axis].high + 1);
            }
            digitsBefore += digitCounts[axis];
        }
    }
}

void Relation::impose(SatSolver& sat, std::span<const Literal> digits) const {
    Literals clause;
    for (const Literals& places : m_clauses) {
        clause.clear();
        for (const int place : places) {
            clause.push_back(place > 0 ? digits[place - 1] : -digits[-place - 1]);
        }
        sat.require(clause);
    }
}

} // namespace chromalife::solver
