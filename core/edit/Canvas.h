#pragma once

#include "core/board/Transform.h"
#include "core/edit/Reshaping.h"
#include "core/edit/Selection.h"
#include "core/rules/Grid.h"

namespace chromalife {

/// A board with a selection on it. Each operation gives a new one; those that move cells leave them floating, and take
/// the labels on the selected places along.
struct Canvas {
    Board board;
    Selection selection;
    Labels labels;
    Grid grid;

    /// The cells that are selected; of a floating selection, not those that it passes over.
    Board selectedCells() const;
    /// The places on which selectedCells() lie. Unlike the mask, it is not split by a joined edge that it floats over.
    const Board& region() const { return selection.floating ? selection.floating->region : selection.mask; }
    Labels selectedLabels() const;
    /// How many selected cells hang over a dead edge, or lie on each other around a joined one.
    Population cellsOffTheBoard() const;

    [[nodiscard]] Canvas moved(Point offset) const;
    /// Beside a dead edge it also moves as little as keeps the cells on the board.
    [[nodiscard]] Canvas turned(Orientation orientation) const;
    /// About its middle, and likewise kept on the board. Nothing if it is beyond the edit limit.
    [[nodiscard]] std::optional<Canvas> reshaped(const Reshaping& reshaping) const;
    /// Floats a copy of what is selected, and leaves it on the board too.
    [[nodiscard]] Canvas duplicated() const;
    /// Puts other cells in place of the selected ones. The selection stays as it is, floating or not.
    [[nodiscard]] Canvas replaced(const Board& cells) const;
    /// Likewise for cells that may lie elsewhere, such as their next phase: they float, and the selection follows.
    [[nodiscard]] Canvas evolved(const Board& cells) const;
    /// Selects no more than the selected cells' box.
    [[nodiscard]] Canvas shrunk() const;
    /// Without the selected cells and labels.
    [[nodiscard]] Canvas clearedInside() const;
    /// With nothing but them.
    [[nodiscard]] Canvas clearedOutside() const;
};

} // namespace chromalife
