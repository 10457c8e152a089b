#pragma once

#include "core/engine/transitions/Patch.h"

#include <array>
#include <span>

// The inner loops of the rules that are run at one byte a cell. Each uses the fastest version for this processor.
namespace chromalife::states {

/// A table that one instruction can read for a whole vector of cells.
using Lookup = std::array<std::uint8_t, 16>;

/// A rule whose cells live or not by a Life-like base rule.
struct BaseTables {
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

/// One step of a rule table whose tree is so small that the entries of each level can be numbered by a byte. Inputs
/// are the indices of cells relative to the one that is stepped.
struct SmallTreeStep {
    std::span<const std::ptrdiff_t> inputs;
    std::span<const int> lookupCounts; ///< How many Lookups the entries of each level fill.
    const Lookup* lookups;             ///< Level by level. An entry is an index within the next level, or a state.
};

void stepBySmallTree(const Patch& patch, const SmallTreeStep& step);

/// One step of any rule table.
struct TreeStep {
    int stateCount;
    std::array<std::ptrdiff_t, 9> inputs;
    std::size_t inputCount;
    /// The states of so many first inputs are the digits of a number below 2^16.
    std::size_t digitCount;
    /// By that number, the entry of the RuleTree that those inputs lead to.
    const std::uint32_t* entryByNumber;
    /// The same in less memory, if all inputs are digits and the entries therefore states.
    const State* stateByNumber;
    const std::uint32_t* entries;
};

void stepByTree(const Patch& patch, const TreeStep& step);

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
