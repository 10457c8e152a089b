#pragma once

#include "core/board/Cell.h"
#include "core/board/Geometry.h"

#include <array>
#include <utility>
#include <vector>

namespace chromalife {

struct Orientation;

/// The states of a three by three block, in reading order.
using StateBlock = std::array<CellState, 9>;

constexpr std::array<Point, 9> blockOffsets{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

constexpr int blockIndex(Point offset) {
    return static_cast<int>(3 * offset.y + offset.x + 4);
}

/// A transition function as a decision diagram. Every path asks for each of the inputs, in their order.
struct RuleTree {
    /// The most entries that a tree may have.
    static constexpr std::size_t maxEntries = std::size_t{1} << 23;

    int stateCount = 2;
    /// Offsets from the cell, (0,0) among them: 3, 5, 7 or 9 cells of its block. The order differs between trees.
    std::vector<Point> inputs;
    /// A node is `stateCount` entries in a row, one for each state of its input. An entry is the index at which the
    /// next node starts or, for the last input, the new state. Nodes come after those that they lead to.
    std::vector<std::uint32_t> entries;
    std::uint32_t root = 0;
    /// Whether a last entry may be `stateCount`, for no change. Only very large trees need that to stay within the
    /// limit.
    bool hasUnchanged = false;

    CellState next(const StateBlock& block) const {
        std::uint32_t at = root;
        for (const Point input : inputs) {
            at = entries[at + numberOf(block[blockIndex(input)])];
        }
        return std::cmp_equal(at, stateCount) ? block[blockIndex({})] : stateNumbered(static_cast<int>(at));
    }

    /// Whether a turned block always leads to the same last entry. It takes time by the number of entries.
    bool isSymmetric(Orientation orientation) const;

    bool operator==(const RuleTree&) const = default;
};

} // namespace chromalife
