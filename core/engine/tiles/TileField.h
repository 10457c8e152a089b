#pragma once

#include "core/board/Board.h"
#include "core/engine/tiles/WorkTile.h"
#include "core/rules/Grid.h"

#include <atomic>
#include <map>
#include <stop_token>
#include <unordered_map>

namespace chromalife::tiles {

/// The tiles of a board: one wherever a cell lives or has a live neighbor. It keeps track of which tiles are awake.
/// A tile sleeps while it and the cells around it are as they were two generations ago, because its other plane then
/// holds its next generation already. Whatever would exceed the budget throws std::bad_alloc and changes nothing.
class TileField {
public:
    explicit TileField(Bytes budget) : m_budget(budget) {}

    void setBudget(Bytes budget) { m_budget = budget; }
    /// Includes the leaves that the tiles will be packed into.
    Bytes memoryUsed() const;

    /// Forgets all tiles.
    void clear();
    /// The board becomes phase 0 of a field without tiles. False if it was stopped.
    bool unpack(const Board& board, const Grid& grid, const std::stop_token& stop);
    /// The board as it was unpacked or last packed, with only the leaves that differ replaced.
    const Board& pack(Phase phase);

    std::span<const std::unique_ptr<WorkTile>> tiles() const { return m_tiles; }
    bool isOneColor() const { return m_isOneColor; }
    std::size_t colorPlaneCount() const { return m_colorPlanes; }
    Rect bounds(Phase phase) const;

    /// Sets a cell from outside the rules, or a ghost. Returns its tile if anything changed.
    WorkTile* paint(Point cell, Color color, Phase phase);
    void addColorPlane(WorkTile& tile);
    /// Adds the tiles that can see its cells.
    void growAround(WorkTile& tile);
    /// Drops the tiles that are far from cells, and the color planes that hold one color. Not while a step has tiles
    /// left to compute.
    void sweep();

    /// Has the tiles on these sides take part in the next step. Any thread may call this.
    void wake(const WorkTile& tile, Sides sides) {
        std::uint8_t* flags = m_wakeFlags.data();
#pragma GCC unroll 9
        for (int direction = 0; direction < directionCount; ++direction) {
            const int which = here + (direction - here) * static_cast<int>(sides >> direction & 1);
            std::atomic_ref{flags[tile.aroundIndex[which]]}.store(1, std::memory_order_relaxed);
        }
    }
    /// The tiles that were woken since the last call, in reading order but for new ones. Adding a tile ends the span's
    /// life.
    std::span<WorkTile* const> takeAwake();

    /// Notes that a tile needs something that only one thread can do. Any thread may call this, for its own tiles.
    void markPending(WorkTile& tile);
    std::span<WorkTile* const> pending() const { return std::span{m_pending}.first(m_pendingCount); }
    WorkTile& takePending();

private:
    WorkTile& add(Point corner, Color color);
    void link(WorkTile& tile);
    void unlink(const WorkTile& tile);
    void renumber();
    const Plane* insideOf(Point corner);
    void disturb(WorkTile& tile);
    void requireRoom(Bytes bytes) const;

    WorkTile m_nothing;
    Bytes m_budget;
    Grid m_grid;
    /// The grid and its ghosts.
    Rect m_reach;
    bool m_isOneColor = true;
    Color m_oneColor;
    std::size_t m_colorPlanes = 0;

    std::vector<std::unique_ptr<WorkTile>> m_tiles;
    std::unordered_map<Point, WorkTile*> m_byCorner;
    std::map<std::array<Coordinate, 4>, Plane> m_insides;
    // These three have room for every tile, so that a step allocates nothing.
    std::vector<std::uint8_t> m_wakeFlags;
    std::vector<WorkTile*> m_awake;
    std::vector<WorkTile*> m_pending;
    std::atomic<std::size_t> m_pendingCount = 0;

    Board m_board;
    Phase m_packedPhase = 0;
    /// Where m_board has a leaf whose tile was dropped.
    std::vector<PlacedLeaf> m_vanished;
};

} // namespace chromalife::tiles
