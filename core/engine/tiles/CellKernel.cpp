#include "core/engine/tiles/CellKernel.h"

#include "core/base/Simd.h"

#include <numeric>
#include <utility>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/tiles/CellKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// A tile is stepped in windows: as many whole rows as a vector has words, starting at any row that is awake.
HWY_BEFORE_NAMESPACE();
namespace chromalife::tiles::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Word, 8>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr int lanes = static_cast<int>(hn::MaxLanes(tag));

/// A number from 0 to 3 for each cell.
struct Sum {
    Vector ones;
    Vector twos;
};

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
/// Any function of three bits, given as its truth table, is one instruction. Compilers find only some.
template <int Table>
HWY_INLINE Vector ternary(Vector a, Vector b, Vector c) {
    return Vector{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, Table)};
}

HWY_INLINE Vector select(Vector condition, Vector ifSet, Vector ifClear) {
    return ternary<0xca>(condition, ifSet, ifClear);
}

HWY_INLINE Sum add(Vector a, Vector b, Vector c) {
    // An instruction overwrites its first operand, so the majority is found without `a`, which saves a copy.
    const Vector ones = ternary<0x96>(a, b, c);
    return {ones, ternary<0xd4>(b, c, ones)};
}

HWY_INLINE Vector differOrBoth(Vector a, Vector b, Vector c) {
    return ternary<0xbc>(a, b, c);
}

HWY_INLINE Vector eitherUnless(Vector a, Vector b, Vector c) {
    return ternary<0x54>(a, b, c);
}

HWY_INLINE Vector orDifference(Vector a, Vector b, Vector c) {
    return ternary<0xf6>(a, b, c);
}

HWY_INLINE Vector westNeighbors(Vector cells, Vector beyond) {
    return hn::RotateRight<last>(ternary<0xe4>(beyond, cells, hn::Set(tag, Word{1} << last)));
}

HWY_INLINE Vector eastNeighbors(Vector cells, Vector beyond) {
    return hn::RotateRight<1>(ternary<0xe4>(beyond, cells, hn::Set(tag, 1)));
}
#else
/// Here Highway's IfVecThenElse may choose whole lanes and not bits.
HWY_INLINE Vector select(Vector condition, Vector ifSet, Vector ifClear) {
    return hn::OrAnd(hn::AndNot(condition, ifClear), condition, ifSet);
}

HWY_INLINE Sum add(Vector a, Vector b, Vector c) {
    const Vector odd = hn::Xor(a, b);
    return {hn::Xor(odd, c), hn::OrAnd(hn::And(a, b), odd, c)};
}

/// (a ^ b) | (a & c)
HWY_INLINE Vector differOrBoth(Vector a, Vector b, Vector c) {
    return hn::OrAnd(hn::Xor(a, b), a, c);
}

/// (a | b) & ~c
HWY_INLINE Vector eitherUnless(Vector a, Vector b, Vector c) {
    return hn::AndNot(c, hn::Or(a, b));
}

/// a | (b ^ c)
HWY_INLINE Vector orDifference(Vector a, Vector b, Vector c) {
    return hn::Or(a, hn::Xor(b, c));
}

/// For each cell the one to its west; `beyond` has the same rows of the tile there.
HWY_INLINE Vector westNeighbors(Vector cells, Vector beyond) {
    return hn::Or(hn::Add(cells, cells), hn::ShiftRight<last>(beyond));
}

HWY_INLINE Vector eastNeighbors(Vector cells, Vector beyond) {
    return hn::Or(hn::ShiftRight<1>(cells), hn::ShiftLeft<last>(beyond));
}
#endif

HWY_INLINE RowSet rowsWhere(hn::Mask<Tag> isChosen) {
    std::array<std::uint8_t, 8> bits;
    hn::StoreMaskBits(tag, isChosen, bits.data());
    return bits[0];
}

/// The first row of the next window, whose rows are then taken out of `rows`.
HWY_INLINE std::size_t takeWindow(RowSet& rows) {
    const std::size_t y = std::min<std::size_t>(std::countr_zero(rows), Tile::size - lanes);
    rows &= ~bitSpan(0, lanes) << y;
    return y;
}

/// How many cells of each three by three block live.
struct Count {
    Vector one;
    Vector two;
    Vector otherTwo;
    Vector four;
};

/// Reads windows of one phase of a tile, with the cells around them.
class Reader {
public:
    HWY_INLINE Reader(const WorkTile& tile, Phase phase)
        : m_west(&tile.around[west]->cells[phase].row(0)), m_own(&tile.cells[phase].row(0)),
          m_east(&tile.around[east]->cells[phase].row(0)) {}

    HWY_INLINE Vector cells(std::size_t y) const { return hn::LoadU(tag, m_own + y); }

    HWY_INLINE Vector neighbors(std::size_t y, int direction) const {
        const int dy = direction / 3 - 1;
        const Vector own = hn::LoadU(tag, m_own + y + dy);
        if (direction % 3 == 1) {
            return own;
        }
        return direction % 3 == 0 ? westNeighbors(own, hn::LoadU(tag, m_west + y + dy))
                                  : eastNeighbors(own, hn::LoadU(tag, m_east + y + dy));
    }

    /// Of each cell and those on both sides of it.
    HWY_INLINE Sum across(std::size_t y) const {
        return across(hn::LoadU(tag, m_west + y), cells(y), hn::LoadU(tag, m_east + y));
    }

    /// The same for one row, in every lane.
    HWY_INLINE Sum acrossRow(int y) const {
        return across(hn::Set(tag, m_west[y]), hn::Set(tag, m_own[y]), hn::Set(tag, m_east[y]));
    }

    HWY_INLINE Count count(std::size_t y) const {
        const Sum own = upright(m_own + y);
        const Sum toWest = upright(m_west + y);
        const Sum toEast = upright(m_east + y);
        const Sum low = add(westNeighbors(own.ones, toWest.ones), eastNeighbors(own.ones, toEast.ones), own.ones);
        const Sum high = add(westNeighbors(own.twos, toWest.twos), eastNeighbors(own.twos, toEast.twos), own.twos);
        return {low.ones, low.twos, high.ones, high.twos};
    }

private:
    HWY_INLINE static Sum across(Vector toWest, Vector own, Vector toEast) {
        return add(westNeighbors(own, toWest), eastNeighbors(own, toEast), own);
    }

    HWY_INLINE static Sum upright(const Word* rows) {
        return add(hn::LoadU(tag, rows - 1), hn::LoadU(tag, rows + 1), hn::LoadU(tag, rows));
    }

    const Word* m_west;
    const Word* m_own;
    const Word* m_east;
};

/// Writes a window of a tile's next phase, adds to the `columns` that change, and returns the rows that do.
HWY_INLINE RowSet writeWindow(Word* plane, const BitPlane* inside, std::size_t y, Vector cells, Vector& columns) {
    const Vector old = hn::LoadU(tag, plane + y);
    if (inside) [[unlikely]] {
        cells = select(hn::LoadU(tag, &inside->row(0) + y), cells, old);
    }
    hn::StoreU(cells, tag, plane + y);
    columns = orDifference(columns, cells, old);
    return (rowsWhere(hn::Eq(cells, old)) ^ bitSpan(0, lanes)) << y;
}

HWY_INLINE Word unionOfLanes(Vector words) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return static_cast<Word>(_mm512_reduce_or_epi64(words.raw));
#else
    std::array<Word, lanes> each;
    hn::StoreU(words, tag, each.data());
    return std::reduce(each.begin(), each.end(), Word{0}, std::bit_or{});
#endif
}

/// A cell lives if its block holds three, or four with itself. A search of all circuits found these three gates.
HWY_INLINE Vector conway(const Count& count, Vector cells) {
    const Vector pairs = differOrBoth(count.two, count.otherTwo, count.four);
    return eitherUnless(count.one, cells, differOrBoth(count.one, pairs, count.four));
}

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
/// Adds to each row of `own` the rows above and below it. `before` and `after` are the windows next to it.
HWY_INLINE Sum addRowsAround(Vector before, Vector own, Vector after) {
#if HWY_TARGET <= HWY_AVX3
    return add(Vector{_mm512_alignr_epi64(own.raw, before.raw, lanes - 1)},
               Vector{_mm512_alignr_epi64(after.raw, own.raw, 1)}, own);
#else
    return add(hn::CombineShiftRightBytes<sizeof(Word)>(tag, own, hn::ConcatLowerUpper(tag, own, before)),
               hn::CombineShiftRightBytes<sizeof(Word)>(tag, hn::ConcatLowerUpper(tag, after, own), own), own);
#endif
}

constexpr int rowsWorthWholeTile = lanes == 8 ? 20 : 32;

/// Consecutive windows share the sums of their rows and need no branch, so this is faster once many rows are awake.
HWY_INLINE Footprint stepWholeTile(const Reader& reader, Word* next) {
    Sum before = reader.acrossRow(-1);
    Sum own = reader.across(0);
    Vector columns = hn::Zero(tag);
    RowSet sameRows = 0;
#pragma GCC unroll 16
    for (int y = 0; y < Tile::size; y += lanes) {
        const Sum after = y + lanes < Tile::size ? reader.across(y + lanes) : reader.acrossRow(Tile::size);
        const Sum low = addRowsAround(before.ones, own.ones, after.ones);
        const Sum high = addRowsAround(before.twos, own.twos, after.twos);
        const Vector cells = conway({low.ones, low.twos, high.ones, high.twos}, reader.cells(y));
        const Vector old = hn::LoadU(tag, next + y);
        hn::StoreU(cells, tag, next + y);
        columns = orDifference(columns, cells, old);
        sameRows |= rowsWhere(hn::Eq(cells, old)) << y;
        before = own;
        own = after;
    }
    return {~sameRows, unionOfLanes(columns)};
}
#endif

void stepConway(const Batch& given, const RuleCircuit& /*circuit*/) {
    const Batch batch = given; // A copy stays in registers.
    for (std::size_t index = 0; index < batch.tiles.size(); ++index) {
        batch.prefetchUpcoming(index);
        WorkTile& tile = *batch.tiles[index].tile;
        const Reader reader{tile, batch.phase};
        Word* next = &tile.cells[batch.phase ^ 1].row(0);
        const BitPlane* inside = tile.inside;
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
        if (std::popcount(batch.tiles[index].rows) >= rowsWorthWholeTile && !inside) {
            batch.changes[index] = stepWholeTile(reader, next);
            continue;
        }
#endif
        RowSet changed = 0;
        Vector columns = hn::Zero(tag);
        for (RowSet rows = batch.tiles[index].rows; rows != 0;) {
            const std::size_t y = takeWindow(rows);
            changed |= writeWindow(next, inside, y, conway(reader.count(y), reader.cells(y)), columns);
        }
        batch.changes[index] = {changed, unionOfLanes(columns)};
    }
}

/// Collects windows from any tiles, and takes them through a circuit together, one gate at a time.
class GateRunner {
public:
    HWY_INLINE GateRunner(const RuleCircuit& circuit, Phase next) : m_circuit(circuit), m_next(next) {
        m_signals[RuleCircuit::never].fill(hn::Zero(tag));
        m_signals[RuleCircuit::always].fill(hn::Not(hn::Zero(tag)));
    }

    static constexpr std::size_t capacity = 8;

    HWY_INLINE void setInput(std::size_t window, int input, Vector bits) { m_inputs[input][window] = bits; }
    HWY_INLINE void setTarget(std::size_t window, WorkTile& tile, std::size_t y, Footprint& change) {
        m_targets[window] = {&tile, y, &change};
    }

    HWY_INLINE void run(std::size_t count) {
        for (const RuleCircuit::Gate gate : m_circuit.gates) {
            const Vector* input = m_inputs[gate.input].data();
            const Vector* ifSet = m_signals[gate.ifSet].data();
            const Vector* ifClear = m_signals[gate.ifClear].data();
            Vector* output = m_signals[gate.output].data();
#pragma GCC unroll 8
            for (std::size_t window = 0; window < capacity; ++window) {
                output[window] = select(input[window], ifSet[window], ifClear[window]);
            }
        }
        const Vector* result = m_signals[m_circuit.result].data();
        for (std::size_t window = 0; window < count; ++window) {
            const auto [tile, y, change] = m_targets[window];
            Vector columns = hn::Zero(tag);
            change->rows |= writeWindow(&tile->cells[m_next].row(0), tile->inside, y, result[window], columns);
            change->columns |= unionOfLanes(columns);
        }
    }

private:
    using Signal = std::array<Vector, capacity>;

    struct Target {
        WorkTile* tile;
        std::size_t y;
        Footprint* change;
    };

    std::array<Signal, directionCount> m_inputs;
    std::array<Signal, RuleCircuit::maxSignals> m_signals;
    std::array<Target, capacity> m_targets;
    const RuleCircuit& m_circuit;
    Phase m_next;
};

template <RuleCircuit::Inputs Kind>
void stepByGates(const Batch& batch, const RuleCircuit& circuit) {
    GateRunner runner{circuit, batch.phase ^ 1};
    std::size_t window = 0;
    for (std::size_t index = 0; index < batch.tiles.size(); ++index) {
        batch.prefetchUpcoming(index);
        WorkTile& tile = *batch.tiles[index].tile;
        const Reader reader{tile, batch.phase};
        Footprint& change = batch.changes[index] = {};
        for (RowSet rows = batch.tiles[index].rows; rows != 0;) {
            const std::size_t y = takeWindow(rows);
            if constexpr (Kind == RuleCircuit::Inputs::Count) {
                const Count count = reader.count(y);
                const Vector otherFour = hn::And(count.two, count.otherTwo);
                runner.setInput(window, 0, count.one);
                runner.setInput(window, 1, hn::Xor(count.two, count.otherTwo));
                runner.setInput(window, 2, hn::Xor(count.four, otherFour));
                runner.setInput(window, 3, hn::And(count.four, otherFour));
                runner.setInput(window, 4, reader.cells(y));
            } else {
                std::array<Vector, directionCount> cells;
#pragma GCC unroll 9
                for (int direction = 0; direction < directionCount; ++direction) {
                    cells[direction] = reader.neighbors(y, direction);
                }
#pragma GCC unroll 9
                for (int direction = 0; direction < directionCount; ++direction) {
                    runner.setInput(window, direction, cells[direction]);
                }
            }
            runner.setTarget(window, tile, y, change);
            if (++window == GateRunner::capacity) {
                runner.run(std::exchange(window, 0));
            }
        }
    }
    if (window != 0) {
        runner.run(window);
    }
}

CellKernel chosenCellKernel(RuleCircuit::Inputs inputs) {
    if (inputs == RuleCircuit::Inputs::Conway) {
        return stepConway;
    }
    return inputs == RuleCircuit::Inputs::Count ? stepByGates<RuleCircuit::Inputs::Count>
                                                : stepByGates<RuleCircuit::Inputs::Cells>;
}

InstructionSet chosenInstructionSet() {
    if (!HWY_ARCH_X86_64 || HWY_TARGET > HWY_AVX2) {
        return InstructionSet::Other;
    }
    return HWY_TARGET == HWY_AVX2 ? InstructionSet::Avx2 : InstructionSet::Avx512;
}

} // namespace
} // namespace chromalife::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chromalife::tiles {

HWY_EXPORT(chosenCellKernel);
HWY_EXPORT(chosenInstructionSet);

CellKernel cellKernel(RuleCircuit::Inputs inputs) {
    return HWY_DYNAMIC_DISPATCH(chosenCellKernel)(inputs);
}

InstructionSet bestInstructionSet() {
    return HWY_DYNAMIC_DISPATCH(chosenInstructionSet)();
}

} // namespace chromalife::tiles
#endif
