#include "core/engine/statetiles/StateTile.h"

#include "core/board/Tile.h"
#include "core/engine/transitions/ByteWords.h"

namespace chromalife::states {

StateTile::StateTile(Point corner, int cellsASide)
    : square(Rect::ofSize(corner, cellsASide, cellsASide)), side(cellsASide) {
    for (const Phase phase : {0, 1}) {
        states[phase].resize(side * side);
        leaves[phase].resize(side * side >> 2 * Tile::level);
    }
}

Rect StateTile::bounds(Phase phase) const {
    Rect box;
    for (std::ptrdiff_t y = 0; y < side; ++y) {
        for (std::ptrdiff_t x = 0; x < side; x += cellsPerWord) {
            if (const ByteWord word = wordAt(&states[phase][y * side + x]); word != 0) {
                box = box.united({x + firstNonzeroByte(word), y, x + lastNonzeroByte(word), y});
            }
        }
    }
    return box.translated(square.topLeft());
}

bool StateTile::isEmpty() const {
    for (std::ptrdiff_t index = 0; index < side * side; index += cellsPerWord) {
        if ((wordAt(&states[0][index]) | wordAt(&states[1][index])) != 0) {
            return false;
        }
    }
    return true;
}

} // namespace chromalife::states
