#include "core/history/Change.h"

#include "core/board/Combine.h"
#include "core/board/Node.h"
#include "core/board/States.h"
#include "core/board/TileDraft.h"
#include "core/rules/Conversion.h"
#include "core/rules/RuleText.h"

#include <unordered_map>

namespace chromalife {
namespace {

/// Finds the cells of one tree that another lacks, or has in another state or color.
class NewCellFinder {
public:
    NodePtr find(const NodePtr& before, const NodePtr& after) {
        if (!before || !after) {
            return after;
        }
        if (before == after) {
            return nullptr;
        }
        const auto [entry, isNew] = m_results.try_emplace({before.get(), after.get()});
        NodePtr& result = entry->second;
        if (isNew) {
            result = after->isLeaf() ? inTiles(before->tile(), after->tile()) : inBranches(*before, *after);
        }
        return result;
    }

private:
    static NodePtr inTiles(const Tile& before, const Tile& after) {
        TileDraft draft;
        if (before.isUniform() && after.isUniform() && before.summary() == after.summary()) {
            for (int y = 0; y < Tile::size; ++y) {
                draft.paint(y, after.rows()[y] & ~before.rows()[y], after.summary());
            }
        } else {
            std::array<std::array<Cell, Tile::size>, Tile::size> old;
            before.forEachCell([&](int x, int y, Cell cell) { old[y][x] = cell; });
            after.forEachCell([&](int x, int y, Cell cell) {
                if (cell != old[y][x]) {
                    draft.set(x, y, cell);
                }
            });
        }
        return Node::leaf(draft.finish());
    }

    NodePtr inBranches(const Node& before, const Node& after) {
        Quadrants parts;
        for (int index = 0; index < 4; ++index) {
            parts[index] = find(before.quadrants()[index], after.quadrants()[index]);
        }
        return Node::branch(std::move(parts));
    }

    std::unordered_map<std::array<const Node*, 2>, NodePtr, NodeAddressHash> m_results;
};

Board newCells(const Board& before, const Board& after) {
    const int level = std::max(before.level(), after.level());
    return Board{NewCellFinder{}.find(before.rootAt(level), after.rootAt(level))};
}

template <typename Value>
std::optional<Value> ifChanged(const Value& before, const Value& after) {
    return before == after ? std::nullopt : std::optional{after};
}

} // namespace

Change Change::between(const World& before, const World& after) {
    Change change{ifChanged(before.rule, after.rule), ifChanged(before.grid, after.grid),
                  ifChanged(before.mutation, after.mutation)};
    const Board kept = change.appliedTo(before).board;
    change.erased = inOneColor(without(kept, after.board));
    change.drawn = validated(after.withBoard(newCells(kept, after.board))).board;
    return change;
}

Change Change::toWorld(const World& world) {
    return {world.rule, world.grid, world.mutation, true, {}, world.board};
}

World Change::appliedTo(const World& world) const {
    World result = replacesBoard ? world.withBoard({}) : world;
    if (rule || grid) {
        // In another past than the one that it was made for, the rule may not run on the grid.
        const Rule& newRule = rule ? *rule : world.rule;
        result = withRule(result, newRule, gridFor(newRule, grid.value_or(world.grid)).value_or(Grid{}));
    }
    result.mutation = mutation.value_or(world.mutation);
    result.board = overlaid(without(result.board, erased), validated(result.withBoard(drawn)).board);
    return result;
}

std::optional<Change> Change::followedBy(const Change& next) const {
    if (!next.replacesBoard && (next.rule || next.grid)) {
        return std::nullopt;
    }
    Change both{next.rule ? next.rule : rule, next.grid ? next.grid : grid, next.mutation ? next.mutation : mutation,
                replacesBoard || next.replacesBoard};
    both.erased = both.replacesBoard ? Board{} : without(overlaid(erased, next.erased), next.drawn);
    both.drawn = next.replacesBoard ? next.drawn : overlaid(without(drawn, next.erased), next.drawn);
    return both;
}

World validated(World world) {
    const Rule& rule = world.rule;
    world.board = within(world.board, world.grid.area());
    if (!rule.isPlain() || !rule.hasState(world.board.highestState())) {
        world.board = withEachCell(world.board, [&](Cell cell) {
            return rule.hasState(cell.state()) ? rule.cell(cell.state(), cell.color()) : Cell{};
        });
    }
    return world;
}

Board differingPlaces(const Board& a, const Board& b) {
    return overlaid(inOneColor(without(a, b)), inOneColor(newCells(a, b)));
}

} // namespace chromalife
