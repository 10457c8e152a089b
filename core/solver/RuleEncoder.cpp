#include "core/solver/RuleEncoder.h"

#include <numeric>

namespace chromalife::solver {
namespace {

Relation tableRelation(const Rule& rule) {
    const auto holds = [&](std::span<const int> values) {
        Surroundings cells = 0;
        for (const int value : values.first(9)) {
            cells = cells << 1 | static_cast<Surroundings>(value);
        }
        return rule.lives(cells) == (values.back() == 1);
    };
    return {std::vector<int>(10, 1), holds, Relation::Clauses::Cover};
}

/// Of counts that add up to the live neighbors, then the cell, and then what becomes of it.
Relation countingRelation(const CountingRule& rule, const std::vector<Literals>& numbers) {
    std::vector<int> digitCounts;
    digitCounts.reserve(numbers.size());
    for (const Literals& number : numbers) {
        digitCounts.push_back(static_cast<int>(number.size()));
    }
    const auto holds = [&](std::span<const int> values) {
        const int neighbors = std::accumulate(values.begin(), values.end() - 2, 0);
        return (values[values.size() - 2] == 1 ? rule.survival : rule.birth)[neighbors] == (values.back() == 1);
    };
    return {digitCounts, holds};
}

/// Whether a number in unary is at least `value`.
Literal isAtLeast(const Literals& number, std::size_t value) {
    if (value == 0) {
        return alwaysTrue;
    }
    return value <= number.size() ? number[value - 1] : alwaysFalse;
}

Literals unknownDigits(Literals number) {
    std::erase_if(number, [](Literal digit) { return digit == alwaysTrue || digit == alwaysFalse; });
    return number;
}

} // namespace

RuleEncoder::RuleEncoder(SatSolver& sat, const Rule& rule, Encoding encoding)
    : m_sat(sat), m_rule(rule), m_counting(rule.neighborhood() == Neighborhood::Moore ? rule.counting() : std::nullopt),
      m_encoding(encoding) {
    if (encoding == Encoding::Table || (!m_counting && encoding != Encoding::Naive)) {
        m_encoding = Encoding::Table;
        m_relation = tableRelation(rule);
    }
    for (std::size_t count = 1; m_counting && count <= 8; ++count) {
        if (m_counting->birth[count] != m_counting->birth[count - 1] ||
            m_counting->survival[count] != m_counting->survival[count - 1]) {
            m_mostDigits = count;
        }
    }
}

void RuleEncoder::requireStep(Point place, const BlockLiterals& block, Literal next) {
    if (m_encoding == Encoding::Naive) {
        requireEachNeighborhood(block, next);
        return;
    }
    Literals digits;
    if (m_encoding == Encoding::Table) {
        digits.assign(block.begin(), block.end());
        digits.push_back(next);
    } else {
        std::vector<Literals> numbers = neighborCounts(place, block);
        numbers.push_back({block[4]});
        numbers.push_back({next});
        if (!m_relation) {
            m_relation = countingRelation(*m_counting, numbers);
        }
        for (const Literals& number : numbers) {
            digits.insert(digits.end(), number.begin(), number.end());
        }
    }
    m_relation->impose(m_sat, digits);
}

void RuleEncoder::requireEachNeighborhood(const BlockLiterals& block, Literal next) {
    for (Surroundings cells = 0; cells < m_rule.table().size(); ++cells) {
        std::array<Literal, 10> clause{};
        for (std::size_t index = 0; index < block.size(); ++index) {
            clause[index] = (cells >> (8 - index) & 1) != 0 ? -block[index] : block[index];
        }
        clause.back() = m_rule.lives(cells) ? next : -next;
        m_sat.require(clause);
    }
}

std::vector<Literals> RuleEncoder::neighborCounts(Point place, const BlockLiterals& block) {
    const auto pair = [&](std::size_t a, std::size_t b) { return sum({block[a]}, {block[b]}); };
    // Two cells side by side both see the four cells above and below them.
    const std::size_t partner = place.x % 2 == 0 ? 2 : 0;
    const std::size_t opposite = 2 - partner;
    const Literals shared = sum(pair(1, 7), pair(partner, partner + 6));
    const Literals corners = pair(opposite, opposite + 6);
    if (m_encoding == Encoding::Total) {
        return {sum(shared, sum(corners, pair(3, 5)))};
    }
    return {shared, corners, {block[3]}, {block[5]}};
}

Literals RuleEncoder::sum(const Literals& first, const Literals& second) {
    const std::size_t digitCount = std::min(first.size() + second.size(), m_mostDigits);
    Literals total(std::ranges::count(first, alwaysTrue) + std::ranges::count(second, alwaysTrue), alwaysTrue);
    if (total.size() < digitCount) {
        Literals lesser = unknownDigits(first);
        Literals greater = unknownDigits(second);
        if (greater < lesser) {
            std::swap(lesser, greater);
        }
        const std::size_t wanted = std::min(lesser.size() + greater.size(), digitCount - total.size());
        const Literals rest = lesser.empty() ? greater : newSum(lesser, greater, wanted);
        total.insert(total.end(), rest.begin(), rest.end());
    }
    total.resize(digitCount, alwaysFalse);
    return total;
}

Literals RuleEncoder::newSum(const Literals& first, const Literals& second, std::size_t digitCount) {
    Literals& total = m_sums[{first, second, digitCount}];
    if (!total.empty()) {
        return total;
    }
    std::generate_n(std::back_inserter(total), digitCount, [this] { return m_sat.newVariable(); });
    for (std::size_t a = 0; a <= first.size(); ++a) {
        for (std::size_t b = 0; b <= second.size() && a + b <= digitCount; ++b) {
            m_sat.require({-isAtLeast(first, a), -isAtLeast(second, b), isAtLeast(total, a + b)});
            if (a + b < digitCount) {
                m_sat.require({isAtLeast(first, a + 1), isAtLeast(second, b + 1), -total[a + b]});
            }
        }
    }
    return total;
}

} // namespace chromalife::solver
