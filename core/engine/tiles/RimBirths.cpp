#include "core/engine/tiles/RimBirths.h"

namespace chromalife::tiles {
namespace {

PackedColor blendedAt(const WorkTile& tile, Phase phase, Sides parents, int x, int y) {
    ColorBlend blend;
    for (; parents != 0; parents &= parents - 1) {
        const Point offset = offsetOf(std::countr_zero(parents));
        const int parentX = x + static_cast<int>(offset.x);
        const int parentY = y + static_cast<int>(offset.y);
        const WorkTile& owner = *tile.around[here + 3 * (parentY >> Tile::level) + (parentX >> Tile::level)];
        if ((owner.cells[phase].row(parentY & last) >> (parentX & last) & 1) != 0) {
            blend.add(owner.colorAt(parentX & last, parentY & last));
        }
    }
    return packedColorOf(blend.mean());
}

} // namespace

RimBirths::RimBirths(const WorkTile& tile, Phase phase, Sides parents, RowSet rows) {
    for (; rows != 0; rows &= rows - 1) {
        const int y = std::countr_zero(rows);
        const Word rim = y == 0 || y == last ? ~Word{0} : ~bitSpan(1, last - 1);
        const Word born = tile.ownCells(phase ^ 1, y) & ~tile.cells[phase].row(y);
        for (Word rest = born & rim; rest != 0; rest &= rest - 1) {
            const int x = std::countr_zero(rest);
            m_births[m_count++] = {x, y, blendedAt(tile, phase, parents, x, y)};
        }
    }
}

bool RimBirths::areAll(Color color) const {
    return std::ranges::all_of(std::span{m_births}.first(m_count),
                               [&](const Birth& birth) { return birth.packed == packedColorOf(color); });
}

void RimBirths::writeTo(WorkTile& tile) const {
    for (const Birth& birth : std::span{m_births}.first(m_count)) {
        tile.setColor(birth.x, birth.y, birth.packed);
    }
}

} // namespace chromalife::tiles
