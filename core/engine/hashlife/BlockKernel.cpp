#include "core/engine/hashlife/BlockKernel.h"

#include "core/base/Simd.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/hashlife/BlockKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chromalife::hashlife::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using tiles::RuleCircuit;
using tiles::Word;

constexpr hn::CappedTag<Word, InterleavedPlane::layerSize> tag;
using Bits = decltype(hn::Zero(tag));
constexpr int lanes = static_cast<int>(hn::MaxLanes(tag));
constexpr int perLayer = InterleavedPlane::layerSize / lanes;
constexpr int perPlane = Tile::size / lanes;

/// A whole plane. With the widest vectors it stays in eight registers from generation to generation.
using Cells = std::array<Bits, perPlane>;
/// With a layer more at each end, so that the rows above and below any vector are one layer before and after it.
using Bordered = std::array<Bits, perPlane + 2 * perLayer>;

/// Any function of three planes, given as its truth table, is one instruction with AVX-512. That overwrites the first
/// plane, which should therefore be one that is not needed again.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
template <int Table>
HWY_INLINE Bits ternary(Bits a, Bits b, Bits c, Bits /*sameInPlainOperations*/) {
    return Bits{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, Table)};
}
#else
template <int Table>
HWY_INLINE Bits ternary(Bits /*a*/, Bits /*b*/, Bits /*c*/, Bits sameInPlainOperations) {
    return sameInPlainOperations;
}
#endif

HWY_INLINE Bits ifThenElse(Bits a, Bits b, Bits c) {
    return ternary<0xca>(a, b, c, hn::Xor(hn::And(a, hn::Xor(b, c)), c));
}

/// What three planes add up to.
struct Sum {
    Bits low;
    Bits high;
};

/// The second gate reads the first one's result in place of `a`, so that each can overwrite an input.
HWY_INLINE Sum add(Bits a, Bits b, Bits c) {
    const Bits differ = hn::Xor(b, c);
    const Bits low = ternary<0x96>(a, b, c, hn::Xor(a, differ));
    return {low, ternary<0xd4>(b, c, low, hn::Or(hn::And(b, c), hn::AndNot(low, differ)))};
}

/// Moves each word `Shift` lanes down, around the end.
template <int Shift>
HWY_INLINE Bits rotated(Bits words) {
    static constexpr auto sources = [] {
        std::array<std::int64_t, lanes> indices{};
        for (int lane = 0; lane < lanes; ++lane) {
            indices[lane] = (lane + Shift + lanes) % lanes;
        }
        return indices;
    }();
    return hn::TableLookupLanes(words, hn::SetTableIndices(tag, sources.data()));
}

HWY_INLINE void fillBorder(Bordered& rows) {
#pragma GCC unroll 8
    for (int part = 0; part < perLayer; ++part) {
        Bits above = rotated<-1>(rows[perPlane + part]);
        if (part > 0) {
            above = hn::IfThenElse(hn::FirstN(tag, 1), rotated<-1>(rows[perPlane + part - 1]), above);
        }
        Bits below = rotated<1>(rows[perLayer + part]);
        if (part + 1 < perLayer) {
            below = hn::IfThenElse(hn::FirstN(tag, lanes - 1), below, rotated<1>(rows[perLayer + part + 1]));
        }
        rows[part] = above;
        rows[perPlane + perLayer + part] = below;
    }
}

/// How many cells of each three by three block live.
struct Count {
    Bits one;
    Bits two;
    Bits otherTwo;
    Bits four;
};

class Counter {
public:
    HWY_INLINE explicit Counter(const Cells& cells) {
#pragma GCC unroll 16
        for (int index = 0; index < perPlane; ++index) {
            const Sum row = add(hn::Add(cells[index], cells[index]), hn::ShiftRight<1>(cells[index]), cells[index]);
            m_ones[perLayer + index] = row.low;
            m_twos[perLayer + index] = row.high;
        }
        fillBorder(m_ones);
        fillBorder(m_twos);
    }

    HWY_INLINE Count at(int index) const {
        const int level = index + perLayer;
        const int below = level + perLayer;
        const Sum ones = add(m_ones[index], m_ones[level], m_ones[below]);
        const Sum twos = add(m_twos[index], m_twos[level], m_twos[below]);
        return {ones.low, ones.high, twos.low, twos.high};
    }

private:
    Bordered m_ones;
    Bordered m_twos;
};

HWY_INLINE void stepConway(Cells& cells, const RuleCircuit& /*circuit*/) {
    const Counter counter{cells};
#pragma GCC unroll 16
    for (int index = 0; index < perPlane; ++index) {
        const auto [one, two, otherTwo, four] = counter.at(index);
        // A cell lives with a count of 3, or of 4 if it is alive. `isOther` is clear for the counts 0, 3 and 4, and a
        // live cell cannot have 0.
        const Bits twos = ternary<0xbc>(two, otherTwo, four, hn::OrAnd(hn::Xor(two, otherTwo), two, four));
        const Bits isOther = ternary<0xbc>(twos, one, four, hn::OrAnd(hn::Xor(one, twos), one, four));
        cells[index] = ternary<0x54>(cells[index], one, isOther, hn::AndNot(isOther, hn::Or(cells[index], one)));
    }
}

HWY_INLINE void runGates(const RuleCircuit& circuit, std::span<const Bits* const> inputs, Cells& result) {
    std::array<Cells, RuleCircuit::maxSignals> signals;
    signals[RuleCircuit::never].fill(hn::Zero(tag));
    signals[RuleCircuit::always].fill(hn::Not(hn::Zero(tag)));
    for (const RuleCircuit::Gate gate : circuit.gates) {
        const Bits* input = inputs[gate.input];
#pragma GCC unroll 8
        for (int index = 0; index < perPlane; ++index) {
            signals[gate.output][index] =
                ifThenElse(input[index], signals[gate.ifSet][index], signals[gate.ifClear][index]);
        }
    }
    result = signals[circuit.result];
}

void stepByCount(Cells& cells, const RuleCircuit& circuit) {
    const Counter counter{cells};
    std::array<Cells, 4> digits;
#pragma GCC unroll 8
    for (int index = 0; index < perPlane; ++index) {
        const Count count = counter.at(index);
        const Bits otherFour = hn::And(count.two, count.otherTwo);
        digits[0][index] = count.one;
        digits[1][index] = hn::Xor(count.two, count.otherTwo);
        digits[2][index] = hn::Xor(count.four, otherFour);
        digits[3][index] = hn::And(count.four, otherFour);
    }
    const std::array<const Bits*, 5> inputs{digits[0].data(), digits[1].data(), digits[2].data(), digits[3].data(),
                                            cells.data()};
    runGates(circuit, inputs, cells);
}

void stepByCells(Cells& cells, const RuleCircuit& circuit) {
    std::array<Bordered, 3> columns;
    std::ranges::copy(cells, &columns[1][perLayer]);
    fillBorder(columns[1]);
#pragma GCC unroll 10
    for (std::size_t index = 0; index < columns[1].size(); ++index) {
        columns[0][index] = hn::ShiftLeft<1>(columns[1][index]);
        columns[2][index] = hn::ShiftRight<1>(columns[1][index]);
    }
    std::array<const Bits*, tiles::directionCount> inputs{};
    for (int direction = 0; direction < tiles::directionCount; ++direction) {
        inputs[direction] = &columns[direction % 3][direction / 3 * perLayer];
    }
    runGates(circuit, inputs, cells);
}

template <void Step(Cells&, const RuleCircuit&)>
void run(InterleavedPlane& plane, int generations, const RuleCircuit& circuit) {
    Cells cells;
#pragma GCC unroll 16
    for (int index = 0; index < perPlane; ++index) {
        cells[index] = hn::Load(tag, &plane.words[index * lanes]);
    }
    for (int generation = 0; generation < generations; ++generation) {
        Step(cells, circuit);
    }
#pragma GCC unroll 16
    for (int index = 0; index < perPlane; ++index) {
        hn::Store(cells[index], tag, &plane.words[index * lanes]);
    }
}

BlockKernel chosenBlockKernel(RuleCircuit::Inputs inputs) {
    switch (inputs) {
    case RuleCircuit::Inputs::Conway: return run<stepConway>;
    case RuleCircuit::Inputs::Count: return run<stepByCount>;
    default: return run<stepByCells>;
    }
}

} // namespace
} // namespace chromalife::hashlife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chromalife::hashlife {

HWY_EXPORT(chosenBlockKernel);

BlockKernel blockKernel(tiles::RuleCircuit::Inputs inputs) {
    return HWY_DYNAMIC_DISPATCH(chosenBlockKernel)(inputs);
}

} // namespace chromalife::hashlife
#endif
