#include "core/rules/NextCell.h"

#include "core/rules/Marks.h"
#include "core/rules/RangeRule.h"
#include "core/rules/RuleTable.h"

#include <algorithm>
#include <span>

namespace chromalife {
namespace {

constexpr int blockCenter = blockIndex({0, 0});

bool isNeighbor(const Rule& rule, Point offset) {
    if (const auto& table = rule.ruleTable()) {
        return offset != Point{} && std::ranges::count(table->tree().inputs, offset) != 0;
    }
    return (surroundingsBit(offset) & static_cast<Surroundings>(rule.neighborhood())) != 0;
}

/// What the base rule says, if `isAlive` tells the live states.
template <typename IsAlive>
bool baseLives(const Rule& rule, const StateBlock& block, Generation generation, IsAlive isAlive) {
    Surroundings cells = 0;
    for (const CellState state : block) {
        cells = cells << 1 | (isAlive(state) ? 1 : 0);
    }
    const Surroundings background = rule.isBackgroundAlive(generation) ? 0b111'111'111 : 0;
    return rule.lives(cells ^ background) != rule.lives(background);
}

StateSet neighborStates(const Rule& rule, const StateBlock& block) {
    StateSet states;
    for (const Point offset : blockOffsets) {
        if (isNeighbor(rule, offset)) {
            states.add(block[blockIndex(offset)]);
        }
    }
    return states;
}

CellState decayed(CellState state, bool lives, int stateCount) {
    if (numberOf(state) <= 1 && lives) {
        return CellState::Alive;
    }
    return stateNumbered(state == CellState::Dead || numberOf(state) + 1 >= stateCount ? 0 : numberOf(state) + 1);
}

int inheritedSuperState(StateSet neighbors) {
    StateSet parents;
    int highest = 0;
    for (int state = 1; state <= 25; state += 2) {
        if (neighbors.contains(stateNumbered(state))) {
            parents.add(stateNumbered(state));
            highest = state;
        }
    }
    if (highest >= 9 && (parents == StateSet{highest} || parents == StateSet{highest >= 13 ? 3 : 7, highest})) {
        return highest;
    }
    return parents.meets({1, 3, 5, 9, 11}) ? 1 : 13;
}

int superStateAfterDeath(int state) {
    if (state >= 13) {
        return 0;
    }
    return state == 5 ? 4 : state + 1;
}

int superStateWithoutBirth(int state, StateSet neighbors) {
    const bool isBesideLifeOr14 = neighbors.meets({1, 3, 5, 7, 9, 11, 13, 14, 15, 17, 19, 21, 23, 25});
    switch (state) {
    case 14: return 0;
    case 16: return isBesideLifeOr14 ? 14 : state;
    case 18: return neighbors.meets({22}) ? 22 : state;
    case 20: return neighbors.meets({18}) ? 18 : state;
    case 22: return neighbors.meets({20}) ? 20 : state;
    case 24: return isBesideLifeOr14 || neighbors.meets({18}) ? 18 : state;
    default: return state;
    }
}

/// History has the first seven states of Super, and they behave alike.
int nextSuperState(const Rule& rule, const StateBlock& block) {
    const int state = numberOf(block[blockCenter]);
    const StateSet neighbors = neighborStates(rule, block);
    const bool isBesideWall = neighbors.contains(marks::wall);
    if (isBesideWall && (state == 7 || state == 8 || state >= 13)) {
        return 0;
    }
    const bool lives = baseLives(rule, block, {}, [](CellState other) { return numberOf(other) % 2 == 1; });
    if (state % 2 == 1) {
        return lives && !isBesideWall ? state : superStateAfterDeath(state);
    }
    if (!lives || state == numberOf(marks::wall)) {
        return superStateWithoutBirth(state, neighbors);
    }
    return state == 4 || state == 8 ? state - 1 : inheritedSuperState(neighbors);
}

int nextInvestigatorState(const Rule& rule, const StateBlock& block) {
    const int state = numberOf(block[blockCenter]);
    if (state > 1) {
        for (const int first : {6, 10, 12, 19}) {
            if (state == first || state == first + 1) {
                return 2 * first + 1 - state;
            }
        }
        return state;
    }
    const StateSet neighbors = neighborStates(rule, block);
    if (neighbors.meets(state == 1 ? StateSet{2, 3, 6, 7, 14, 16} : StateSet{8, 9, 12, 13, 14})) {
        return 1 - state;
    }
    if (state == 0 && neighbors.meets({15, 16}) && !neighbors.contains(CellState::Alive)) {
        return 0;
    }
    const StateSet aliveHere = state == 1 ? StateSet{18, 20} : StateSet{17, 19};
    const auto isAlive = [&](CellState other) {
        return investigator::alive.contains(other) || aliveHere.contains(other);
    };
    return baseLives(rule, block, {}, isAlive) ? 1 : 0;
}

Cell coloredCell(const Rule& rule, CellState next, Cell before, std::span<const Cell> neighbors) {
    if (next != CellState::Alive || before.state() == CellState::Alive) {
        return rule.cell(next, before.color());
    }
    ColorBlend blend;
    bool hasParents = false;
    for (const Cell neighbor : neighbors) {
        if (neighbor.state() == CellState::Alive) {
            blend.add(neighbor.color());
            hasParents = true;
        }
    }
    return rule.cell(next, hasParents ? blend.mean() : Color::white());
}

Cell cellSeen(const World& world, Point place) {
    const std::optional<Point> seen = world.grid.cellSeenAt(place);
    return seen ? world.board.cellAt(*seen) : Cell{};
}

/// Calls `visit(offset, weight)` for the cells that count for the one at `place`, in reading order.
template <typename Visit>
void forEachWeight(const RangeRule& rule, const Grid& grid, Point place, Visit visit) {
    const Rect reach = rule.reach();
    const Coordinate flip = rule.isFlippedAt(place, grid) ? -1 : 1;
    for (Coordinate y = reach.top; y <= reach.bottom; ++y) {
        for (Coordinate x = reach.left; x <= reach.right; ++x) {
            if (const int weight = rule.weightAt({x, y * flip}); weight != 0) {
                visit(Point{x, y}, weight);
            }
        }
    }
}

Cell nextRangeCell(const World& world, const RangeRule& rule, Point place) {
    const Cell before = world.board.cellAt(place);
    const SumConditions step = rule.stepAt(world.generation);
    const bool lives = (before.isEmpty() ? step.birth : step.survival).contains(weightedCount(world, place));
    const CellState next = decayed(before.state(), lives, rule.stateCount);
    return coloredCell(world.rule, next, before,
                       lives && before.isEmpty() ? liveNeighbors(world, place) : std::vector<Cell>{});
}

} // namespace

CellState nextState(const Rule& rule, const StateBlock& block, Generation generation) {
    switch (rule.family()) {
    case RuleFamily::Table: return rule.ruleTable()->tree().next(block);
    case RuleFamily::History:
    case RuleFamily::Super: return stateNumbered(nextSuperState(rule, block));
    case RuleFamily::Investigator: return stateNumbered(nextInvestigatorState(rule, block));
    case RuleFamily::LifeLike:
    case RuleFamily::Generations:
    case RuleFamily::LargerThanLife: break;
    }
    const bool lives = baseLives(rule, block, generation, [](CellState state) { return state == CellState::Alive; });
    return decayed(block[blockCenter], lives, rule.stateCount());
}

Cell nextCell(const Rule& rule, const CellBlock& block, Generation generation) {
    StateBlock states{};
    CellBlock neighbors{};
    for (std::size_t index = 0; index < block.size(); ++index) {
        states[index] = rule.hasState(block[index].state()) ? block[index].state() : CellState::Dead;
        neighbors[index] = isNeighbor(rule, blockOffsets[index]) ? block[index] : Cell{};
    }
    return coloredCell(rule, nextState(rule, states, generation), block[blockCenter], neighbors);
}

Cell nextCell(const World& world, Point place) {
    if (const RangeRule* rule = world.rule.rangeRule()) {
        return nextRangeCell(world, *rule, place);
    }
    CellBlock block{};
    std::ranges::transform(blockOffsets, block.begin(), [&](Point offset) { return cellSeen(world, place + offset); });
    return nextCell(world.rule, block, world.generation);
}

std::vector<Point> neighborPlaces(const World& world, Point place) {
    std::vector<Point> places;
    const auto add = [&](Point offset, int /*weight*/) {
        if (const std::optional<Point> seen = world.grid.cellSeenAt(place + offset); seen && offset != Point{}) {
            places.push_back(*seen);
        }
    };
    if (const RangeRule* rule = world.rule.rangeRule()) {
        forEachWeight(*rule, world.grid, place, add);
        return places;
    }
    for (const Point offset : blockOffsets) {
        if (isNeighbor(world.rule, offset)) {
            add(offset, 1);
        }
    }
    return places;
}

std::int64_t weightedCount(const World& world, Point place) {
    const RangeRule& rule = *world.rule.rangeRule();
    NeighborSum sum = 0;
    forEachWeight(rule, world.grid, place, [&](Point offset, NeighborSum weight) {
        const CellState state = cellSeen(world, place + offset).state();
        sum += world.rule.hasState(state) ? weight * rule.weightOf(numberOf(state)) : 0;
    });
    return sum;
}

std::vector<Cell> liveNeighbors(const World& world, Point place) {
    std::vector<Cell> cells;
    for (const Point neighbor : neighborPlaces(world, place)) {
        if (const Cell cell = world.board.cellAt(neighbor); world.rule.isAlive(cell.state())) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace chromalife
