#include "core/board/Node.h"
#include "core/board/States.h"

#include <span>
#include <unordered_map>

namespace chromalife {
namespace {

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

} // namespace

std::vector<Population> Node::stateCounts() const {
    const auto count = [this] {
        std::vector<Population> counts(numberOf(highestState()) + 1);
        addCountsBelow(*this, counts);
        return counts;
    };
    if (m_level != countedLevel) {
        return count();
    }
    const auto& self = *static_cast<const CountedBranch*>(this);
    const std::scoped_lock lock{self.mutex};
    if (self.counts.empty()) {
        self.counts = count();
    }
    return self.counts;
}

std::vector<Population> stateCounts(const Board& board) {
    std::vector<Population> counts(numberOf(board.highestState()) + 1);
    // The different nodes of one level, each with the number of places where it stands.
    std::unordered_map<const Node*, Population> places;
    if (board.root()) {
        places[board.root().get()] = 1;
    }
    while (!places.empty()) {
        std::unordered_map<const Node*, Population> below;
        // NOLINTNEXTLINE(bugprone-nondeterministic-pointer-iteration-order): sums do not depend on the order.
        for (const auto& [node, times] : places) {
            if (node->summary().state() == node->highestState()) {
                counts[numberOf(node->highestState())] += times * node->population();
            } else if (node->level() <= Node::countedLevel) {
                std::size_t state = 0;
                for (const Population cells : node->stateCounts()) {
                    counts[state++] += times * cells;
                }
            } else {
                for (const NodePtr& part : node->quadrants()) {
                    if (part) {
                        below[part.get()] += times;
                    }
                }
            }
        }
        places = std::move(below);
    }
    return counts;
}

} // namespace chromalife
