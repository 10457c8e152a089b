#include "core/edit/Limits.h"

#include "core/board/Leaves.h"
#include "core/board/Tile.h"

namespace chromalife {

bool isWithinEditLimit(const Rect& area) {
    const auto tiles = [](Coordinate first, Coordinate last) {
        return (static_cast<Population>(last) - static_cast<Population>(first)) / Tile::size + 1;
    };
    return area.isEmpty() || tiles(area.left, area.right) * tiles(area.top, area.bottom) <= editTileLimit;
}

bool isWithinEditLimit(const Board& board) {
    return board.population() <= editCellLimit && countLeaves(board) <= editTileLimit;
}

} // namespace chromalife
