#pragma once

#include "core/board/Board.h"

// A shared tree can hold more cells than any memory. Edits that cannot work by the tree check these limits first.
namespace chromalife {

constexpr std::size_t editTileLimit = std::size_t{1} << 14;
constexpr Population editCellLimit = Population{1} << 24;

constexpr Population placesIn(const Rect& area) {
    return static_cast<Population>(area.width()) * static_cast<Population>(area.height());
}

/// Whether every tile that `area` touches can be visited.
bool isWithinEditLimit(const Rect& area);
/// Whether every live cell can be visited.
bool isWithinEditLimit(const Board& board);

} // namespace chromalife
