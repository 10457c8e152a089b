#include "core/edit/CellFate.h"

#include "core/rules/NextCell.h"

namespace chromalife {
namespace {

Fate causeOfDeath(const Rule& rule, std::size_t neighbors) {
    // Under other rules the number of neighbors need not be the cause.
    if (!rule.isPlain() && rule.family() != RuleFamily::Generations) {
        return Fate::Dies;
    }
    const NeighborCounts survival = rule.counting().value_or(CountingRule{}).survival;
    const bool survivesWithMore = (survival >> neighbors).any();
    const bool survivesWithFewer = (survival << (survival.size() - neighbors)).any();
    if (survivesWithMore == survivesWithFewer) {
        return Fate::Dies;
    }
    return survivesWithMore ? Fate::DiesAlone : Fate::DiesCrowded;
}

} // namespace

CellFate fateOf(const World& world, Point cell) {
    CellFate result{Fate::StaysDead, liveNeighbors(world, cell), nextCell(world, cell)};
    const bool isAlive = world.rule.isAlive(world.board.cellAt(cell).state());
    if (world.rule.isAlive(result.next.state())) {
        result.fate = isAlive ? Fate::Survives : Fate::IsBorn;
    } else if (isAlive) {
        result.fate = causeOfDeath(world.rule, result.neighbors.size());
    }
    return result;
}

} // namespace chromalife
