#include "core/engine/tiles/TallyKernel.h"

#include "core/base/Simd.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/tiles/TallyKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chromalife::tiles::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Word, 8>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr int lanes = static_cast<int>(hn::MaxLanes(tag));

constexpr Tile::Rows hashKeys = [] {
    Tile::Rows keys{};
    for (int y = 0; y < Tile::size; ++y) {
        keys[y] = hashWith(0, y);
    }
    return keys;
}();

HWY_INLINE Tally tallyOfRows(const Word* cells, const Word* before, Point corner) {
    Vector population = hn::Zero(tag);
    Vector births = hn::Zero(tag);
#pragma GCC unroll 8
    for (int y = 0; y < Tile::size; y += lanes) {
        const Vector live = hn::LoadU(tag, cells + y);
        population = hn::Add(population, hn::PopulationCount(live));
        births = hn::Add(births, hn::PopulationCount(hn::AndNot(hn::LoadU(tag, before + y), live)));
    }
    const Word counts = hn::GetLane(hn::SumOfLanes(tag, hn::Or(population, hn::ShiftLeft<32>(births))));
    if (counts == 0) {
        return {};
    }
    Word hash = 0;
#pragma GCC unroll 32
    for (int y = 0; y < Tile::size; y += 2) {
        hash += foldedProduct(cells[y] ^ hashKeys[y], cells[y + 1] ^ hashKeys[y + 1]);
    }
    return {counts & 0xffffffff, counts >> 32, hashWith(hash, std::hash<Point>{}(corner))};
}

Tally tallyOf(const WorkTile& tile, Phase phase) {
    const Word* cells = &tile.cells[phase].row(0);
    Tile::Rows own;
    for (int y = 0; tile.inside && y < Tile::size; y += lanes) {
        hn::StoreU(hn::And(hn::LoadU(tag, cells + y), hn::LoadU(tag, &tile.inside->row(y))), tag, &own[y]);
    }
    return tallyOfRows(tile.inside ? own.data() : cells, &tile.cells[phase ^ 1].row(0), tile.corner);
}

TallyKernel chosenTallyKernel() {
    return tallyOf;
}

} // namespace
} // namespace chromalife::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chromalife::tiles {

HWY_EXPORT(chosenTallyKernel);

TallyKernel tallyKernel() {
    return HWY_DYNAMIC_DISPATCH(chosenTallyKernel)();
}

} // namespace chromalife::tiles
#endif
