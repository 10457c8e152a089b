#pragma once

#include "core/edit/Reshaping.h"
#include "core/edit/RigidMove.h"
#include "core/rules/World.h"

namespace chromalife {

/// Where a rule has states that are not alive, such as trails, only Copy and Erase let them cover a live cell.
enum class PasteMode {
    Or,
    Copy, ///< The dead cells in the stamp's box land too.
    Xor,
    Erase,
};

/// Cells and labels that are held to be put down, with what they need to mean the same on any board.
struct Stamp {
    Board cells;
    Labels labels;
    Rule rule;
    Generation generation; ///< Matters only under a rule whose background alternates.

    /// With the middle of the cells' box at (0,0).
    [[nodiscard]] Stamp centered() const;
    [[nodiscard]] Stamp moved(const RigidMove& move) const {
        return {move.of(cells), move.of(labels), rule, generation};
    }
    /// Nothing if it is beyond the edit limit.
    [[nodiscard]] std::optional<Stamp> reshaped(const Reshaping& reshaping) const;
    /// In the states of another rule, or in the phase for another generation.
    [[nodiscard]] Stamp suitedTo(const Rule& boardRule, Generation boardGeneration) const;

    bool operator==(const Stamp&) const = default;
};

/// How far a stamp moves to lie at `cell`. Along an axis on which it fits the grid, it stops at a dead edge.
Point stampOffset(const Grid& grid, const Board& stamp, Point cell);
/// The stamp's cells as they land there. They go on across joined edges, unless they are too large for the grid.
Board landedStamp(const Grid& grid, const Board& stamp, Point cell);
/// The board after the stamp has landed there.
Board stamped(const World& world, const Board& stamp, Point cell, PasteMode mode);
/// The board's labels after that.
Labels stampedLabels(Labels labels, const Grid& grid, const Stamp& stamp, Point cell, PasteMode mode);

} // namespace chromalife
