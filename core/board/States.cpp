#include "core/board/States.h"

#include "core/board/Node.h"

#include <mutex>
#include <span>
#include <unordered_map>

namespace chromalife {
namespace {

class CellChanger {
public:
    explicit CellChanger(const std::function<Cell(Cell)>& change) : m_change(change) {}

    NodePtr changed(const NodePtr& node) {
        if (!node || (node->isUniform() && m_change(node->summary()) == node->summary())) {
            return node;
        }
        const auto [entry, isNew] = m_results.try_emplace(node.get());
        NodePtr& result = entry->second;
        if (isNew) {
            result = node->isLeaf() ? changedLeaf(node) : changedBranch(node);
        }
        return result;
    }

private:
    NodePtr changedLeaf(const NodePtr& leaf) const {
        const Tile& tile = leaf->tile();
        if (tile.isUniform()) {
            const Cell cell = m_change(tile.summary());
            return cell.isEmpty() ? nullptr : Node::leaf({tile.rows(), cell});
        }
        Tile::Rows rows{};
        std::vector<Cell> cells;
        cells.reserve(tile.population());
        tile.forEachCell([&](int x, int y, Cell cell) {
            if (const Cell result = m_change(cell); !result.isEmpty()) {
                rows[y] |= Tile::Row{1} << x;
                cells.push_back(result);
            }
        });
        if (std::ranges::equal(cells, tile.cells())) {
            return leaf;
        }
        cells.shrink_to_fit();
        return Node::leaf({rows, std::move(cells)});
    }

    NodePtr changedBranch(const NodePtr& branch) {
        Quadrants parts = branch->quadrants();
        for (NodePtr& part : parts) {
            part = changed(part);
        }
        return parts == branch->quadrants() ? branch : Node::branch(std::move(parts));
    }

    const std::function<Cell(Cell)>& m_change;
    std::unordered_map<const Node*, NodePtr> m_results;
};

template <std::size_t Count>
std::uint32_t countInState(std::span<const Cell, Count> cells, int number) {
    std::uint32_t count = 0;
    for (const Cell cell : cells) {
        count += cell.bits() >> 24 == static_cast<std::uint32_t>(number - 1) ? 1 : 0;
    }
    return count;
}

/// A vectorized pass for each state but the highest, which gets the rest.
void addCountsOfFewStates(const Tile& tile, std::vector<Population>& counts) {
    // Only a loop of a fixed length is vectorized at -O2.
    constexpr std::size_t batch = 64;
    std::size_t rest = tile.cells().size();
    for (int number = numberOf(tile.summary().state()); number < numberOf(tile.highestState()); ++number) {
        std::uint32_t count = 0;
        std::span<const Cell> cells = tile.cells();
        for (; cells.size() >= batch; cells = cells.subspan(batch)) {
            count += countInState(cells.first<batch>(), number);
        }
        count += countInState(cells, number);
        counts[number] += count;
        rest -= count;
    }
    counts[numberOf(tile.highestState())] += rest;
}

void addStateCounts(const Tile& tile, std::vector<Population>& counts) {
    if (numberOf(tile.highestState()) - numberOf(tile.summary().state()) <= 4) {
        addCountsOfFewStates(tile, counts);
        return;
    }
    // Neighbors are often in one state, and would wait for each other at a single counter.
    std::array<std::array<std::uint16_t, 4>, 256> tallies{};
    std::size_t turn = 0;
    for (const Cell cell : tile.cells()) {
        ++tallies[cell.bits() >> 24][turn++ % 4];
    }
    for (int number = 1; number <= numberOf(tile.highestState()); ++number) {
        const auto& tally = tallies[number - 1];
        counts[number] += static_cast<Population>(tally[0] + tally[1] + tally[2] + tally[3]);
    }
}

void addCountsBelow(const Node& node, std::vector<Population>& counts) {
    if (node.summary().state() == node.highestState()) {
        counts[numberOf(node.highestState())] += node.population();
    } else if (node.isLeaf()) {
        addStateCounts(node.tile(), counts);
    } else {
        for (const NodePtr& part : node.quadrants()) {
            if (part) {
                addCountsBelow(*part, counts);
            }
        }
    }
}

/// The window asks several times about each board, and an edit leaves most of a board's nodes as they were. Threads
/// share the memory, so that a count in the background serves the window.
std::vector<Population> rememberedCounts(const NodePtr& node) {
    struct Memory {
        std::weak_ptr<const Node> node; ///< Once it is gone, another may have its address.
        std::vector<Population> counts;
    };
    constexpr std::size_t mostNodes = 4096;
    static std::mutex mutex;
    // Never destroyed, since a script's thread may outlive main().
    static auto& memories = *new std::unordered_map<const Node*, Memory>;
    std::unique_lock lock{mutex};
    if (const auto known = memories.find(node.get()); known != memories.end() && !known->second.node.expired()) {
        return known->second.counts;
    }
    lock.unlock();
    std::vector<Population> counts(numberOf(node->highestState()) + 1);
    addCountsBelow(*node, counts);
    lock.lock();
    if (memories.size() >= mostNodes) {
        memories.clear();
    }
    memories.insert_or_assign(node.get(), Memory{node, counts});
    return counts;
}

} // namespace

Board withEachCell(const Board& board, const std::function<Cell(Cell)>& change) {
    return Board{CellChanger{change}.changed(board.root())};
}

Board cellsInState(const Board& board, CellState state) {
    return withEachCell(board, [state](Cell cell) { return cell.state() == state ? cell : Cell{}; });
}

std::vector<Population> stateCounts(const Board& board) {
    constexpr int levelCountedWhole = Tile::level + 3;
    std::vector<Population> counts(numberOf(board.highestState()) + 1);
    // The different nodes of one level, each with the number of places where it stands.
    std::unordered_map<NodePtr, Population> places;
    if (board.root()) {
        places[board.root()] = 1;
    }
    while (!places.empty()) {
        std::unordered_map<NodePtr, Population> below;
        // NOLINTNEXTLINE(bugprone-nondeterministic-pointer-iteration-order): sums do not depend on the order.
        for (const auto& [node, times] : places) {
            if (node->summary().state() == node->highestState()) {
                counts[numberOf(node->highestState())] += times * node->population();
            } else if (node->level() <= levelCountedWhole) {
                std::size_t state = 0;
                for (const Population cells : rememberedCounts(node)) {
                    counts[state++] += times * cells;
                }
            } else {
                for (const NodePtr& part : node->quadrants()) {
                    if (part) {
                        below[part] += times;
                    }
                }
            }
        }
        places = std::move(below);
    }
    return counts;
}

} // namespace chromalife
