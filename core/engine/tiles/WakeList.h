#pragma once

#include "core/engine/tiles/WorkTile.h"

#include <atomic>

namespace chromalife::tiles {

/// Which rows of which tiles take part in the next step. A row sleeps while it and the cells around it are as they
/// were two generations ago, in color too, because the other phase then holds its next generation already.
class WakeList {
public:
    /// Keeps the room for a few tiles, since analyses load one small board after another.
    void clear();
    /// For this many tiles.
    void makeRoom(std::size_t count);

    // Any thread may call these two, for its own tiles.
    /// Wakes the rows of the tile itself that can see these.
    void wakeWithin(const WorkTile& tile, RowSet changed) { noteChange(tile.index(), Itself, changed); }

    /// Wakes the rows of the tiles around that can see these cells. Which sides they touch is too random to branch on,
    /// so for each of the others the tile repeats a write that it makes anyway.
    [[gnu::always_inline]] void wakeAround(const WorkTile& tile, const Footprint& change) {
        const auto toWest = static_cast<int>(change.columns & 1);
        const auto toEast = static_cast<int>(change.columns >> last);
        const std::uint32_t own = tile.index();
        const std::uint32_t western = tile.aroundIndex[here - toWest];
        const std::uint32_t eastern = tile.aroundIndex[here + toEast];
        noteChange(western, East * static_cast<std::uint32_t>(western != own), change.rows);
        noteChange(eastern, West * static_cast<std::uint32_t>(eastern != own), change.rows);
        const auto wakeRowOfTiles = [&](std::size_t isTouched, int step, Reason reason) {
            Flag* flags = &m_flags[isTouched * reason * m_room];
            const std::uint32_t* middle = &tile.aroundIndex[here + step * static_cast<int>(isTouched)];
            set(flags[middle[-toWest]]);
            set(flags[middle[0]]);
            set(flags[middle[toEast]]);
        };
        wakeRowOfTiles(change.rows & firstRow, north - here, LastRow);
        wakeRowOfTiles(change.rows >> last, south - here, FirstRow);
    }

    bool isAwake(std::size_t index) const;
    /// Wakes the same rows of a tile as another list does under another index.
    void copy(std::size_t index, const WakeList& other, std::size_t otherIndex);
    /// Lists what is awake in the order of `tiles`, and puts it back to sleep.
    std::span<AwakeTile> take(std::span<const TilePtr> tiles);

private:
    /// The tile in which cells changed.
    enum Source : std::uint8_t { Itself, West, East };
    /// For each Source, its rows that changed.
    using ChangedRows = std::array<RowSet, 3>;

    /// Why a tile is awake: it has ChangedRows, or its first or last row sees a change in the tiles above or below.
    enum Reason : std::uint8_t { RowsChanged, FirstRow, LastRow, ReasonCount };
    /// A byte that is not a character, so that compilers know that writing one changes no pointer.
    enum class Flag : std::uint8_t { Clear, Set };

    static void set(Flag& flag) { std::atomic_ref{flag}.store(Flag::Set, std::memory_order_relaxed); }

    void noteChange(std::size_t index, std::size_t source, RowSet changed) {
        m_changes[index][source] |= changed;
        set(m_flags[index]);
    }

    // Each word has one writer, and all writers of a flag write the same, so threads need no locks.
    std::vector<ChangedRows> m_changes;
    /// For each Reason, one for each of `m_room` tiles.
    std::vector<Flag> m_flags;
    std::size_t m_room = 0;
    std::vector<AwakeTile> m_taken;
};

} // namespace chromalife::tiles
