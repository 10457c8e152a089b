#include "core/edit/CellFate.h"

#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "core/rules/Conversion.h"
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
    CellFate result{Fate::StaysDead, liveNeighbors(world, cell), 0, nextCell(world, cell)};
    result.count = world.rule.rangeRule() != nullptr ? weightedCount(world, cell) : std::ssize(result.neighbors);
    const bool isAlive = world.rule.isAlive(world.board.cellAt(cell).state());
    if (world.rule.isAlive(result.next.state())) {
        result.fate = isAlive ? Fate::Survives : Fate::IsBorn;
    } else if (isAlive) {
        result.fate = causeOfDeath(world.rule, result.neighbors.size());
    }
    return result;
}

NextChanges nextChanges(const World& world, const Rect& area) {
    const Coordinate range = world.rule.range();
    const Rect seen = area.intersected(Rect::universe()).grown(range);
    Board near = within(world.board, seen);
    if (const Rect inner = world.grid.area().grown(-range); world.grid.edges != Edges::Dead && !inner.contains(area)) {
        near = overlaid(near, without(world.board, Board::filled(inner)));
    }
    const World next = advanced({near, world.rule, world.grid, {}, world.generation}, 1);
    const Board before = liveCells(within(world.board, area), world.rule);
    const Board after = liveCells(within(next.board, area), world.rule);
    return {without(after, before), without(before, after)};
}

} // namespace chromalife
