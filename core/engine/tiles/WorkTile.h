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
    /// By direction; an empty stand-in where there is no tile.
    std::array<WorkTile*, directionCount> around{};
    /// The indices of those tiles; its own where there is none.
    std::array<std::uint32_t, directionCount> aroundIndex{};
    /// Where a tile may yet be added.
    std::uint16_t missing = 0;
    /// The sides of the live cells, and perhaps more.
    std::array<std::uint16_t, 2> occupied{};
    std::array<bool, 2> isLeafStale{};
    /// Its cells were set from outside, so the next step cannot go by the generation before.
    bool isDisturbed = false;
    /// It holds cells of a joined edge, or at the limit of the coordinates.
    bool isOnSeam = false;
    bool isPending = false;
    /// Its newborns do not have its one color.
    bool needsColors = false;
    /// The cells that belong to the grid; null if all do. Live cells outside are ghosts, which steps leave alone.
    const Plane* inside = nullptr;

    /// Null while all cells have `color`.
    std::unique_ptr<ColorPlane> colors;
    Color color;
    Point corner;
    std::array<Tally, 2> tallies{};
    /// Each phase as a leaf of a Board, unless stale.
    std::array<NodePtr, 2> leaves;
    /// For each phase, the cells along the grid's four edges as their ghosts show them.
    std::array<std::array<Word, 4>, 2> shown{};

    std::uint32_t index() const { return aroundIndex[here]; }
    bool isEmpty() const { return (occupied[0] | occupied[1]) == 0; }
    Color colorAt(int x, int y) const { return colors ? colorOf(colors->at(x, y)) : color; }
    /// The live cells of a slot, without ghosts.
    Word ownCells(Phase phase, int slot) const {
        return cells[phase].words[slot] & (inside ? inside->words[slot] : ~Word{0});
    }

    /// Whether a cell could be born here in another color than `color`.
    bool seesOtherColors(Phase phase) const;
    /// Whether neither it nor the cells around it live in either phase.
    bool isDeserted() const;
    /// The color that all cells of both phases have in `colors`, if they agree.
    std::optional<Color> commonColor() const;
    Rect bounds(Phase phase) const;

    /// Makes the leaf phase 0. One of several colors needs `colors` to be there.
    void unpack(const NodePtr& leaf);
    /// Gives `former` itself if it has the same cells.
    NodePtr packed(Phase phase, const NodePtr& former) const;
};

} // namespace chromalife::tiles
