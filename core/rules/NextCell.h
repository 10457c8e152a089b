#pragma once

#include "core/rules/RuleTree.h"
#include "core/rules/World.h"

// What a rule does to a single cell, mutation aside. These are slow beside an engine.
namespace chromalife {

/// The cells of a three by three block, in reading order.
using CellBlock = std::array<Cell, 9>;

/// The next state of the block's center, for every family but Larger than Life. `generation` is that of the block.
CellState nextState(const Rule& rule, const StateBlock& block, Generation generation = {});
/// Likewise, with its color.
Cell nextCell(const Rule& rule, const CellBlock& block, Generation generation = {});

/// The next state and color at `place`, in any family.
Cell nextCell(const World& world, Point place);
/// Where the cells lie that the one at `place` counts, in reading order. Across a joined edge they are on the other
/// side.
std::vector<Point> neighborPlaces(const World& world, Point place);
/// What a Larger than Life rule compares with its counts: weights and the cell itself are taken into account.
std::int64_t weightedCount(const World& world, Point place);
/// The live cells that the one at `place` counts, in reading order.
std::vector<Cell> liveNeighbors(const World& world, Point place);

} // namespace chromalife
