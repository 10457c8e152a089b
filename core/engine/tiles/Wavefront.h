#pragma once

#include "core/base/Parallel.h"
#include "core/engine/tiles/WorkTile.h"

#include <atomic>

namespace chromalife::tiles {

/// Takes tiles through several generations in an order that keeps them in the cache.
///
/// A tile can be stepped as soon as those around it have reached its generation. So a wave steps one row of tiles, then
/// the row above it a second time, the row above that a third time, and so on; the next wave starts a row further down.
/// Waves cover only a strip of columns, which likewise leans one tile to the left with each generation. A strip needs
/// nothing from those on its right, so threads take one each, and stay behind the waves of the strip on their left.
class Wavefront {
public:
    static constexpr int widestStrip = 32;

    struct Shape {
        int generations;
        int stripWidth; ///< The most, up to `widestStrip`.
        int threads = 1;
    };

    /// Takes these tiles from the generation with this number, counted from 0, to the next, and fills in the changes.
    using Step = std::function<void(std::span<const AwakeTile>, std::span<Footprint>, int generation)>;

    // A box is counted in tiles.
    static Bytes bytesFor(const Rect& box);
    /// Whether each thread can have a strip.
    static bool canShare(const Rect& box, const Shape& shape);

    /// No tile may be added or dropped while it lives.
    Wavefront(std::span<const TilePtr> tiles, const Rect& box, const Shape& shape);

    /// `awake` is for the first generation. `step` must not throw.
    void run(std::span<const AwakeTile> awake, Workers& workers, const Step& step);

private:
    /// The rows of a tile that have changed, as it and the tiles on both sides of it see them.
    struct ChangedRows {
        RowSet own;
        RowSet forWest;
        RowSet forEast;
    };

    struct alignas(64) Progress {
        std::atomic<int> waves = 0;
    };

    /// The arrays have a margin of one site.
    std::size_t siteOf(int x, int y) const { return static_cast<std::size_t>(y + 1) * (m_width + 2) + x + 1; }
    std::size_t siteOf(const WorkTile& tile) const;
    void runStrip(int strip, const Step& step);
    void stepRow(int left, int end, int y, int generation, const Step& step);
    void prefetch(int x, int y) const;

    Shape m_shape;
    Point m_origin;
    int m_width;
    int m_height;
    std::vector<WorkTile*> m_sites;
    /// By the parity of the generation that reads them.
    std::array<std::vector<ChangedRows>, 2> m_changes;
    /// For each strip.
    std::vector<Progress> m_progress;
};

} // namespace chromalife::tiles
