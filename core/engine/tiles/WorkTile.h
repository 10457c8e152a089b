#pragma once

#include "core/board/Node.h"
#include "core/engine/Phase.h"
#include "core/engine/tiles/ColorPlane.h"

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
struct WorkTile {
    std::array<Plane, 2> cells{};

    // What every step reads comes first, to fill few cache lines.
    /// The neighboring tiles by direction. Where none exists, this points to a shared tile that is always empty.
    std::array<WorkTile*, directionCount> around{};
    /// Their indices in the field's list of tiles. Where none exists, this tile's own index.
    std::array<std::uint32_t, directionCount> aroundIndex{};
    /// The Sides on which no tile exists yet, although the grid has room for one.
    std::uint16_t missing = 0;
    /// For each phase, the Sides of its live cells. A side may stay set after a cell was erased from outside the rule.
    std::array<std::uint16_t, 2> occupied{};
    /// For each phase, whether its cells have changed since its entry in `leaves` was made.
    std::array<bool, 2> isLeafStale{};
    /// Cells were loaded, mutated or copied across an edge, so this phase does not follow from the other by the rule.
    /// The next step then counts the whole tile as changed.
    bool isDisturbed = false;
    /// It has cells on an edge of the grid that is joined to another, or at the limit of the coordinates.
    bool isOnSeam = false;
    /// It is in the field's list of tiles that need work which only one thread may do.
    bool isPending = false;
    /// It has no `colors`, and the step under way gives birth to a cell in another color than `color`.
    bool needsColors = false;
    /// The cells that belong to the grid; null if all do. Live cells outside the grid are ghosts: copies of the cells
    /// that lie across a joined edge. Seams writes them, and a step only reads them.
    const Plane* inside = nullptr;

    /// Null while all cells have `color`.
    std::unique_ptr<ColorPlane> colors;
    Color color;
    Point corner;
    std::array<Tally, 2> tallies{};
    /// Each phase as a leaf of a Board, unless stale.
    std::array<NodePtr, 2> leaves;
    /// For each phase and edge of the grid, the tile's cells on that edge when their ghosts were last written.
    std::array<std::array<Word, 4>, 2> mirrored{};

    std::uint32_t index() const { return aroundIndex[here]; }
    bool isEmpty() const { return (occupied[0] | occupied[1]) == 0; }
    Color colorAt(int x, int y) const { return colors ? colorOf(colors->at(x, y)) : color; }
    /// The live cells of a slot, without ghosts.
    Word ownCells(Phase phase, int slot) const {
        return cells[phase].words[slot] & (inside ? inside->words[slot] : ~Word{0});
    }

    /// Whether a cell could be born here in another color than `color`.
    bool seesOtherColors(Phase phase) const;
    /// Whether no cell in it or next to it is alive in either phase.
    bool isFarFromCells() const;
    /// The color that all cells of both phases have in `colors`, if they agree.
    std::optional<Color> commonColor() const;
    Rect bounds(Phase phase) const;

    /// Copies the leaf's cells to phase 0. If the leaf has several colors, `colors` must have been allocated.
    void unpack(const NodePtr& leaf);
    /// One phase as a leaf, or null if it is empty. If `former` has the same cells, it is returned, so that boards
    /// share it.
    NodePtr packed(Phase phase, const NodePtr& former) const;
};

} // namespace chromalife::tiles
