#pragma once

#include "core/board/Geometry.h"

#include <cstddef>

namespace chromalife::states {

/// The number of a CellState.
using State = std::uint8_t;

/// A transition may read this many cells beyond a patch's margin, and write as many beyond the patch.
constexpr int patchSlack = 64;

/// A rectangle of cells to step, at one byte a cell. It lies in an array of rows with a margin as wide as the rule's
/// range on every side. All bytes of that array, the slack included, are states of the rule.
struct Patch {
    const State* cells; ///< The top-left one.
    State* next;        ///< The same cell in a second such array. What is written beside the patch means nothing.
    int width;
    int height;
    std::ptrdiff_t stride;  ///< From one row to the next. At least 16.
    bool isFlipped = false; ///< Under a triangular rule: whether the top-left cell's neighborhood is upside down.
    bool isOddStep = false; ///< Whether the cells are those of an odd generation.

    std::ptrdiff_t indexOf(Point offset) const { return offset.y * stride + offset.x; }
    /// From the first cell to the last, with the margins between the rows, rounded up to whole vectors.
    std::ptrdiff_t length() const { return ((height - 1) * stride + width + patchSlack - 1) & -patchSlack; }
};

} // namespace chromalife::states
