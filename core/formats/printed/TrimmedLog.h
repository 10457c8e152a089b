#pragma once

#include "core/formats/printed/LiveSymbol.h"

// A log whose dead cells are spaces, after an editor or a web page has removed those at the ends of the lines. Its dead
// rows look like the empty lines between its boards.
namespace chromalife {

struct TrimmedLog {
    /// They reach as far right and down as any live cell does, and have no grid yet. Under two if it is no log.
    std::vector<SymbolBoard> boards;
    bool isCutOff = false;
    Coordinate mostRows = 0; ///< From one board to the next.

    /// Drops the first row if it proves to be an empty line below each heading. Cells must be one wide.
    void dropSpacingAbove(bool liveBit);
    /// Gives the boards the grid that `numbers` state, with the rows first if that fits. Returns false if they state
    /// none, and the grid is then the smallest for the cells.
    bool takeSize(std::span<const Coordinate> numbers);
};

/// `runs` are the stretches of rows and empty lines between the headings.
Result<TrimmedLog> trimmedLogOf(std::vector<SymbolBoard> runs, bool liveBit, Expecting expecting);

} // namespace chromalife
