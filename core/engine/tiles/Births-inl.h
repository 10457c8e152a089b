// A part of ColorKernel.cpp that is compiled once for each instruction set, so it has no include guard.
#include "core/engine/tiles/Batch.h"
#include "core/engine/tiles/ParentOffsets.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chromalife::tiles::HWY_NAMESPACE::color {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint32_t, 16>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);
constexpr hn::RebindToSigned<Tag> signedTag{};
constexpr hn::RebindToFloat<Tag> floatTag{};

HWY_INLINE Vector all(std::uint32_t value) {
    return hn::Set(tag, value);
}

HWY_INLINE unsigned bitsOf(Mask mask) {
    std::array<std::uint8_t, 8> bytes;
    hn::StoreMaskBits(tag, mask, bytes.data());
    return lanes > 8 ? bytes[0] | bytes[1] << 8 : bytes[0];
}

/// A number for each birth of a tile, with room for a last vector. The rest keeps lists from lying a multiple of 4 KB
/// apart, where the processor would take a load from one to depend on a store to another.
struct alignas(64) List : std::array<std::uint32_t, Tile::size * Tile::size + 208> {};

/// The cells that one step gives birth to in one tile, in no order.
struct Births {
    /// In `cells`, for a row in which a new color would be the only change.
    static constexpr std::uint32_t watchedFlag = Tile::size * Tile::size;

    List cells;  ///< 64 y + x, and perhaps `watchedFlag`.
    List places; ///< In the ColorPlane.
    List keys;   ///< From parentKeyOf().
    std::size_t count = 0;
};

/// The rows of a tile that tell where cells are born and who their parents are. Each pointer is to row 0.
struct BirthRows {
    HWY_INLINE BirthRows(const WorkTile& tile, Phase phase)
        : own(&tile.cells[phase].row(0)), next(&tile.cells[phase ^ 1].row(0)),
          toWest(&tile.around[west]->cells[phase].row(0)), toEast(&tile.around[east]->cells[phase].row(0)),
          inside(tile.inside ? &tile.inside->row(0) : nullptr) {}

    const Word* own;
    const Word* next;
    const Word* toWest;
    const Word* toEast;
    const Word* inside;
};

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2

/// Births are too random to branch on. So each lane takes a run of 16 cells that has a birth, lists the first one, and
/// puts the run back into a queue if it has more.
class BirthLister {
public:
    HWY_INLINE void list(const BirthRows& tile, RowSet rows, RowSet watched, Sides parents, Births& births) {
        std::size_t end = queueRuns(tile, rows, watched);
        for (std::size_t head = 0; head < end;) {
            const std::size_t count = std::min(lanes, end - head);
            const Runs runs{hn::LoadU(tag, &m_born[head]), hn::LoadU(tag, &m_above[head]),
                            hn::LoadU(tag, &m_level[head]), hn::LoadU(tag, &m_below[head])};
            const Vector laterBirths = hn::And(runs.born, hn::Sub(runs.born, all(1)));
            end = append(end, {laterBirths, runs.above, runs.level, runs.below}, (1U << count) - 1);
            const Vector column = numberOfBit(hn::Xor(laterBirths, runs.born));
            Vector live = hn::And(runs.above >> column, all(parents & 0007));
            live = hn::OrAnd(live, hn::ShiftLeft<3>(runs.level >> column), all(parents & 0070));
            live = hn::OrAnd(live, hn::ShiftLeft<6>(runs.below >> column), all(parents & 0700));
            write(births, head, hn::Add(hn::ShiftRight<runLength>(runs.born), column), live);
            head += count;
        }
        births.count = end;
    }

private:
    static constexpr int runLength = 16;
    static constexpr std::uint32_t runMask = (1U << runLength) - 1;
    static constexpr hn::Repartition<Word, Tag> rowTag{};
    static constexpr int rowsPerVector = lanes / 2;

    struct Runs {
        /// A bit for each birth, and in the upper half the run's first cell as in Births::cells.
        Vector born;
        // The live cells from the column before the run to the one after it.
        Vector above;
        Vector level;
        Vector below;
    };

    /// The exponent of a power of two.
    HWY_INLINE static Vector numberOfBit(Vector bit) {
        const Vector asFloat = hn::BitCast(tag, hn::ConvertTo(floatTag, hn::BitCast(signedTag, bit)));
        return hn::Sub(hn::ShiftRight<23>(asFloat), all(127));
    }

    /// Does for each lane what ColorPlane::placeOf() and parentKeyOf() do.
    HWY_INLINE static void write(Births& births, std::size_t index, Vector cell, Vector parents) {
        constexpr int stripLevel = ColorPlane::stripLevel;
        const Vector x = hn::Add(hn::And(cell, all(last)), all(1));
        const Vector inStrip = hn::And(x, all(ColorPlane::stripWidth - 1));
        const Vector beforeStrip = hn::Xor(x, inStrip);
        const Vector stripStart = hn::Add(hn::ShiftLeft<Tile::level>(beforeStrip), hn::Add(beforeStrip, beforeStrip));
        const Vector rowStart =
            hn::Add(hn::ShiftRight<Tile::level - stripLevel>(hn::And(cell, all(last << Tile::level))),
                    all(ColorPlane::stripWidth));
        hn::StoreU(cell, tag, &births.cells[index]);
        hn::StoreU(hn::Add(stripStart, hn::Add(rowStart, inStrip)), tag, &births.places[index]);
        hn::StoreU(hn::ShiftLeft<3>(hn::Or(hn::ShiftLeft<stripLevel>(parents), inStrip)), tag, &births.keys[index]);
    }

    /// A lane holds half a row, which is two runs. Returns how many runs have a birth.
    HWY_INLINE std::size_t queueRuns(const BirthRows& tile, RowSet rows, RowSet watched) {
        const Vector firstCells = hn::ShiftLeft<runLength + 5>(hn::Iota(tag, 0));
        const Vector toWatchedFlag = hn::Sub(all(runLength + 2 * Tile::level), hn::ShiftRight<1>(hn::Iota(tag, 0)));
        std::size_t end = 0;
        while (rows != 0) {
            const std::ptrdiff_t y = std::countr_zero(rows) & -rowsPerVector;
            rows &= ~bitSpan(0, rowsPerVector) << y;
            auto bornRows = hn::AndNot(hn::LoadU(rowTag, tile.own + y), hn::LoadU(rowTag, tile.next + y));
            if (tile.inside) [[unlikely]] {
                bornRows = hn::And(bornRows, hn::LoadU(rowTag, tile.inside + y));
            }
            const Vector born = hn::BitCast(tag, bornRows);
            const Vector start = hn::OrAnd(
                hn::Add(firstCells, all(static_cast<std::uint32_t>(y) << (runLength + Tile::level))),
                all(static_cast<std::uint32_t>(watched >> y)) << toWatchedFlag, all(Births::watchedFlag << runLength));
            end = append(end, {hn::OrAnd(start, born, all(runMask)), aroundFirstRun(tile, y - 1),
                               aroundFirstRun(tile, y), aroundFirstRun(tile, y + 1)});
            end = append(end, {hn::Or3(start, all(runLength << runLength), hn::ShiftRight<runLength>(born)),
                               aroundSecondRun(tile, y - 1), aroundSecondRun(tile, y), aroundSecondRun(tile, y + 1)});
        }
        return end;
    }

    HWY_INLINE static Vector aroundFirstRun(const BirthRows& tile, std::ptrdiff_t y) {
        const auto own = hn::LoadU(rowTag, tile.own + y);
        return hn::BitCast(tag, hn::Or(hn::Add(own, own), hn::ShiftRight<last>(hn::LoadU(rowTag, tile.toWest + y))));
    }

    HWY_INLINE static Vector aroundSecondRun(const BirthRows& tile, std::ptrdiff_t y) {
        constexpr int shift = runLength - 1;
        return hn::BitCast(tag, hn::Or(hn::ShiftRight<shift>(hn::LoadU(rowTag, tile.own + y)),
                                       hn::ShiftLeft<Tile::size - shift>(hn::LoadU(rowTag, tile.toEast + y))));
    }

    /// The numbers of the chosen lanes, moved to the front.
    HWY_INLINE static Vector numbersOf(unsigned chosenLanes) {
#if HWY_TARGET <= HWY_AVX3
        return Vector{_mm512_maskz_compress_epi32(static_cast<__mmask16>(chosenLanes), hn::Iota(tag, 0).raw)};
#else
        // Highway's Compress, as GCC builds it, copies its whole table on every call.
        static constexpr auto setBits = [] {
            std::array<std::array<std::uint8_t, 8>, 256> numbers{};
            for (unsigned byte = 0; byte < numbers.size(); ++byte) {
                std::size_t count = 0;
                for (unsigned rest = byte; rest != 0; rest &= rest - 1) {
                    numbers[byte][count++] = static_cast<std::uint8_t>(std::countr_zero(rest));
                }
            }
            return numbers;
        }();
        return hn::PromoteTo(tag, hn::LoadU(hn::Rebind<std::uint8_t, Tag>{}, setBits[chosenLanes].data()));
#endif
    }

    /// Queues the runs of those lanes that have a birth, and returns the new end.
    HWY_INLINE std::size_t append(std::size_t end, const Runs& runs, unsigned validLanes = (1U << lanes) - 1) {
        const unsigned chosen = ~bitsOf(hn::Eq(hn::And(runs.born, all(runMask)), hn::Zero(tag))) & validLanes;
        const auto order = hn::IndicesFromVec(tag, numbersOf(chosen));
        hn::StoreU(hn::TableLookupLanes(runs.born, order), tag, &m_born[end]);
        hn::StoreU(hn::TableLookupLanes(runs.above, order), tag, &m_above[end]);
        hn::StoreU(hn::TableLookupLanes(runs.level, order), tag, &m_level[end]);
        hn::StoreU(hn::TableLookupLanes(runs.below, order), tag, &m_below[end]);
        return end + std::popcount(chosen);
    }

    List m_born;
    List m_above;
    List m_level;
    List m_below;
};

#else

class BirthLister {
public:
    HWY_INLINE void list(const BirthRows& tile, RowSet rows, RowSet watched, Sides parents, Births& births) {
        std::size_t count = 0;
        for (; rows != 0; rows &= rows - 1) {
            const int y = std::countr_zero(rows);
            const std::uint32_t rowStart = y * Tile::size + ((watched >> y & 1) != 0 ? Births::watchedFlag : 0);
            const Word inside = tile.inside ? tile.inside[y] : ~Word{0};
            for (Word born = tile.next[y] & ~tile.own[y] & inside; born != 0; born &= born - 1) {
                const int x = std::countr_zero(born);
                const Sides live = threeAt(tile, x, y - 1) | threeAt(tile, x, y) << 3 | threeAt(tile, x, y + 1) << 6;
                births.cells[count] = rowStart + x;
                births.places[count] = ColorPlane::placeOf(x, y);
                births.keys[count++] = parentKeyOf(live & parents, ColorPlane::placeOf(x, y));
            }
        }
        births.count = count;
    }

private:
    /// A cell and those on both sides of it.
    HWY_INLINE static Sides threeAt(const BirthRows& tile, int x, int y) {
        const Word fromWest = tile.own[y] << 1 | tile.toWest[y] >> last;
        const Word fromEast = tile.own[y] >> 1 | tile.toEast[y] << last;
        return static_cast<Sides>((fromWest >> x & 1) | (tile.own[y] >> x & 1) << 1 | (fromEast >> x & 1) << 2);
    }
};

#endif

} // namespace chromalife::tiles::HWY_NAMESPACE::color
HWY_AFTER_NAMESPACE();
