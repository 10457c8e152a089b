#pragma once

#include "core/engine/states/Patch.h"

#include <array>
#include <span>

// The inner loops of the rules that are run at one byte a cell. Each uses the fastest version for this processor.
namespace chromalife::states {

/// A rule whose cells live or not by a Life-like base rule, as byte tables of one vector each.
struct BaseTables {
    using Lookup = std::array<std::uint8_t, 16>;

    /// Stands for a cell that has a state above `highestHandled` in its block.
    static constexpr State unhandled = 0xff;
    /// In `change`, all higher states share this one's entries.
    static constexpr State lastListed = 7;

    /// The base rule. With the block's cells numbered in reading order, cells 4 and 8 choose the table, cells 0 to 3
    /// the entry, and cells 5 to 7 the bit.
    alignas(16) std::array<Lookup, 4> lives{};
    /// What is added to a state: first for cells that the base rule leaves dead, then for those that it makes live.
    alignas(16) Lookup change{};
    /// A state is alive if these bits of it equal 1.
    State aliveBits = 0xff;
    /// A cell that would go into this state goes into state 0.
    State firstMissing = 0;
    State highestHandled = 0xff;
};

void stepByBase(const Patch& patch, const BaseTables& tables);

/// For each of `patch.length()` cells, reads the states at `inputs` from it as the digits of a number.
void numberBlocks(const Patch& patch, std::span<const std::ptrdiff_t> inputs, int stateCount, std::uint16_t* numbers);

/// One step of a Larger than Life rule; SumPlan tells how the sums are found. All arithmetic wraps around.
struct SumStep {
    struct Term {
        std::ptrdiff_t index;
        std::uint32_t factor;
    };
    struct Interval {
        std::uint32_t low;
        std::uint32_t extent; ///< From the lowest sum to the highest.
    };

    int range;
    int stateCount;
    int bytesPerSum;                   ///< 1, 2 or 4. With 1 there are no `scaled` terms.
    std::span<const int> stateWeights; ///< None if only state 1 counts.
    std::span<const std::ptrdiff_t> accumulations;
    std::span<const std::ptrdiff_t> added;
    std::span<const std::ptrdiff_t> subtracted;
    std::span<const Term> scaled;
    std::span<const Interval> birth;
    std::span<const Interval> survival;
    /// Room for a sum for each cell of the patch, its margin and its slack. Before it, the terms must find zeros.
    std::byte* sums;
};

void stepBySums(const Patch& patch, const SumStep& step);

} // namespace chromalife::states
