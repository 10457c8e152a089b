#include "core/rules/SampleWorld.h"

#include "core/base/Random.h"
#include "core/board/BoardBuilder.h"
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

std::vector<World> sampleWorlds(const Rule& rule) {
    if (rule.range() > largestSampleRange) {
        return {};
    }
    const auto onTorus = [&](Board cells, Coordinate side) {
        return World{std::move(cells), rule, Grid::torus(side, side), {}, {}};
    };
    const auto isLike = [&](std::string_view name) {
        return rule.ruleTable() && rule.ruleTable()->name() == name &&
               findRuleTable(name, {}).value().stateCount() == rule.stateCount();
    };
    if (isLike("WireWorld")) {
        return {onTorus(sampleClocks(), 24)};
    }
    if (isLike("Langtons-Ant")) {
        return {onTorus(Board{}.with({}, Cell{stateNumbered(2)}), 16)};
    }
    const Coordinate side = rule.range() > 1 ? 96 : 48;
    const Rect middle = Rect::ofSize({-side / 3, -side / 3}, 2 * side / 3, 2 * side / 3);
    std::vector<World> worlds;
    for (const double density : {0.4, 0.52, 0.7, 0.1}) {
        worlds.push_back(onTorus(sampleSoup(rule, middle, density), side));
    }
    return worlds;
}

} // namespace chromalife
