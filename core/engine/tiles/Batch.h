#pragma once

#include "core/engine/tiles/WorkTile.h"

namespace chromalife::tiles {

/// A few tiles that go through each stage of a step together, and stay in the cache for the next stage.
struct Batch {
    std::span<const AwakeTile> tiles;
    /// For each tile, the cells in which its next generation differs from the one before `phase`.
    std::span<Footprint> changes;
    /// The generation that is stepped from.
    Phase phase;
    /// Whether some of the tiles' colors are likely to be outside the cache.
    bool isCold = false;
    /// Tiles that come soon, to be fetched into the cache meanwhile, one for each of `tiles`. There may be fewer.
    std::span<const AwakeTile> upcoming = {};

    void prefetchUpcoming(std::size_t index) const {
        if (index < upcoming.size()) {
            upcoming[index].tile->prefetch();
        }
    }
};

} // namespace chromalife::tiles
