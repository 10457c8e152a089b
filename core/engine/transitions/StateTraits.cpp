#include "core/engine/transitions/StateTraits.h"

#include "core/engine/transitions/ByteWords.h"
#include "core/rules/RangeRule.h"

namespace chromalife::states {

StateTraits::StateTraits(const Rule& rule)
    : stateCount(rule.stateCount()),
      // Marks, and states that weigh in a sum, can give birth without a parent in state 1. Such a cell is white.
      keepsAnyColor(rule.hasOwnColor(CellState::Alive) && !rule.hasMarks() &&
                    (rule.rangeRule() == nullptr || rule.rangeRule()->stateWeights.empty())) {
    for (int state = 1; state < stateCount; ++state) {
        isAlive[state] = rule.isAlive(stateNumbered(state));
        hasOwnColor[state] = rule.hasOwnColor(stateNumbered(state));
    }
}

Tile StateTraits::packed(const State* cells, const Color* colors, Color common, std::ptrdiff_t stride) const {
    constexpr ByteWord gatherTopBits = 0x0002040810204081;
    Tile::Rows rows{};
    std::size_t count = 0;
    for (int y = 0; y < Tile::size; ++y) {
        for (int x = 0; x < Tile::size; x += cellsPerWord) {
            const ByteWord occupied = nonzeroBytes(wordAt(cells + y * stride + x));
            rows[y] |= occupied * gatherTopBits >> 56 << x;
            count += (occupied >> 7) * inEveryByte(1) >> 56;
        }
    }
    std::vector<Cell> found(count);
    Cell* next = found.data();
    for (int y = 0; y < Tile::size; ++y) {
        for (Tile::Row rest = rows[y]; rest != 0; rest &= rest - 1) {
            const std::ptrdiff_t index = y * stride + std::countr_zero(rest);
            const Color own = colors ? colors[index] : common;
            *next++ = Cell{stateNumbered(cells[index]), hasOwnColor[cells[index]] ? own : Color::white()};
        }
    }
    return {rows, std::move(found)};
}

void unpackTile(const Tile& tile, State* cells, Color* colors, std::ptrdiff_t stride) {
    tile.forEachCell([&](int x, int y, Cell cell) {
        cells[y * stride + x] = static_cast<State>(cell.state());
        if (colors) {
            colors[y * stride + x] = cell.color();
        }
    });
}

} // namespace chromalife::states
