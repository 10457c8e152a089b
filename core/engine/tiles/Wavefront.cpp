#include "core/engine/tiles/Wavefront.h"

#include <algorithm>
#include <thread>

namespace chromalife::tiles {
namespace {

constexpr int narrowestStrip = 4;

/// How many columns the strips cover together.
int leaningWidth(Coordinate width, const Wavefront::Shape& shape) {
    return static_cast<int>(width) + shape.generations - 1;
}

std::size_t stripCount(Coordinate width, const Wavefront::Shape& shape) {
    const int forEachThread = (leaningWidth(width, shape) - 1) / (shape.stripWidth * shape.threads) + 1;
    return static_cast<std::size_t>(forEachThread) * shape.threads;
}

} // namespace

Bytes Wavefront::bytesFor(const Rect& box) {
    return static_cast<Bytes>((box.width() + 2) * (box.height() + 2)) * (sizeof(void*) + 2 * sizeof(ChangedRows));
}

bool Wavefront::canShare(const Rect& box, const Shape& shape) {
    return shape.threads == 1 || std::min<Coordinate>(box.width(), box.height()) >= narrowestStrip * shape.threads;
}

Wavefront::Wavefront(std::span<const TilePtr> tiles, const Rect& box, const Shape& shape)
    : m_shape(shape), m_origin(box.topLeft()), m_width(static_cast<int>(box.width())),
      m_height(static_cast<int>(box.height())), m_sites(siteOf(m_width, m_height) + 1),
      m_progress(stripCount(m_width, shape)) {
    for (std::vector<ChangedRows>& changes : m_changes) {
        changes.resize(m_sites.size());
    }
    for (const auto& tile : tiles) {
        m_sites[siteOf(*tile)] = tile.get();
    }
}

std::size_t Wavefront::siteOf(const WorkTile& tile) const {
    const Point place = tile.placeInTiles() - m_origin;
    return siteOf(static_cast<int>(place.x), static_cast<int>(place.y));
}

void Wavefront::run(std::span<const AwakeTile> awake, Workers& workers, const Step& step) {
    for (const auto [tile, rows] : awake) {
        m_changes[0][siteOf(*tile)].own = rows;
    }
    // Strips are begun in order, so the one that a thread waits for is always under way.
    std::atomic<int> begun = 0;
    const auto runStrips = [&] {
        for (int strip = begun++; strip < std::ssize(m_progress); strip = begun++) {
            runStrip(strip, step);
        }
    };
    if (m_shape.threads == 1) {
        runStrips();
        return;
    }
    try {
        workers.share(m_shape.threads, [&](std::size_t /*first*/, std::size_t /*count*/) { runStrips(); });
    } catch (const std::bad_alloc&) {
        runStrips(); // Tiles must not be left at different generations.
    }
}

void Wavefront::runStrip(int strip, const Step& step) {
    const auto leftOf = [&](int some) {
        return static_cast<int>(std::ptrdiff_t{leaningWidth(m_width, m_shape)} * some / std::ssize(m_progress));
    };
    const int left = leftOf(strip);
    const int end = leftOf(strip + 1);
    const int generations = m_shape.generations;
    for (int wave = 0; wave < m_height + generations - 1; ++wave) {
        // A wave is over sooner than a sleeping thread would wake.
        while (strip > 0 && m_progress[strip - 1].waves <= wave) {
            std::this_thread::yield();
        }
        for (int generation = 0; generation < generations; ++generation) {
            const int y = wave - generation;
            // The next wave comes to a new row, and to one new tile on the left of each other row.
            for (int x = left + generation; x < end; x += generations) {
                prefetch(x, wave + 1);
            }
            prefetch(left - generation - 1, y + 1);
            if (y >= 0 && y < m_height) {
                stepRow(std::max(left - generation, 0), std::min(end - generation, m_width), y, generation, step);
            }
        }
        m_progress[strip].waves = wave + 1;
    }
}

void Wavefront::stepRow(int left, int end, int y, int generation, const Step& step) {
    if (left >= end) {
        return;
    }
    const std::size_t first = siteOf(left, y);
    const std::ptrdiff_t down = m_width + 2;
    WorkTile* const* sites = &m_sites[first];
    const ChangedRows* before = &m_changes[generation & 1][first];
    ChangedRows* after = &m_changes[~generation & 1][first];
    const auto seenAt = [](const ChangedRows* site) { return site[-1].forEast | site->own | site[1].forWest; };

    std::array<AwakeTile, widestStrip> awake;
    std::array<int, widestStrip> columns;
    std::size_t count = 0;
    // The leftmost tile is new to the cache, and coming last gives its colors time to be fetched.
    for (int x = end - left - 1; x >= 0; --x) {
        const RowSet rows = withAdjacentRows(seenAt(before + x)) | seenAt(before + x - down) >> last |
                            seenAt(before + x + down) << last;
        awake[count] = {sites[x], rows};
        columns[count] = x;
        count += static_cast<std::size_t>(rows != 0) & static_cast<std::size_t>(sites[x] != nullptr);
    }
    std::fill_n(after, end - left, ChangedRows{});
    if (count == 0) {
        return;
    }
    std::array<Footprint, widestStrip> changes;
    step(std::span{awake}.first(count), std::span{changes}.first(count), generation);
    for (std::size_t index = 0; index < count; ++index) {
        const auto [rows, touched] = changes[index];
        after[columns[index]] = {rows, rows & -(touched & 1), rows & -(touched >> last)};
    }
}

void Wavefront::prefetch(int x, int y) const {
    if (x >= 0 && x < m_width && y >= 0 && y < m_height && m_sites[siteOf(x, y)]) {
        m_sites[siteOf(x, y)]->prefetch();
    }
}

} // namespace chromalife::tiles
