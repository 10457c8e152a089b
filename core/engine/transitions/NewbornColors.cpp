#include "core/engine/transitions/NewbornColors.h"

#include "core/engine/transitions/ByteWords.h"
#include "core/engine/transitions/RangeTransition.h"
#include "core/rules/RangeRule.h"

namespace chromalife::states {
namespace {

/// Up to this many are added for each birth. For more, accumulating the whole patch first takes less time.
constexpr std::size_t mostSingleParents = 48;

SumPlan planParents(const std::function<int(Point)>& weightAt, int range) {
    constexpr int termsPerRowPass = 4;
    SumPlan plan;
    for (int y = -range; y <= range; ++y) {
        for (int x = -range; x <= range; ++x) {
            if (weightAt({x, y}) != 0) {
                plan.terms.push_back({{x, y}, 1});
            }
        }
        if (plan.terms.size() > mostSingleParents) {
            // A newborn was not in state 1, so counting it too changes no sum, and saves terms.
            const auto counts = [&](Point offset) { return offset == Point{} || weightAt(offset) != 0 ? 1 : 0; };
            return planSums(counts, range, termsPerRowPass);
        }
    }
    return plan;
}

std::array<std::uint32_t, 4> sumOfSingleParents(const SumPlan& plan, const Patch& patch, const Color* colors,
                                                std::ptrdiff_t index) {
    // Red and blue share a word, and so do green and the count.
    std::uint32_t redAndBlue = 0;
    std::uint32_t greenAndCount = 0;
    for (const SumPlan::Term& term : plan.terms) {
        const std::ptrdiff_t parent = index + patch.indexOf(term.offset);
        const std::uint32_t isParent = patch.cells[parent] == 1 ? 1 : 0;
        const std::uint32_t rgb = colors[parent].rgb() & -isParent;
        redAndBlue += rgb & 0xff00ff;
        greenAndCount += (rgb & 0xff00) << 8 | isParent;
    }
    return {redAndBlue >> 16, greenAndCount >> 16, redAndBlue & 0xffff, greenAndCount & 0xffff};
}

/// As ColorBlend rounds it.
Color meanOfParents(const std::array<std::uint32_t, 4>& sum) {
    const std::uint32_t count = sum[3];
    const auto mean = [&](int channel) { return static_cast<int>((2 * sum[channel] + count) / (2 * count)); };
    return count == 0 ? Color::white() : Color{mean(0), mean(1), mean(2)}.keptAlive();
}

} // namespace

NewbornColors::NewbornColors(const Rule& rule) : m_range(rule.range()) {
    if (const RangeRule* wide = rule.rangeRule()) {
        m_plans.push_back(planParents(weightsOf(*wide, false), m_range));
        if (wide->isTriangular()) {
            m_plans.push_back(planParents(weightsOf(*wide, true), m_range));
        }
    } else {
        const auto counted = static_cast<Surroundings>(rule.neighborhood());
        m_plans.push_back(
            planParents([&](Point offset) { return static_cast<int>(counted & surroundingsBit(offset)); }, 1));
    }
}

std::span<const NewbornColors::Birth> NewbornColors::find(const Patch& patch, const Color* colors) {
    listBirths(patch);
    for (std::size_t way = 0; way < m_plans.size() && !m_births.empty(); ++way) {
        const SumPlan& plan = m_plans[way];
        const bool isAccumulated = !plan.accumulations.empty() || plan.terms.size() > mostSingleParents;
        if (isAccumulated) {
            accumulate(plan, patch, colors);
        }
        for (Birth& birth : m_births) {
            const bool isFlipped = m_plans.size() == 2 && patch.isFlipped == ((birth.x + birth.y) % 2 == 0);
            if (isFlipped == (way == 1)) {
                const std::ptrdiff_t index = patch.indexOf({birth.x, birth.y});
                birth.color = meanOfParents(isAccumulated ? accumulatedSumAt(plan, patch, index)
                                                          : sumOfSingleParents(plan, patch, colors, index));
            }
        }
    }
    return m_births;
}

void NewbornColors::listBirths(const Patch& patch) {
    m_births.clear();
    for (int y = 0; y < patch.height; ++y) {
        for (int first = 0; first < patch.width; first += cellsPerWord) {
            const std::ptrdiff_t index = patch.indexOf({first, y});
            ByteWord born = nonzeroBytes(wordAt(patch.cells + index) ^ inEveryByte(1)) &
                            ~nonzeroBytes(wordAt(patch.next + index) ^ inEveryByte(1));
            for (; born != 0 && first + firstNonzeroByte(born) < patch.width; born &= born - 1) {
                m_births.push_back({first + firstNonzeroByte(born), y, {}});
            }
        }
    }
}

void NewbornColors::accumulate(const SumPlan& plan, const Patch& patch, const Color* colors) {
    const std::ptrdiff_t zeros = (SumPlan::margin + 1) * patch.stride;
    const std::ptrdiff_t margin = patch.indexOf({m_range, m_range});
    const std::ptrdiff_t count = (patch.height + 2 * m_range) * patch.stride;
    m_sums.resize(std::max<std::size_t>(m_sums.size(), zeros + count));
    m_firstCellSum = zeros + margin;
    std::fill_n(m_sums.begin(), zeros, ColorSum{});
    ColorSum* const sums = m_sums.data() + zeros;
    const State* const cells = patch.cells - margin;
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        const std::uint32_t isParent = cells[index] == 1 ? 1 : 0;
        const std::uint32_t rgb = colors[index - margin].rgb() & -isParent;
        sums[index] = {rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff, isParent};
    }
    for (const Point step : plan.accumulations) {
        const std::ptrdiff_t distance = patch.indexOf(step);
        for (std::ptrdiff_t index = distance; index < count; ++index) {
            const ColorSum before = sums[index - distance];
            const ColorSum own = sums[index];
            sums[index] = {own[0] + before[0], own[1] + before[1], own[2] + before[2], own[3] + before[3]};
        }
    }
}

NewbornColors::ColorSum NewbornColors::accumulatedSumAt(const SumPlan& plan, const Patch& patch,
                                                        std::ptrdiff_t index) const {
    ColorSum total{};
    for (const auto& [offset, factor] : plan.terms) {
        const ColorSum& sum = m_sums[m_firstCellSum + index + patch.indexOf(offset)];
        for (std::size_t channel = 0; channel < total.size(); ++channel) {
            total[channel] += factor * sum[channel];
        }
    }
    return total;
}

} // namespace chromalife::states
