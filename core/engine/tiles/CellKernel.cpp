#include "core/engine/tiles/CellKernel.h"

#include "core/base/Simd.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/tiles/CellKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chromalife::tiles::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Word, Plane::layerSize>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr int lanes = static_cast<int>(hn::MaxLanes(tag));
constexpr int lastSlot = Tile::size - 1;

/// Some rows, and the cells left and right of each of their cells.
struct Line {
    Vector west;
    Vector center;
    Vector east;
};

/// A number from 0 to 3 for each cell.
struct Sum {
    Vector ones;
    Vector twos;
};

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
HWY_INLINE Vector select(Vector condition, Vector ifSet, Vector ifClear) {
    return hn::IfVecThenElse(condition, ifSet, ifClear);
}

HWY_INLINE Sum add(Vector a, Vector b, Vector c) {
    constexpr int majority = 0xe8; // Highway has no such operation, and compilers do not find it.
    return {hn::Xor3(a, b, c), Vector{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, majority)}};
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
#endif

HWY_INLINE Sum sumOf(const Line& line) {
    return add(line.west, line.center, line.east);
}

/// Reads one phase of a tile with the cells around it, as the layers -1 to 8.
class Reader {
public:
    HWY_INLINE Reader(const WorkTile& tile, Phase phase) : m_tile(tile), m_phase(phase) {
        m_middle = {words(here - 1), words(here), words(here + 1)};
    }

    HWY_INLINE Line line(int layer, int lane) const {
        const Vector center = rows(1, layer, lane);
        return {hn::Or(hn::ShiftLeft<1>(center), hn::ShiftRight<63>(rows(0, layer, lane))), center,
                hn::Or(hn::ShiftRight<1>(center), hn::ShiftLeft<63>(rows(2, layer, lane)))};
    }

private:
    HWY_INLINE const Word* words(int direction) const { return m_tile.around[direction]->cells[m_phase].words.data(); }

    HWY_INLINE Vector rows(int column, int layer, int lane) const {
        const Word* own = m_middle[column] + lane;
        if (layer < 0) {
            const Vector moved = hn::LoadU(tag, own + lastSlot - Plane::layerSize);
            return lane > 0 ? moved : hn::IfThenElse(hn::FirstN(tag, 1), hn::Set(tag, words(column)[lastSlot]), moved);
        }
        if (layer == Plane::layerCount) {
            const Vector moved = hn::LoadU(tag, own + 1);
            return lane + lanes < Plane::layerSize
                       ? moved
                       : hn::IfThenElse(hn::FirstN(tag, lanes - 1), moved, hn::Set(tag, words(6 + column)[0]));
        }
        return hn::Load(tag, own + layer * Plane::layerSize);
    }

    const WorkTile& m_tile;
    Phase m_phase;
    std::array<const Word*, 3> m_middle;
};

HWY_INLINE Sides columnSidesOf(Vector rows) {
    const Vector zero = hn::Zero(tag);
    return static_cast<Sides>(!hn::AllFalse(tag, hn::TestBit(rows, hn::Set(tag, 1)))) |
           static_cast<Sides>(!hn::AllTrue(tag, hn::Eq(rows, zero))) << 1 |
           static_cast<Sides>(!hn::AllFalse(tag, hn::TestBit(rows, hn::Set(tag, Word{1} << 63)))) << 2;
}

/// Writes a tile's next plane, and notes where it changes.
template <bool IsAtEdge>
class Writer {
public:
    HWY_INLINE Writer(WorkTile& tile, Phase next)
        : m_changed(hn::Zero(tag)), m_live(hn::Zero(tag)), m_words(tile.cells[next].words.data()),
          m_inside(tile.inside), m_occupied(tile.occupied[next]), m_oldTop(m_words[0]), m_oldBottom(m_words[lastSlot]) {
    }

    HWY_INLINE void write(int slot, Vector cells) {
        const Vector old = hn::Load(tag, m_words + slot);
        if constexpr (IsAtEdge) {
            cells = select(hn::Load(tag, &m_inside->words[slot]), cells, old);
        }
        hn::Store(cells, tag, m_words + slot);
        m_changed = hn::Or(m_changed, hn::Xor(cells, old));
        m_live = hn::Or(m_live, cells);
    }

    HWY_INLINE Sides finish() {
        const Word top = m_words[0];
        const Word bottom = m_words[lastSlot];
        m_occupied =
            static_cast<std::uint16_t>(columnSides(top) | columnSidesOf(m_live) << 3 | columnSides(bottom) << 6);
        return columnSides(top ^ m_oldTop) | columnSidesOf(m_changed) << 3 | columnSides(bottom ^ m_oldBottom) << 6;
    }

private:
    Vector m_changed;
    Vector m_live;
    Word* m_words;
    const Plane* m_inside;
    std::uint16_t& m_occupied;
    Word m_oldTop;
    Word m_oldBottom;
};

/// Calls `sink.take(slot, center, low, high)` for all rows. A block holds low + 2 * high live cells.
template <typename Sink>
HWY_INLINE void countBlocks(const Reader& reader, Sink& sink) {
    for (int lane = 0; lane < Plane::layerSize; lane += lanes) {
        Sum above = sumOf(reader.line(-1, lane));
        Line line = reader.line(0, lane);
        Sum level = sumOf(line);
#pragma GCC unroll 8
        for (int layer = 0; layer < Plane::layerCount; ++layer) {
            const Vector center = line.center;
            line = reader.line(layer + 1, lane);
            const Sum below = sumOf(line);
            sink.take(layer * Plane::layerSize + lane, center, add(above.ones, level.ones, below.ones),
                      add(above.twos, level.twos, below.twos));
            above = level;
            level = below;
        }
    }
}

template <bool IsAtEdge>
struct ConwaySink {
    /// A cell lives if its block holds three, or four with itself.
    HWY_INLINE void take(int slot, Vector center, Sum low, Sum high) {
        const Vector oddTwos = hn::Xor(low.twos, high.ones);
        const Vector onePair = hn::AndNot(high.twos, oddTwos);
        const Vector twoPairs = hn::AndNot(oddTwos, hn::Xor(low.twos, high.twos));
        writer.write(slot, select(low.ones, onePair, hn::And(twoPairs, center)));
    }

    Writer<IsAtEdge> writer;
};

template <bool IsAtEdge>
HWY_INLINE Sides applyConway(WorkTile& tile, Phase phase) {
    ConwaySink<IsAtEdge> sink{{tile, phase ^ 1}};
    countBlocks(Reader{tile, phase}, sink);
    return sink.writer.finish();
}

Sides stepConway(WorkTile& tile, Phase phase, const RuleCircuit& /*circuit*/) {
    return tile.inside ? applyConway<true>(tile, phase) : applyConway<false>(tile, phase);
}

using InputPlanes = std::array<const Word*, directionCount>;

template <bool IsAtEdge>
Sides writePlane(WorkTile& tile, Phase next, const Plane& cells) {
    Writer<IsAtEdge> writer{tile, next};
#pragma GCC unroll 8
    for (int slot = 0; slot < Tile::size; slot += lanes) {
        writer.write(slot, hn::Load(tag, &cells.words[slot]));
    }
    return writer.finish();
}

Sides applyGates(WorkTile& tile, Phase phase, const RuleCircuit& circuit, const InputPlanes& inputs) {
    std::array<Plane, RuleCircuit::maxSignals> signals;
#pragma GCC unroll 8
    for (int slot = 0; slot < Tile::size; slot += lanes) {
        hn::Store(hn::Zero(tag), tag, &signals[RuleCircuit::never].words[slot]);
        hn::Store(hn::Set(tag, ~Word{0}), tag, &signals[RuleCircuit::always].words[slot]);
    }
    for (const RuleCircuit::Gate gate : circuit.gates) {
        const Word* input = inputs[gate.input];
        const Word* ifSet = signals[gate.ifSet].words.data();
        const Word* ifClear = signals[gate.ifClear].words.data();
        Word* output = signals[gate.output].words.data();
#pragma GCC unroll 8
        for (int slot = 0; slot < Tile::size; slot += lanes) {
            hn::Store(select(hn::Load(tag, input + slot), hn::Load(tag, ifSet + slot), hn::Load(tag, ifClear + slot)),
                      tag, output + slot);
        }
    }
    const Plane& result = signals[circuit.result];
    return tile.inside ? writePlane<true>(tile, phase ^ 1, result) : writePlane<false>(tile, phase ^ 1, result);
}

struct CountSink {
    HWY_INLINE void take(int slot, Vector /*center*/, Sum low, Sum high) {
        const Vector carry = hn::And(low.twos, high.ones);
        hn::Store(low.ones, tag, &bits[0].words[slot]);
        hn::Store(hn::Xor(low.twos, high.ones), tag, &bits[1].words[slot]);
        hn::Store(hn::Xor(carry, high.twos), tag, &bits[2].words[slot]);
        hn::Store(hn::And(carry, high.twos), tag, &bits[3].words[slot]);
    }

    std::array<Plane, 4> bits;
};

Sides stepByCount(WorkTile& tile, Phase phase, const RuleCircuit& circuit) {
    CountSink count;
    countBlocks(Reader{tile, phase}, count);
    return applyGates(tile, phase, circuit,
                      {count.bits[0].words.data(), count.bits[1].words.data(), count.bits[2].words.data(),
                       count.bits[3].words.data(), tile.cells[phase].words.data()});
}

Sides stepByCells(WorkTile& tile, Phase phase, const RuleCircuit& circuit) {
    // With a layer more at each end, the planes of the cells above and below are the same words, one layer apart.
    alignas(Plane) std::array<std::array<Word, Tile::size + 2 * Plane::layerSize>, 3> columns;
    const Reader reader{tile, phase};
    for (int lane = 0; lane < Plane::layerSize; lane += lanes) {
#pragma GCC unroll 10
        for (int layer = -1; layer <= Plane::layerCount; ++layer) {
            const Line line = reader.line(layer, lane);
            const int slot = (layer + 1) * Plane::layerSize + lane;
            hn::Store(line.west, tag, &columns[0][slot]);
            hn::Store(line.center, tag, &columns[1][slot]);
            hn::Store(line.east, tag, &columns[2][slot]);
        }
    }
    InputPlanes inputs;
#pragma GCC unroll 9
    for (int direction = 0; direction < directionCount; ++direction) {
        inputs[direction] = &columns[direction % 3][direction / 3 * Plane::layerSize];
    }
    return applyGates(tile, phase, circuit, inputs);
}

constexpr Plane hashKeys = [] {
    Plane keys{};
    for (int slot = 0; slot < Tile::size; ++slot) {
        keys.words[slot] = hashWith(0, slot);
    }
    return keys;
}();

HWY_INLINE Tally tallyOfPlane(const Plane& cells, const Plane& before, Point corner) {
    Vector population = hn::Zero(tag);
    Vector births = hn::Zero(tag);
#pragma GCC unroll 8
    for (int slot = 0; slot < Tile::size; slot += lanes) {
        const Vector live = hn::Load(tag, &cells.words[slot]);
        population = hn::Add(population, hn::PopulationCount(live));
        births = hn::Add(births, hn::PopulationCount(hn::AndNot(hn::Load(tag, &before.words[slot]), live)));
    }
    const Word counts = hn::GetLane(hn::SumOfLanes(tag, hn::Or(population, hn::ShiftLeft<32>(births))));
    Word hash = 0;
#pragma GCC unroll 32
    for (int slot = 0; slot < Tile::size; slot += 2) {
        const Population product =
            Population{cells.words[slot] ^ hashKeys.words[slot]} * (cells.words[slot + 1] ^ hashKeys.words[slot + 1]);
        hash += static_cast<Word>(product) ^ static_cast<Word>(product >> 64);
    }
    return {counts & 0xffffffff, counts >> 32, counts == 0 ? 0 : hashWith(hash, std::hash<Point>{}(corner))};
}

Tally tallyOf(const WorkTile& tile, Phase phase) {
    if (tile.occupied[phase] == 0) {
        return {};
    }
    Plane own;
    for (int slot = 0; tile.inside && slot < Tile::size; slot += lanes) {
        hn::Store(hn::And(hn::Load(tag, &tile.cells[phase].words[slot]), hn::Load(tag, &tile.inside->words[slot])), tag,
                  &own.words[slot]);
    }
    return tallyOfPlane(tile.inside ? own : tile.cells[phase], tile.cells[phase ^ 1], tile.corner);
}

CellKernel chosenCellKernel(RuleCircuit::Inputs inputs) {
    if (inputs == RuleCircuit::Inputs::Conway) {
        return stepConway;
    }
    return inputs == RuleCircuit::Inputs::Count ? stepByCount : stepByCells;
}

TallyKernel chosenTallyKernel() {
    return tallyOf;
}

} // namespace
} // namespace chromalife::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chromalife::tiles {

HWY_EXPORT(chosenCellKernel);
HWY_EXPORT(chosenTallyKernel);

CellKernel cellKernel(RuleCircuit::Inputs inputs) {
    return HWY_DYNAMIC_DISPATCH(chosenCellKernel)(inputs);
}

TallyKernel tallyKernel() {
    return HWY_DYNAMIC_DISPATCH(chosenTallyKernel)();
}

} // namespace chromalife::tiles
#endif
