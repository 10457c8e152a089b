#include "core/rules/SampleWorld.h"

#include "core/base/Random.h"
#include "core/board/BoardBuilder.h"
#include "core/rules/RangeRule.h"
#include "core/rules/RuleTable.h"

#include <array>

namespace chromalife {
namespace {

constexpr int largestSampleRange = 16;

/// A color for each quarter, so that they can be seen to blend.
Board sampleSoup(const Rule& rule, const Rect& area, double density) {
    constexpr std::array<Color, 4> quarters{{{255, 80, 80}, {255, 210, 60}, {70, 150, 255}, {70, 230, 130}}};
    Random random{Seed{5}};
    BoardBuilder cells;
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        for (Coordinate x = area.left; x <= area.right; ++x) {
            const int state = rule.ruleTable() ? 1 + static_cast<int>(random.below(rule.stateCount() - 1)) : 1;
            if (random.chance(density)) {
                cells.set({x, y}, rule.cell(stateNumbered(state), quarters[(y < 0 ? 0 : 2) + (x < 0 ? 0 : 1)]));
            }
        }
    }
    return cells.build();
}

/// Larger than Life rules thrive at very different densities, and a soup that is wrong for one dies at once.
double survivingDensity(const RangeRule& rule) {
    const std::vector<SumInterval>& sums = rule.conditions.survival.intervals();
    const auto most = static_cast<double>(std::max<NeighborSum>(rule.possibleSums().high, 1));
    return sums.empty() ? 0.5 : std::min(static_cast<double>(sums.front().high) / most, 0.52);
}

/// Loops of wire in three sizes, each with an electron that goes round and sends another down a line.
Board sampleClocks() {
    const Cell wire{stateNumbered(3)};
    BoardBuilder cells;
    for (const Coordinate length : {3, 5, 7}) {
        const Point corner{-10, 3 * length - 16};
        cells.setRun(corner + Point{1, 0}, length, wire);
        cells.setRun(corner + Point{1, 2}, length, wire);
        cells.set(corner + Point{0, 1}, wire);
        cells.setRun(corner + Point{length + 1, 1}, 19 - length, wire);
        cells.set(corner + Point{1, 0}, Cell{stateNumbered(2)});
        cells.set(corner + Point{2, 0}, Cell{CellState::Alive});
    }
    return cells.build();
}

} // namespace

std::optional<World> sampleWorld(const Rule& rule) {
    if (rule.range() > largestSampleRange) {
        return std::nullopt;
    }
    const auto onTorus = [&](Board cells, Coordinate side) {
        return World{std::move(cells), rule, Grid::torus(side, side), {}, {}};
    };
    const auto isLike = [&](std::string_view name) {
        return rule.ruleTable() && rule.ruleTable()->name() == name &&
               findRuleTable(name, {}).value().stateCount() == rule.stateCount();
    };
    if (isLike("WireWorld")) {
        return onTorus(sampleClocks(), 24);
    }
    if (isLike("Langtons-Ant")) {
        return onTorus(Board{}.with({}, Cell{stateNumbered(2)}), 16);
    }
    if (rule.rangeRule() == nullptr) {
        return onTorus(sampleSoup(rule, Rect::ofSize({-14, -14}, 28, 28), 0.42), 48);
    }
    return onTorus(sampleSoup(rule, Rect::ofSize({-32, -32}, 64, 64), survivingDensity(*rule.rangeRule())), 96);
}

} // namespace chromalife
