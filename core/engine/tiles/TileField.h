#pragma once

#include "core/base/Parallel.h"
#include "core/board/Board.h"
#include "core/engine/tiles/WakeList.h"
#include "core/rules/Grid.h"

#include <atomic>
#include <map>
#include <stop_token>
#include <unordered_map>

namespace chromalife::tiles {

/// The tiles of a board: one wherever a cell lives or has a live neighbor. Whatever would exceed the budget throws
/// std::bad_alloc and changes nothing.
class TileField {
public:
    explicit TileField(Bytes budget) : m_budget(budget) {}

    void setBudget(Bytes budget) { m_budget = budget; }
    /// Includes the leaves that the tiles will be packed into.
    Bytes memoryUsed() const;
    bool hasRoom(Bytes bytes) const { return memoryUsed() + bytes <= m_budget; }

    /// Forgets all tiles.
    void clear();
    /// The board becomes phase 0 of a field without tiles. False if it was stopped.
    bool unpack(const Board& board, const Grid& grid, Workers& workers, const std::stop_token& stop);
    /// The board as it was unpacked or last packed, with only the leaves that differ replaced.
    const Board& pack(Phase phase);

    std::span<const TilePtr> tiles() const { return m_tiles; }
    bool isOneColor() const { return m_isOneColor; }
    std::size_t colorPlaneCount() const { return m_colorPlanes; }
    /// Of the tiles, counted in tiles.
    Rect box() const { return m_box; }
    bool hasSeams() const { return m_seamTiles != 0; }
    Rect bounds(Phase phase) const;

    /// Sets a cell from outside the rules, or a ghost. Returns its tile if anything changed.
    WorkTile* paint(Point cell, Color color, Phase phase);
    void addColorPlane(WorkTile& tile);
    /// Adds the tiles that can see its cells.
    void growAround(WorkTile& tile);
    /// Adds the tiles and the color planes that may be needed within this many generations after `phase`.
    void growAhead(Phase phase, int generations);
    /// Drops the tiles that are far from cells, and the color planes that hold one color. Not while a step has tiles
    /// left to compute.
    void sweep();

    /// Passes on a change of these cells to the tiles that can see them. Any thread may call this, for its own tiles.
    [[gnu::always_inline]] void announce(WorkTile& tile, Phase phase, const Footprint& change) {
        m_wakeList.wakeWithin(tile, change.rows);
        if (change.touchesRim()) {
            tile.shareRows(phase);
            m_wakeList.wakeAround(tile, change);
            if (tile.missing != 0 && (change.sides() & tile.missing) != 0) {
                markPending(tile);
            }
        }
    }
    /// Undoes takeAwake() for one tile.
    void wakeAgain(const AwakeTile& awake) { m_wakeList.wakeWithin(*awake.tile, awake.rows); }
    /// What was woken since the last call, in reading order but for new tiles. Adding a tile ends the span's life.
    std::span<AwakeTile> takeAwake() { return m_wakeList.take(m_tiles); }

    /// Notes that a tile needs something that only one thread can do. Any thread may call this, for its own tiles.
    void markPending(WorkTile& tile);
    std::span<WorkTile* const> pending() const { return std::span{m_pending}.first(m_pendingCount); }
    WorkTile& takePending();

private:
    WorkTile& add(Point corner, Color color);
    /// Adds a tile in mid-run, with all that it needs to know of its neighbors.
    WorkTile& addEmpty(Point corner, Color color);
    void setColor(WorkTile& tile, int x, int y, Color color);
    void link(WorkTile& tile);
    void unlink(const WorkTile& tile);
    void renumber();
    void addToBox(const WorkTile& tile);
    bool hasRoomForBlock() const;
    const BitPlane* insideOf(Point corner);
    void disturb(WorkTile& tile, Phase phase, const Footprint& cells);
    void takeColorPlane(WorkTile& tile);
    void requireRoom(Bytes bytes) const;

    WorkTile m_nothing;
    Bytes m_budget;
    Grid m_grid;
    /// The grid and its ghosts.
    Rect m_reach;
    bool m_isOneColor = true;
    Color m_oneColor;
    std::size_t m_colorPlanes = 0;
    Rect m_box;
    std::size_t m_seamTiles = 0;
    PagePool<ColorPlane> m_colorPool;
    PagePool<WorkTile> m_tilePool;

    /// Blank ones, left by a small board. Analyses load one such board after another.
    std::vector<TilePtr> m_spareTiles;
    std::vector<TilePtr> m_tiles;
    std::unordered_map<Point, WorkTile*> m_byCorner;
    std::map<std::array<Coordinate, 4>, BitPlane> m_insides;
    // These two have room for every tile, so that a step allocates nothing.
    WakeList m_wakeList;
    std::vector<WorkTile*> m_pending;
    std::atomic<std::size_t> m_pendingCount = 0;

    Board m_board;
    Phase m_packedPhase = 0;
    /// Where m_board has a leaf whose tile was dropped.
    std::vector<PlacedLeaf> m_vanished;
};

} // namespace chromalife::tiles
