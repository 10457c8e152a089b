#include "core/engine/transitions/StateKernel.h"

#include "core/base/Simd.h"

#include <bit>
#include <cstring>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/transitions/StateKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chromalife::states::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <typename Lane, std::size_t MostBytes = patchSlack>
using TagOf = hn::CappedTag<Lane, MostBytes / sizeof(Lane)>;

template <typename Tag>
constexpr auto laneCount = static_cast<std::ptrdiff_t>(hn::MaxLanes(Tag{}));

using ByteTag = TagOf<State>;
using ByteVector = hn::Vec<ByteTag>;
using ByteMask = decltype(hn::FirstN(ByteTag{}, 0));
constexpr ByteTag bytes;

HWY_INLINE ByteVector lookUp(const Lookup& table, ByteVector indices) {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(bytes, table[hn::GetLane(indices)]);
#else
    return hn::TableLookupBytes(hn::LoadDup128(bytes, table.data()), indices);
#endif
}

/// Reads the blocks around some cells, and notes the highest state in each.
struct BlockReader {
    HWY_INLINE ByteMask isAlive(int place) {
        const ByteVector cell = hn::LoadU(bytes, center + (place / 3 - 1) * stride + (place % 3 - 1));
        highest = hn::Max(highest, cell);
        return hn::Eq(hn::And(cell, aliveBits), hn::Set(bytes, 1));
    }

    HWY_INLINE ByteVector bitIfAlive(int place, State bit) {
        return hn::IfThenElseZero(isAlive(place), hn::Set(bytes, bit));
    }

    ByteVector aliveBits;
    ByteVector highest;
    const State* center;
    std::ptrdiff_t stride;
};

// The arguments are copies, so that the compiler knows that no write to the cells changes them.
void stepByBaseWith(const Patch patch, const BaseTables tables) {
    alignas(16) static constexpr Lookup powersOfTwo{1, 2, 4, 8, 16, 32, 64, 128};
    const ByteVector lastListed = hn::Set(bytes, BaseTables::lastListed);
    const ByteVector highestHandled = hn::Set(bytes, tables.highestHandled);
    const std::ptrdiff_t length = patch.length();
    for (std::ptrdiff_t index = 0; index < length; index += laneCount<ByteTag>) {
        BlockReader block{hn::Set(bytes, tables.aliveBits), hn::Zero(bytes), patch.cells + index, patch.stride};
        const ByteVector entry = hn::Or(hn::Or(block.bitIfAlive(0, 1), block.bitIfAlive(1, 2)),
                                        hn::Or(block.bitIfAlive(2, 4), block.bitIfAlive(3, 8)));
        const ByteVector bit = hn::Or(hn::Or(block.bitIfAlive(5, 1), block.bitIfAlive(6, 2)), block.bitIfAlive(7, 4));
        const ByteMask isCenterAlive = block.isAlive(4);
        const ByteVector bits = hn::IfThenElse(
            block.isAlive(8),
            hn::IfThenElse(isCenterAlive, lookUp(tables.lives[3], entry), lookUp(tables.lives[2], entry)),
            hn::IfThenElse(isCenterAlive, lookUp(tables.lives[1], entry), lookUp(tables.lives[0], entry)));
        const ByteMask lives = hn::TestBit(bits, lookUp(powersOfTwo, bit));

        const ByteVector state = hn::LoadU(bytes, block.center);
        const ByteVector half = hn::IfThenElseZero(lives, hn::Set(bytes, BaseTables::lastListed + 1));
        const ByteVector sum = hn::Add(state, lookUp(tables.change, hn::Or(hn::Min(state, lastListed), half)));
        const ByteVector next = hn::IfThenZeroElse(hn::Eq(sum, hn::Set(bytes, tables.firstMissing)), sum);
        const ByteMask isHandled = hn::Eq(hn::Max(block.highest, highestHandled), highestHandled);
        hn::StoreU(hn::IfThenElse(isHandled, next, hn::Set(bytes, BaseTables::unhandled)), bytes, patch.next + index);
    }
}

template <typename Tag>
HWY_INLINE hn::Vec<Tag> loadStates(Tag tag, const State* cells) {
    if constexpr (sizeof(hn::TFromD<Tag>) == 1) {
        return hn::LoadU(tag, cells);
    } else {
        return hn::PromoteTo(tag, hn::LoadU(hn::Rebind<State, Tag>{}, cells));
    }
}

template <typename Tag>
HWY_INLINE void storeStates(hn::Vec<Tag> values, Tag tag, State* cells) {
    if constexpr (sizeof(hn::TFromD<Tag>) == 1) {
        hn::StoreU(values, tag, cells);
    } else {
        constexpr hn::Rebind<State, Tag> narrow;
        hn::StoreU(hn::DemoteTo(narrow, hn::BitCast(hn::RebindToSigned<Tag>{}, values)), narrow, cells);
    }
}

/// 0 where an index is beyond the table.
HWY_INLINE ByteVector lookUpOrZero(const Lookup& table, ByteVector indices) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSE4
    // The instruction gives 0 where the top bit is set, and otherwise reads only the four low bits.
    return lookUp(table, hn::SaturatedAdd(indices, hn::Set(bytes, 0x70)));
#else
    const ByteVector within = hn::And(indices, hn::Set(bytes, sizeof(Lookup) - 1));
    return hn::IfThenElseZero(hn::Eq(within, indices), lookUp(table, within));
#endif
}

void stepBySmallTreeWith(const Patch patch, const SmallTreeStep step) {
    const ByteVector lookupSize = hn::Set(bytes, sizeof(Lookup));
    const std::ptrdiff_t length = patch.length();
    for (std::ptrdiff_t first = 0; first < length; first += laneCount<ByteTag>) {
        const Lookup* lookup = step.lookups;
        ByteVector entry = hn::Zero(bytes);
        for (std::size_t level = 0; level < step.inputs.size(); ++level) {
            ByteVector index = hn::Add(entry, hn::LoadU(bytes, patch.cells + first + step.inputs[level]));
            entry = lookUpOrZero(*lookup++, index);
            for (int part = 1; part < step.lookupCounts[level]; ++part) {
                index = hn::Sub(index, lookupSize);
                entry = hn::Or(entry, lookUpOrZero(*lookup++, index));
            }
        }
        hn::StoreU(entry, bytes, patch.next + first);
    }
}

/// Multiplying wider vectors makes some processors lower their clock rate.
using NumberTag = TagOf<std::uint16_t, 32>;
/// A tree is walked for this many cells or for none of them.
constexpr int groupSize = 4;

/// Stores the numbers of a vector of cells. Returns a bit for each of its groups that sees a cell outside state 0.
template <std::size_t DigitCount>
HWY_INLINE std::uint64_t numberCells(const State* cells, const TreeStep& step, std::uint16_t* numbers) {
    constexpr NumberTag tag;
    const std::size_t digitCount = DigitCount != 0 ? DigitCount : step.digitCount;
    auto number = loadStates(tag, cells + step.inputs[0]);
#pragma GCC unroll 5
    for (std::size_t digit = 1; digit < digitCount; ++digit) {
        number = hn::Add(hn::Mul(number, hn::Set(tag, static_cast<std::uint16_t>(step.stateCount))),
                         loadStates(tag, cells + step.inputs[digit]));
    }
    hn::Store(number, tag, numbers);
    for (std::size_t other = digitCount; DigitCount == 0 && other < step.inputCount; ++other) {
        number = hn::Or(number, loadStates(tag, cells + step.inputs[other]));
    }
#if HWY_TARGET == HWY_SCALAR
    return hn::GetLane(number) != 0 ? 1 : 0;
#else
    constexpr hn::Repartition<std::uint64_t, NumberTag> groups;
    std::array<std::uint8_t, 8> bits;
    hn::StoreMaskBits(groups, hn::Not(hn::Eq(hn::BitCast(groups, number), hn::Zero(groups))), bits.data());
    return bits[0];
#endif
}

/// For 64 groups from the start of a row on, a bit for each that has a cell of the patch. All, if the stride is not a
/// divisor of their length.
HWY_INLINE std::uint64_t groupsInPatch(const Patch& patch) {
    constexpr std::uint64_t all = ~std::uint64_t{0};
    if (patch.stride > 64 || !std::has_single_bit(static_cast<std::size_t>(patch.stride))) {
        return all;
    }
    std::uint64_t groups = ~(all << (patch.width + groupSize - 1) / groupSize);
    for (std::ptrdiff_t repeated = patch.stride / groupSize; repeated < 64; repeated *= 2) {
        groups |= groups << repeated;
    }
    return groups;
}

/// Most of a pattern is empty space, so the other groups are first marked in a word, without a branch for each.
/// `DigitCount` is 0, or else the number of inputs where all of them are digits.
template <std::size_t DigitCount>
void walkTree(const Patch patch, const TreeStep step) {
    constexpr std::ptrdiff_t cellsPerWord = 64 * groupSize;
    const std::ptrdiff_t length = (patch.height - 1) * patch.stride + patch.width;
    std::memset(patch.next, 0, length);
    const std::uint64_t wanted = groupsInPatch(patch);
    alignas(patchSlack) std::array<std::uint16_t, cellsPerWord> numbers;
    for (std::ptrdiff_t first = 0; first < length; first += cellsPerWord) {
        const State* const cells = patch.cells + first;
        State* const next = patch.next + first;
        std::uint64_t groups = 0;
        for (std::ptrdiff_t cell = 0; cell < std::min(cellsPerWord, (length - first + groupSize - 1) & -groupSize);
             cell += laneCount<NumberTag>) {
            groups |= numberCells<DigitCount>(cells + cell, step, &numbers[cell]) << cell / groupSize;
        }
        // Gathering vectors was measured to be slower than these single loads.
        for (groups &= wanted; groups != 0; groups &= groups - 1) {
            const std::ptrdiff_t start = groupSize * std::countr_zero(groups);
#pragma GCC unroll 4
            for (std::ptrdiff_t cell = start; cell < start + groupSize; ++cell) {
                std::uint32_t entry =
                    DigitCount != 0 ? step.stateByNumber[numbers[cell]] : step.entryByNumber[numbers[cell]];
                for (std::size_t other = step.digitCount; DigitCount == 0 && other < step.inputCount; ++other) {
                    entry = step.entries[entry + cells[cell + step.inputs[other]]];
                }
                next[cell] = static_cast<State>(entry);
            }
        }
    }
}

void stepByTreeWith(const Patch& patch, const TreeStep& step) {
    // The most common tables have the von Neumann neighborhood and up to nine states.
    if (step.inputCount == 5 && step.digitCount == 5) {
        walkTree<5>(patch, step);
    } else {
        walkTree<0>(patch, step);
    }
}

template <typename Sum>
HWY_INLINE void weigh(const State* cells, std::ptrdiff_t count, std::span<const int> weights, Sum* sums) {
    constexpr TagOf<Sum> tag;
    if (!weights.empty()) {
        for (std::ptrdiff_t index = 0; index < count; ++index) {
            sums[index] = static_cast<Sum>(weights[cells[index]]);
        }
        return;
    }
    const auto one = hn::Set(tag, 1);
    for (std::ptrdiff_t index = 0; index < count; index += laneCount<TagOf<Sum>>) {
        hn::StoreU(hn::IfThenElseZero(hn::Eq(loadStates(tag, cells + index), one), one), tag, sums + index);
    }
}

template <typename Tag>
HWY_INLINE void accumulateVectors(Tag tag, hn::TFromD<Tag>* sums, std::ptrdiff_t count, std::ptrdiff_t distance) {
    for (std::ptrdiff_t index = distance; index < count; index += laneCount<Tag>) {
        hn::StoreU(hn::Add(hn::LoadU(tag, sums + index), hn::LoadU(tag, sums + index - distance)), tag, sums + index);
    }
}

/// Adds to each sum, from the first to the last, the one that lies `distance` before it.
template <typename Sum>
HWY_INLINE void accumulate(Sum* sums, std::ptrdiff_t count, std::ptrdiff_t distance) {
    if (distance >= laneCount<TagOf<Sum>>) {
        accumulateVectors(TagOf<Sum>{}, sums, count, distance);
    } else if (distance >= laneCount<TagOf<Sum, 16>>) {
        accumulateVectors(TagOf<Sum, 16>{}, sums, count, distance);
    } else {
        for (std::ptrdiff_t first = 0; first < distance; ++first) {
            std::uint32_t total = 0;
#pragma GCC unroll 4
            for (std::ptrdiff_t index = first; index < count; index += distance) {
                total += sums[index];
                sums[index] = static_cast<Sum>(total);
            }
        }
    }
}

template <typename Tag>
HWY_INLINE hn::Vec<Tag> sumAt(Tag tag, const hn::TFromD<Tag>* sums, const SumStep& step) {
    using Sum = hn::TFromD<Tag>;
    auto total = hn::Zero(tag);
#pragma GCC unroll 4
    for (const std::ptrdiff_t index : step.added) {
        total = hn::Add(total, hn::LoadU(tag, sums + index));
    }
#pragma GCC unroll 4
    for (const std::ptrdiff_t index : step.subtracted) {
        total = hn::Sub(total, hn::LoadU(tag, sums + index));
    }
    if constexpr (sizeof(Sum) > 1) {
        for (const SumStep::Term term : step.scaled) {
            total =
                hn::Add(total, hn::Mul(hn::LoadU(tag, sums + term.index), hn::Set(tag, static_cast<Sum>(term.factor))));
        }
    }
    return total;
}

template <typename Tag>
HWY_INLINE auto isWithin(Tag tag, hn::Vec<Tag> sum, std::span<const SumStep::Interval> intervals) {
    using Sum = hn::TFromD<Tag>;
    auto isInAny = hn::FirstN(tag, 0);
    for (const SumStep::Interval interval : intervals) {
        const auto above = hn::Sub(sum, hn::Set(tag, static_cast<Sum>(interval.low)));
        isInAny = hn::Or(isInAny, hn::Eq(hn::Min(above, hn::Set(tag, static_cast<Sum>(interval.extent))), above));
    }
    return isInAny;
}

template <typename Sum>
void stepBySumsOf(const Patch patch, const SumStep step) {
    constexpr TagOf<Sum> tag;
    const std::ptrdiff_t margin = patch.indexOf({step.range, step.range});
    const std::ptrdiff_t count = (patch.height + 2 * step.range) * patch.stride;
    Sum* const sums = reinterpret_cast<Sum*>(step.sums);
    weigh(patch.cells - margin, count, step.stateWeights, sums);
    for (const std::ptrdiff_t distance : step.accumulations) {
        accumulate(sums, count, distance);
    }

    const auto one = hn::Set(tag, 1);
    const auto firstMissing = hn::Set(tag, static_cast<Sum>(step.stateCount));
    for (std::ptrdiff_t row = 0; row < patch.height * patch.stride; row += patch.stride) {
        for (std::ptrdiff_t index = row; index < row + patch.width; index += laneCount<TagOf<Sum>>) {
            const auto sum = sumAt(tag, sums + margin + index, step);
            const auto state = loadStates(tag, patch.cells + index);
            const auto isEmpty = hn::Eq(state, hn::Zero(tag));
            const auto lives = hn::Or(hn::And(isEmpty, isWithin(tag, sum, step.birth)),
                                      hn::And(hn::Eq(state, one), isWithin(tag, sum, step.survival)));
            const auto older = hn::Add(state, one);
            const auto dead = hn::IfThenZeroElse(hn::Or(isEmpty, hn::Eq(older, firstMissing)), older);
            storeStates(hn::IfThenElse(lives, one, dead), tag, patch.next + index);
        }
    }
}

void stepBySumsWith(const Patch& patch, const SumStep& step) {
    if (step.bytesPerSum == 1) {
        stepBySumsOf<std::uint8_t>(patch, step);
    } else if (step.bytesPerSum == 2) {
        stepBySumsOf<std::uint16_t>(patch, step);
    } else {
        stepBySumsOf<std::uint32_t>(patch, step);
    }
}

} // namespace
} // namespace chromalife::states::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chromalife::states {

HWY_EXPORT(stepByBaseWith);
HWY_EXPORT(stepBySmallTreeWith);
HWY_EXPORT(stepByTreeWith);
HWY_EXPORT(stepBySumsWith);

void stepByBase(const Patch& patch, const BaseTables& tables) {
    HWY_DYNAMIC_DISPATCH(stepByBaseWith)(patch, tables);
}

void stepBySmallTree(const Patch& patch, const SmallTreeStep& step) {
    HWY_DYNAMIC_DISPATCH(stepBySmallTreeWith)(patch, step);
}

void stepByTree(const Patch& patch, const TreeStep& step) {
    HWY_DYNAMIC_DISPATCH(stepByTreeWith)(patch, step);
}

void stepBySums(const Patch& patch, const SumStep& step) {
    HWY_DYNAMIC_DISPATCH(stepBySumsWith)(patch, step);
}

} // namespace chromalife::states
#endif
