#include "core/engine/tiles/ColorKernel.h"

#include "core/base/Simd.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/tiles/ColorKernel.cpp"
#include <hwy/foreach_target.h>
// This comes after the line above, to be compiled along.
#include "core/engine/tiles/Births-inl.h"

// Births are too sparse to blend whole rows. They are listed, their parents are added up one birth at a time, and the
// means are taken a vector at a time. Lanes beyond the end of a list hold anything, and their results are not used.
HWY_BEFORE_NAMESPACE();
namespace chromalife::tiles::HWY_NAMESPACE {
namespace {

using namespace color;

/// For each birth.
struct Colors {
    List old;      ///< What the cell had when it last lived.
    List sum;      ///< Of the first four parents.
    List otherSum; ///< Of the others.
    List child;
};

/// For rules like Life, in which every newborn has three parents.
struct ThreeParents {
    HWY_INLINE static void add(const PackedColor* cell, const std::int16_t* offsets, Colors& colors,
                               std::size_t index) {
        colors.sum[index] = cell[offsets[0]] + cell[offsets[1]] + cell[offsets[2]];
    }

    HWY_INLINE static Vector mean(const Births& /*births*/, const Colors& colors, std::size_t index) {
        constexpr PackedColor third = 683; // In 2048ths, which is exact enough up to 3 * 255 + 1.
        const Vector sum = hn::Add(hn::Load(tag, &colors.sum[index]), all(packedColorOf({1, 1, 1})));
        const Vector red = hn::Mul(hn::ShiftRight<redShift>(sum), all(third << (redShift - 11)));
        const Vector green = hn::Mul(hn::And(sum, all(channelMask << greenShift)), all(third));
        const Vector blue = hn::Mul(hn::And(sum, all(channelMask)), all(third));
        return hn::OrAnd(hn::OrAnd(hn::ShiftRight<11>(blue), red, all(channelMask << redShift)),
                         hn::ShiftRight<11>(green), all(channelMask << greenShift));
    }
};

/// In place of each parent that a newborn lacks, its own old color is added, and later taken off again.
struct AnyParents {
    HWY_INLINE static void add(const PackedColor* cell, const std::int16_t* offsets, Colors& colors,
                               std::size_t index) {
        colors.sum[index] = cell[offsets[0]] + cell[offsets[1]] + cell[offsets[2]] + cell[offsets[3]];
        colors.otherSum[index] = cell[offsets[4]] + cell[offsets[5]] + cell[offsets[6]] + cell[offsets[7]];
    }

    HWY_INLINE static Vector mean(const Births& births, const Colors& colors, std::size_t index) {
        const Vector parents = hn::And(hn::Load(tag, &births.keys[index]), all(parentKeyOf(allSides, 0)));
        const Vector count = hn::PopulationCount(parents);
        return hn::Or3(channelMean<redShift>(colors, index, count), channelMean<greenShift>(colors, index, count),
                       channelMean<0>(colors, index, count));
    }

private:
    template <int Shift>
    HWY_INLINE static Vector channel(const PackedColor& first) {
        return hn::And(hn::ShiftRight<Shift>(hn::Load(tag, &first)), all(channelMask));
    }

    template <int Shift>
    HWY_INLINE static Vector channelMean(const Colors& colors, std::size_t index, Vector count) {
        const Vector excess = hn::Mul(channel<Shift>(colors.old[index]), hn::Sub(all(mostParents), count));
        const Vector sum =
            hn::Sub(hn::Add(channel<Shift>(colors.sum[index]), channel<Shift>(colors.otherSum[index])), excess);
        const auto share = hn::Div(hn::Set(floatTag, 1), asFloats(hn::Max(count, all(1))));
        // A mean is a half exactly or misses it by a fourteenth at least, so a little more rounds just the halves up.
        const auto mean = hn::MulAdd(asFloats(sum), share, hn::Set(floatTag, 0.51F));
        return hn::ShiftLeft<Shift>(hn::BitCast(tag, hn::ConvertTo(signedTag, mean)));
    }

    HWY_INLINE static hn::Vec<decltype(floatTag)> asFloats(Vector values) {
        return hn::ConvertTo(floatTag, hn::BitCast(signedTag, values));
    }
};

/// A tile whose births are listed.
struct Listed {
    Births births;
    WorkTile* tile = nullptr;
    Footprint* change = nullptr;

    HWY_INLINE PackedColor* plane() const { return tile->colors->packed.data(); }
};

HWY_INLINE void prefetchAround(const PackedColor* cell) {
    __builtin_prefetch(cell - ColorPlane::stripWidth);
    __builtin_prefetch(cell + ColorPlane::stripWidth);
}

/// Meanwhile fetches the colors that an upcoming tile will need, if one is given.
template <typename Parents>
HWY_INLINE void addParents(const Listed& listed, const Listed* upcoming, Colors& colors) {
    const PackedColor* plane = listed.plane();
    const std::size_t count = listed.births.count;
    const auto add = [&](std::size_t index) HWY_ATTR {
        const PackedColor* cell = plane + listed.births.places[index];
        colors.old[index] = *cell;
        Parents::add(cell, &parentOffsets[listed.births.keys[index]], colors, index);
    };
    std::size_t index = 0;
    if (upcoming) {
        const PackedColor* upcomingPlane = upcoming->plane();
        const std::size_t upcomingCount = upcoming->births.count;
        for (const std::size_t both = std::min(count, upcomingCount); index < both; ++index) {
            prefetchAround(upcomingPlane + upcoming->births.places[index]);
            add(index);
        }
        for (std::size_t rest = index; rest < upcomingCount; ++rest) {
            prefetchAround(upcomingPlane + upcoming->births.places[rest]);
        }
    }
#pragma GCC unroll 4
    for (; index < count; ++index) {
        add(index);
    }
}

/// Finds the colors of up to 64 newborns from `first` on. Returns a bit for each whose color is news to others: it is
/// not the old one, and the cell lies in a watched row or in the first or last column.
template <typename Parents>
HWY_INLINE std::uint64_t takeMeans(const Births& births, std::size_t first, Colors& colors) {
    const std::size_t size = std::min<std::size_t>(64, births.count - first);
    std::uint64_t news = 0;
    for (std::size_t offset = 0; offset < size; offset += lanes) {
        const std::size_t index = first + offset;
        const Vector mean = Parents::mean(births, colors, index);
        const Vector child = hn::IfThenElse(hn::Eq(mean, hn::Zero(tag)), all(packedColorOf(Color::darkest())), mean);
        hn::Store(child, tag, &colors.child[index]);
        const Vector cell = hn::Load(tag, &births.cells[index]);
        const Mask isAtSide = hn::Eq(hn::And(hn::Add(cell, all(1)), all(last - 1)), hn::Zero(tag));
        const Mask isWatched = hn::Or(hn::TestBit(cell, all(Births::watchedFlag)), isAtSide);
        const Mask isOld = hn::Eq(child, hn::Load(tag, &colors.old[index]));
        news |= std::uint64_t{bitsOf(hn::AndNot(isOld, isWatched))} << offset;
    }
    return news & bitSpan(0, static_cast<int>(size));
}

template <typename Parents>
HWY_INLINE void blend(const Listed& listed, const Listed* upcoming, Colors& colors) {
    const Births& births = listed.births;
    const std::size_t count = births.count;
    addParents<Parents>(listed, upcoming, colors);
    Footprint recolored{};
    for (std::size_t first = 0; first < count; first += 64) {
        for (std::uint64_t news = takeMeans<Parents>(births, first, colors); news != 0; news &= news - 1) {
            const std::size_t index = first + std::countr_zero(news);
            const auto x = static_cast<int>(births.cells[index] & last);
            const auto y = static_cast<int>(births.cells[index] >> Tile::level & last);
            listed.tile->shareColor(x, y, colors.child[index]);
            recolored |= Footprint::ofCell(x, y);
        }
    }
    *listed.change |= recolored;
    PackedColor* plane = listed.plane();
#pragma GCC unroll 4
    for (std::size_t index = 0; index < count; ++index) {
        plane[births.places[index]] = colors.child[index];
    }
}

template <typename Parents>
void blendTiles(const Batch& batch, const RuleCircuit& circuit) {
    BirthLister lister;
    Colors colors;
    std::array<Listed, 2> lists;
    Listed* current = &lists.front();
    Listed* upcoming = &lists.back();
    for (std::size_t index = 0; index < batch.tiles.size(); ++index) {
        const auto [tile, rows] = batch.tiles[index];
        if (!tile->colors) {
            continue;
        }
        upcoming->tile = tile;
        upcoming->change = &batch.changes[index];
        const RowSet watched = ~upcoming->change->rows | firstRow | lastRow;
        lister.list({*tile, batch.phase}, rows, watched, circuit.parents, upcoming->births);
        if (current->tile) {
            blend<Parents>(*current, batch.isCold ? upcoming : nullptr, colors);
        }
        std::swap(current, upcoming);
    }
    if (current->tile) {
        blend<Parents>(*current, nullptr, colors);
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
