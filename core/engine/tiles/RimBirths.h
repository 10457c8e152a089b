#pragma once

#include "core/engine/tiles/WorkTile.h"

namespace chromalife::tiles {

/// The cells that a step gives birth to on the rim of a tile, and their colors. Their parents may be in other tiles.
class RimBirths {
public:
    /// Those that are dead in `phase` and alive in the other one. `parents` are the neighbors that the rule counts.
    RimBirths(const WorkTile& tile, Phase phase, Sides parents, RowSet rows = allRows);

    bool areAll(Color color) const;
    Color firstColor() const { return colorOf(m_births.front().packed); }
    /// The tile must have a color plane.
    void writeTo(WorkTile& tile) const;

private:
    struct Birth {
        int x;
        int y;
        PackedColor packed;
    };

    std::array<Birth, std::size_t{4} * Tile::size> m_births;
    std::size_t m_count = 0;
};

} // namespace chromalife::tiles
