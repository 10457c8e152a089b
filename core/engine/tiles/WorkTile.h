#pragma once

#include "core/board/Node.h"
#include "core/engine/Phase.h"
#include "core/engine/tiles/ColorPlane.h"
#include "core/engine/tiles/PagePool.h"

#include <optional>

namespace chromalife::tiles {

/// Counts that add up over tiles; they wrap around, so a difference of two is a Tally too.
struct Tally {
    std::uint64_t population = 0;
    std::uint64_t births = 0;
    std::uint64_t hash = 0;

    Tally operator+(const Tally& other) const {
        return {population + other.population, births + other.births, hash + other.hash};
    }
    Tally operator-(const Tally& other) const {
        return {population - other.population, births - other.births, hash - other.hash};
    }
};

/// 64 by 64 cells as the engine works on them: this generation, the one before, and links to the tiles around.
struct alignas(64) WorkTile {
    // The members before `cells` take 56 bytes, so that row 0 of each phase starts a cache line.
    /// Null while all cells have `color`.
    PagePool<ColorPlane>::Handle colors;
    /// The cells that belong to the grid; null if all do. Live cells outside the grid are ghosts: copies of the cells
    /// that lie across a joined edge. Seams writes them, and a step only reads them.
    const BitPlane* inside = nullptr;
    Point corner;
    Color color;
    /// The Sides on which no tile exists yet, although the grid has room for one.
    std::uint16_t missing = 0;
    /// For each phase, whether its cells have changed since its entry in `leaves` was made.
    std::array<bool, 2> isLeafStale{};
    /// Whether `disturbed` has any cells.
    bool isDisturbed = false;
    /// It has cells on an edge of the grid that is joined to another, or at the limit of the coordinates.
    bool isOnSeam = false;
    /// It is in the field's list of tiles that need work which only one thread may do.
    bool isPending = false;
    /// It has no `colors`, and the step under way gives birth to a cell in another color than `color`.
    bool needsColors = false;

    std::array<BitPlane, 2> cells{};
    /// The neighboring tiles by direction. Where none exists, this points to a shared tile that is always empty.
    std::array<WorkTile*, directionCount> around{};
    /// Their indices in the field's list of tiles. Where none exists, this tile's own index.
    std::array<std::uint32_t, directionCount> aroundIndex{};

    /// Cells that were loaded, mutated or copied across an edge, so that this phase does not follow from the other by
    /// the rule. The next step counts them as changed.
    Footprint disturbed{};
    std::array<Tally, 2> tallies{};
    /// Each phase as a leaf of a Board, unless stale.
    std::array<NodePtr, 2> leaves;
    /// For each phase and edge of the grid, the tile's cells on that edge when their ghosts were last written.
    std::array<std::array<Word, 4>, 2> mirrored{};

    std::uint32_t index() const { return aroundIndex[here]; }
    Point placeInTiles() const { return {corner.x >> Tile::level, corner.y >> Tile::level}; }
    bool hasNeighbor(int direction) const { return aroundIndex[direction] != index(); }
    PackedColor packedColorAt(int x, int y) const { return colors ? colors->at(x, y) : packedColorOf(color); }
    Color colorAt(int x, int y) const { return colorOf(packedColorAt(x, y)); }
    /// The live cells of a row, without ghosts.
    Word ownCells(Phase phase, int y) const { return cells[phase].row(y) & (inside ? inside->row(y) : ~Word{0}); }
    /// The Sides of the live cells, ghosts included.
    Sides occupiedSides(Phase phase) const;
    /// The same for both phases together.
    Sides occupiedSides() const { return occupiedSides(0) | occupiedSides(1); }

    /// The directions of the tiles that its live cells can affect within this many generations, which is at most 64.
    Sides reachableSides(Phase phase, int generations) const;
    /// Whether a cell in another color than `other` can affect the tile in that direction within as many.
    bool reachesInOtherColor(Phase phase, int generations, int direction, Color other) const;
    /// Whether a tile next to it may have a cell in another color than `color`.
    bool isNearOtherColors() const;
    /// The color that all cells of both phases have in `colors`, if they agree.
    std::optional<Color> commonColor() const;
    Rect bounds(Phase phase) const;

    /// Gives the tiles above and below their copies of its first and last row.
    void shareRows(Phase phase);
    /// Writes a cell's color to the margins of the tiles that can see it.
    void shareColor(int x, int y, PackedColor packed) const;
    /// Also writes it to `colors`.
    void setColor(int x, int y, PackedColor packed) const {
        colors->at(x, y) = packed;
        shareColor(x, y, packed);
    }
    /// Gives a tile without `colors` another color.
    void recolor(Color other);
    /// Writes its whole rim to the margins of the tiles around.
    void shareColors() const;
    /// Fills the margin of `colors`, if it has any, from the tiles around.
    void fetchMargin() const;

    /// Copies the cells of `leaves[0]` to phase 0, and shares nothing. If the leaf has several colors, `colors` must
    /// have been allocated.
    void unpack();
    /// One phase as a leaf, or null if it is empty. If `former` has the same cells, it is returned, so that boards
    /// share it.
    NodePtr packed(Phase phase, const NodePtr& former) const;

    /// Asks the processor for what a step reads.
    void prefetch() const {
        constexpr std::size_t cacheLine = 64;
#pragma GCC unroll 21
        for (std::size_t offset = 0; offset < sizeof(cells) + 3 * cacheLine; offset += cacheLine) {
            __builtin_prefetch(reinterpret_cast<const std::byte*>(this) + offset, 0, 2);
        }
    }
};

inline void WorkTile::shareRows(Phase phase) {
    if (hasNeighbor(north)) {
        around[north]->cells[phase].row(Tile::size) = cells[phase].row(0);
    }
    if (hasNeighbor(south)) {
        around[south]->cells[phase].row(-1) = cells[phase].row(last);
    }
}

[[gnu::always_inline]] inline void WorkTile::shareColor(int x, int y, PackedColor packed) const {
    const auto writeTo = [&](int dx, int dy) {
        if (ColorPlane* plane = around[here + 3 * dy + dx]->colors.get()) {
            plane->at(x - dx * Tile::size, y - dy * Tile::size) = packed;
        }
    };
    const int dx = static_cast<int>(x == last) - static_cast<int>(x == 0);
    const int dy = static_cast<int>(y == last) - static_cast<int>(y == 0);
    writeTo(dx, dy); // Away from the rim this is the tile itself, which costs less than a branch.
    if (dx * dy != 0) {
        writeTo(dx, 0);
        writeTo(0, dy);
    }
}

using TilePtr = PagePool<WorkTile>::Handle;

/// A tile that takes part in a step, and the rows in which its next generation may differ from the last but one.
struct AwakeTile {
    WorkTile* tile;
    RowSet rows;
};

} // namespace chromalife::tiles
