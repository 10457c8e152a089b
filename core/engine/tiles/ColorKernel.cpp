#include "core/engine/tiles/ColorKernel.h"

#include "core/base/Simd.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/tiles/ColorKernel.cpp"
#include <hwy/foreach_target.h>
// This comes after the line above, to be compiled along.
#include "core/engine/tiles/ColorMeans-inl.h"

// Births are too sparse to blend whole rows, and too random to branch on. So the parts of rows that have one, called
// runs, are listed without a branch, and blended a vector at a time while the next tile's runs are being fetched.
HWY_BEFORE_NAMESPACE();
namespace chromalife::tiles::HWY_NAMESPACE {
namespace {

using namespace color;
using Mask = decltype(hn::FirstN(tag, 0));

using RunBits = std::conditional_t<lanes == 16, std::uint16_t, std::uint8_t>;
constexpr int runLength = 8 * sizeof(RunBits);
constexpr int runsPerRow = Tile::size / runLength;
constexpr int runCount = runsPerRow * Tile::size;
constexpr int last = Tile::size - 1;
using RunColors = std::array<PackedColor, runLength>;

/// Where a run lies in a Sheet, and the runs above and below it. Those of the first and last row wrap around.
struct RunFacts {
    std::uint16_t place;
    std::uint16_t above;
    std::uint16_t below;
    std::uint8_t y;
    bool isOnRim;
};

constexpr auto runFacts = [] {
    std::array<RunFacts, runCount> facts{};
    for (int run = 0; run < runCount; ++run) {
        const int y = Plane::slotOf(run / runsPerRow);
        const int column = run % runsPerRow;
        const auto inRow = [&](int row) {
            return static_cast<std::uint16_t>(Plane::slotOf(row & last) * runsPerRow + column);
        };
        facts[run] = {static_cast<std::uint16_t>(Sheet::placeOf(column * runLength, run / runsPerRow)), inRow(y - 1),
                      inRow(y + 1), static_cast<std::uint8_t>(y),
                      y == 0 || y == last || column == 0 || column == runsPerRow - 1};
    }
    return facts;
}();

HWY_INLINE const std::uint8_t* bitsOf(const Plane& plane, std::size_t run) {
    return reinterpret_cast<const std::uint8_t*>(plane.words.data()) + run * sizeof(RunBits);
}

/// The cells of a run from `first` on.
HWY_INLINE Mask maskOf(const std::uint8_t* bits, int first) {
    if constexpr (lanes == runLength) {
        return hn::LoadMaskBits(tag, bits);
    } else {
        static constexpr std::array<PackedColor, 8> laneBits{1, 2, 4, 8, 16, 32, 64, 128};
        return hn::TestBit(hn::Set(tag, *bits), hn::LoadU(tag, laneBits.data() + first));
    }
}

// One thread writes the colors of a run's dead cells while others read those of its live cells. Where masked memory
// access is slow or missing, the runs on a tile's rim are therefore read and written a cell at a time.
constexpr bool hasCheapMasks = lanes == 16;

/// For each byte, the numbers of its set bits.
constexpr auto setBits = [] {
    std::array<std::array<std::uint8_t, 8>, 256> numbers{};
    for (unsigned byte = 0; byte < numbers.size(); ++byte) {
        std::size_t count = 0;
        for (unsigned rest = byte; rest != 0; rest &= rest - 1) {
            numbers[byte][count++] = static_cast<std::uint8_t>(std::countr_zero(rest));
        }
    }
    return numbers;
}();

/// The numbers of the chosen lanes, moved to the front.
HWY_INLINE Vector chosenLanes(Mask isChosen) {
    if constexpr (lanes == 16) {
        return hn::Compress(hn::Iota(tag, 0), isChosen);
    } else {
        // Here Compress, as GCC builds it, copies its whole table on every call.
        std::array<std::uint8_t, 8> bits;
        hn::StoreMaskBits(tag, isChosen, bits.data());
        return hn::PromoteTo(tag, hn::LoadU(hn::Rebind<std::uint8_t, Tag>{}, setBits[bits[0]].data()));
    }
}

/// A run of any tile.
struct Run {
    HWY_INLINE Vector liveColors(int first) const {
        const Mask isLive = maskOf(bits, first);
        return hasCheapMasks ? hn::MaskedLoad(isLive, tag, packed + first)
                             : hn::IfThenElseZero(isLive, hn::Load(tag, packed + first));
    }

    /// The same run in `room`, made without reading a dead cell.
    HWY_INLINE Run copiedTo(RunColors& room) const {
        static constexpr RunColors none{};
        const std::array sources{none.data(), packed};
        const unsigned live = *bits;
#pragma GCC unroll 8
        for (int cell = 0; cell < runLength; ++cell) {
            room[cell] = sources[live >> cell & 1][cell];
        }
        return {bits, room.data()};
    }

    const std::uint8_t* bits;
    const PackedColor* packed;
};

/// Three runs, one above the other.
struct RunStack {
    template <typename Parents>
    HWY_INLINE void giveTo(Parents& parents) const {
        for (int first = 0; first < runLength; first += lanes) {
            parents.take(place + first, above.liveColors(first), level.liveColors(first), below.liveColors(first));
        }
    }

    /// For runs that other threads may be writing.
    template <typename Parents>
    HWY_INLINE void giveSharedTo(Parents& parents) const {
        if constexpr (hasCheapMasks) {
            giveTo(parents);
        } else {
            alignas(64) std::array<RunColors, 3> room;
            RunStack{above.copiedTo(room[0]), level.copiedTo(room[1]), below.copiedTo(room[2]), place}.giveTo(parents);
        }
    }

    Run above;
    Run level;
    Run below;
    std::size_t place;
};

/// Puts newborns' colors into a plane, and never writes a live cell that another thread may be reading.
class BirthWriter {
public:
    HWY_INLINE explicit BirthWriter(PackedColor* packed) : m_planes{m_aside.packed.data(), packed} {}

    /// `colors` has the old colors where no cell is born.
    HWY_INLINE void write(std::size_t run, int first, Vector colors, Mask isBorn) {
        if constexpr (hasCheapMasks) {
            hn::BlendedStore(colors, isBorn, tag, m_planes[1] + run * runLength + first);
        } else {
            const std::size_t isOnRim = runFacts[run].isOnRim ? 1 : 0;
            hn::Store(colors, tag, m_planes[1 - isOnRim] + run * runLength + first);
            m_runsAside[m_countAside] = static_cast<std::uint16_t>(run);
            m_countAside += first == 0 ? isOnRim : 0;
        }
    }

    HWY_INLINE void finish(const Plane& births) {
        for (const std::size_t run : std::span{m_runsAside}.first(m_countAside)) {
            const unsigned born = *bitsOf(births, run);
#pragma GCC unroll 8
            for (int cell = 0; cell < runLength; ++cell) {
                m_planes[born >> cell & 1][run * runLength + cell] = m_aside.packed[run * runLength + cell];
            }
        }
    }

private:
    /// Holds the runs on the rim until their newborns are copied one by one.
    ColorPlane m_aside;
    std::array<PackedColor*, 2> m_planes;
    std::array<std::uint16_t, runCount> m_runsAside;
    std::size_t m_countAside = 0;
};

/// What there is to do in one tile.
class Plan {
public:
    /// False if no cell is born.
    HWY_INLINE bool make(const WorkTile& tile, Phase phase) {
        Plane near;
        const auto [west, east] = findBirths(tile, phase, near);
        listRuns(near);
        if (m_runCount == 0) {
            return false;
        }
        m_tile = &tile;
        m_phase = phase;
        m_colors = tile.colors->packed.data();
        const Sides columns = (west != 0 ? 1 : 0) | 2 | (east != 0 ? 4 : 0);
        m_sides = columnSides(m_births.words[0]) | columns << 3 | columnSides(m_births.words[last]) << 6;
        listRim(west, east);
        return true;
    }

    /// Returns the sides of the births if any of them changes a color.
    template <typename Parents>
    HWY_INLINE Sides carryOut(Parents& parents, const Plan& upcoming) const {
        const Plane& live = m_tile->cells[m_phase];
        PackedColor* const packed = m_colors;
        const std::size_t count = m_runCount;
        for (std::size_t index = 0; index < count; ++index) {
            const std::size_t run = m_runs[index];
            const RunFacts& facts = runFacts[run];
            const auto own = [&](std::size_t which) { return Run{bitsOf(live, which), packed + which * runLength}; };
            RunStack{own(facts.above), own(run), own(facts.below), facts.place}.giveTo(parents);
        }
        for (const RunStack& stack : std::span{m_rim}.first(m_rimCount)) {
            stack.giveSharedTo(parents);
        }
        const std::size_t fetchCount = upcoming.m_runCount;
        BirthWriter writer{packed};
        Vector differences = hn::Zero(tag);
        for (std::size_t index = 0; index < count; ++index) {
            upcoming.prefetch(std::min(index, fetchCount - 1));
            differences = hn::Or(differences, blend(parents, packed, m_runs[index], writer));
        }
        writer.finish(m_births);
        for (std::size_t index = count; index < fetchCount; ++index) {
            upcoming.prefetch(index);
        }
        return hn::AllTrue(tag, hn::Eq(differences, hn::Zero(tag))) ? 0 : m_sides;
    }

private:
    /// Returns the slots that have a birth in the first column, and in the last.
    HWY_INLINE std::array<Word, 2> findBirths(const WorkTile& tile, Phase phase, Plane& near) {
        constexpr hn::CappedTag<Word, Plane::layerSize> wide;
        const Plane* inside = tile.inside;
        std::array<Word, 2> columns{};
#pragma GCC unroll 8
        for (std::size_t slot = 0; slot < Tile::size; slot += hn::MaxLanes(wide)) {
            auto born = hn::AndNot(hn::Load(wide, &tile.cells[phase].words[slot]),
                                   hn::Load(wide, &tile.cells[phase ^ 1].words[slot]));
            born = inside ? hn::And(born, hn::Load(wide, &inside->words[slot])) : born;
            hn::Store(born, wide, &m_births.words[slot]);
            hn::Store(hn::Or3(hn::ShiftLeft<1>(born), born, hn::ShiftRight<1>(born)), wide, &near.words[slot]);
            std::array<std::uint8_t, 8> bits;
            hn::StoreMaskBits(wide, hn::TestBit(born, hn::Set(wide, 1)), bits.data());
            columns[0] |= Word{bits[0]} << slot;
            hn::StoreMaskBits(wide, hn::TestBit(born, hn::Set(wide, Word{1} << last)), bits.data());
            columns[1] |= Word{bits[0]} << slot;
        }
        return columns;
    }

    HWY_INLINE void listRuns(const Plane& near) {
        constexpr hn::Rebind<RunBits, Tag> narrow;
        Vector first = hn::Zero(tag);
        std::size_t count = 0;
#pragma GCC unroll 16
        for (int run = 0; run < runCount; run += lanes) {
            const auto bits = hn::Load(narrow, reinterpret_cast<const RunBits*>(bitsOf(near, run)));
            const Mask isNear = hn::Ne(hn::PromoteTo(tag, bits), hn::Zero(tag));
            hn::StoreU(hn::Add(first, chosenLanes(isNear)), tag, &m_runs[count]);
            count += hn::CountTrue(tag, isNear);
            first = hn::Add(first, hn::Set(tag, lanes));
        }
        m_runCount = count;
    }

    HWY_INLINE void listRim(Word west, Word east) {
        m_rimCount = 0;
        for (std::size_t index = 0; index < m_runCount && m_runs[index] < runsPerRow; ++index) {
            addRim(0, m_runs[index]);
        }
        for (std::size_t index = m_runCount; index > 0 && m_runs[index - 1] >= runCount - runsPerRow; --index) {
            addRim(0, m_runs[index - 1]);
        }
        for (; west != 0; west &= west - 1) {
            addRim(-1, (std::countr_zero(west) + 1) * runsPerRow - 1);
        }
        for (; east != 0; east &= east - 1) {
            addRim(1, std::countr_zero(east) * runsPerRow);
        }
    }

    /// A run of the tile that lies `dx` to the right, with the true runs above and below it.
    HWY_INLINE void addRim(int dx, std::size_t run) {
        const RunFacts& facts = runFacts[run];
        const int level = here + dx;
        m_rim[m_rimCount++] = {fetch(level - (facts.y == 0 ? 3 : 0), facts.above), fetch(level, run),
                               fetch(level + (facts.y == last ? 3 : 0), facts.below),
                               static_cast<std::size_t>(facts.place + dx * Tile::size)};
    }

    HWY_INLINE Run fetch(int direction, std::size_t run) {
        const WorkTile& owner = *m_tile->around[direction];
        const std::uint8_t* bits = bitsOf(owner.cells[m_phase], run);
        if (!owner.colors) {
            m_plainRuns[direction].fill(packedColorOf(owner.color));
            return {bits, m_plainRuns[direction].data()};
        }
        const PackedColor* packed = &owner.colors->packed[run * runLength];
        __builtin_prefetch(packed);
        return {bits, packed};
    }

    HWY_INLINE void prefetch(std::size_t index) const {
        const std::size_t run = m_runs[index];
        __builtin_prefetch(m_colors + run * runLength);
        __builtin_prefetch(m_colors + runFacts[run].above * runLength);
        __builtin_prefetch(m_colors + runFacts[run].below * runLength);
    }

    /// Returns the bits that change.
    template <typename Parents>
    HWY_INLINE Vector blend(const Parents& parents, const PackedColor* packed, std::size_t run,
                            BirthWriter& writer) const {
        const Vector darkest = hn::Set(tag, packedColorOf(Color::darkest()));
        Vector differences = hn::Zero(tag);
        for (int first = 0; first < runLength; first += lanes) {
            const Vector mean = parents.meanAt(runFacts[run].place + first);
            const Vector child = hn::IfThenElse(hn::Eq(mean, hn::Zero(tag)), darkest, mean);
            const Mask isBorn = maskOf(bitsOf(m_births, run), first);
            const Vector old = hn::Load(tag, packed + run * runLength + first);
            const Vector blended = hn::IfThenElse(isBorn, child, old);
            differences = hn::Or(differences, hn::Xor(blended, old));
            writer.write(run, first, blended, isBorn);
        }
        return differences;
    }

    Plane m_births;
    /// Stand in for the runs of the tiles around that have one color.
    alignas(64) std::array<RunColors, directionCount> m_plainRuns;
    /// Those that have a newborn, or a cell beside one.
    std::array<std::uint32_t, runCount + lanes> m_runs;
    /// The stacks that reach into other tiles.
    std::array<RunStack, std::size_t{2} * (runsPerRow + Tile::size)> m_rim;
    std::size_t m_runCount;
    std::size_t m_rimCount;
    const WorkTile* m_tile;
    PackedColor* m_colors;
    Phase m_phase;
    Sides m_sides;
};

template <typename Parents>
void blendTiles(std::span<SteppedTile> tiles, Phase phase, const RuleCircuit& circuit) {
    Parents parents{circuit};
    std::array<Plan, 2> plans;
    Plan* current = &plans.front();
    Plan* upcoming = &plans.back();
    SteppedTile* waiting = nullptr;
    for (SteppedTile& stepped : tiles) {
        if (stepped.tile->colors && upcoming->make(*stepped.tile, phase)) {
            if (waiting) {
                waiting->changed |= current->carryOut(parents, *upcoming);
            }
            std::swap(current, upcoming);
            waiting = &stepped;
        }
    }
    if (waiting) {
        waiting->changed |= current->carryOut(parents, *current);
    }
}

ColorKernel chosenColorKernel(bool hasAlwaysThreeParents) {
    return hasAlwaysThreeParents ? blendTiles<ThreeParents> : blendTiles<AnyParents>;
}

} // namespace
} // namespace chromalife::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chromalife::tiles {

HWY_EXPORT(chosenColorKernel);

ColorKernel colorKernel(const RuleCircuit& circuit) {
    return HWY_DYNAMIC_DISPATCH(chosenColorKernel)(circuit.hasAlwaysThreeParents);
}

} // namespace chromalife::tiles
#endif
