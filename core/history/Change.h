#pragma once

#include "core/rules/World.h"

#include <optional>

namespace chromalife {

/// What an edit does to a world. It names only what changed, so it can be applied to another world as well.
struct Change {
    // These come first: the cells are converted to a new rule, and those outside a new grid are dropped.
    std::optional<Rule> rule;
    std::optional<Grid> grid;
    std::optional<Mutation> mutation;

    bool replacesBoard = false; ///< Every cell is erased, and `erased` is empty.
    Board erased;               ///< The places that become empty, as white cells.
    Board drawn;                ///< The cells that are put down, whatever was there.

    /// What turns `before` into `after`, leaving the generation aside.
    static Change between(const World& before, const World& after);
    /// What turns any world into this one.
    static Change toWorld(const World& world);

    /// Cells that the grid or the rule cannot hold are left out.
    World appliedTo(const World& world) const;
    /// One change that does this and then `next`. Empty if there is none, as `next` may convert or clip the cells.
    std::optional<Change> followedBy(const Change& next) const;

    bool operator==(const Change&) const = default;
};

/// The world without the cells that lie outside its grid, and without states that its rule lacks.
World validated(World world);

/// The places where two boards differ in state or color, as white cells.
Board differingPlaces(const Board& a, const Board& b);

} // namespace chromalife
