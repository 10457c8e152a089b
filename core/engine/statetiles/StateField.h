#pragma once

#include "core/engine/statetiles/StateTile.h"
#include "core/engine/transitions/StateTraits.h"

#include <atomic>
#include <stop_token>
#include <unordered_map>

namespace chromalife::states {

/// The tiles of a board of several states. Whatever would exceed the budget throws std::bad_alloc and changes nothing.
class StateField {
public:
    StateField(Bytes budget, int threads);

    void setBudget(Bytes budget) { m_budget = budget; }
    /// Includes the threads' buffers, and the leaves that the tiles will be packed into.
    Bytes memoryUsed() const { return bytesFor(m_tiles.size(), m_colorPlanes); }

    /// Forgets all tiles.
    void clear();
    /// For a field without tiles. The wider the range, the larger the tiles.
    void setRule(const Rule& rule);
    /// The board becomes phase 0 of a field without tiles, and all its cells count as changed. False if it was stopped.
    bool unpack(const Board& board, const std::stop_token& stop);
    /// The board as it was unpacked or last packed, with only the leaves that differ replaced.
    const Board& pack(Phase phase);

    const StateTraits& traits() const { return m_traits; }
    /// Of the cells in tiles without colors.
    Color commonColor() const { return m_commonColor; }
    bool hasColorPlanes() const { return m_colorPlanes != 0; }
    std::span<const std::unique_ptr<StateTile>> tiles() const { return m_tiles; }
    Rect bounds(Phase phase) const;

    /// Calls `visit(corner, part)` with the part of `area` in each tile that it meets, whether that exists or not.
    template <typename Visit>
    void forEachPart(const Rect& area, Visit visit) const {
        for (Coordinate y = area.top & -m_side; y <= area.bottom && !area.isEmpty(); y += m_side) {
            for (Coordinate x = area.left & -m_side; x <= area.right; x += m_side) {
                visit(Point{x, y}, area.intersected(Rect::ofSize({x, y}, m_side, m_side)));
            }
        }
    }
    /// Null if there is none. It is found fastest if it touches `near`.
    StateTile* find(Point corner, const StateTile& near) const {
        const auto column = static_cast<std::uint64_t>(((corner.x - near.square.left) >> m_level) + 1);
        const auto row = static_cast<std::uint64_t>(((corner.y - near.square.top) >> m_level) + 1);
        return column < 3 && row < 3 ? near.around[3 * row + column] : find(corner);
    }
    /// Adds one if there is none.
    StateTile& tileWith(Point cell);
    /// A tile's colors, all the common one. Any thread may call this.
    std::vector<Color> newColorPlane();
    /// Drops the tiles that are empty and take no part in the step under way.
    void sweep();

private:
    StateTile* find(Point corner) const;
    Bytes bytesFor(std::size_t tiles, std::size_t colorPlanes) const;
    Point leafCorner(const StateTile& tile, std::size_t index) const;
    NodePtr packedLeaf(const StateTile& tile, std::size_t index, Phase phase) const;

    Bytes m_budget;
    std::size_t m_threads;
    StateTraits m_traits{Rule{}};
    int m_level = Tile::level;
    Coordinate m_side = Tile::size; ///< 2 to the power of the level.
    int m_range = 1;
    Color m_commonColor;

    std::vector<std::unique_ptr<StateTile>> m_tiles;
    std::unordered_map<Point, StateTile*> m_byCorner;
    std::atomic<std::size_t> m_colorPlanes = 0;

    Board m_board;
    Phase m_packedPhase = 0;
    /// Where m_board has a leaf whose tile was dropped.
    std::vector<PlacedLeaf> m_vanished;
};

} // namespace chromalife::states
