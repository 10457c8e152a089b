#pragma once

#include "core/engine/tiles/Directions.h"
#include "core/rules/Rule.h"

namespace chromalife::tiles {

/// The last row or column of a tile.
constexpr int last = Tile::size - 1;

constexpr int north = here - 3;
constexpr int west = here - 1;
constexpr int east = here + 1;
constexpr int south = here + 3;

/// Sides and Surroundings number their bits from opposite ends, so this converts both ways.
constexpr Surroundings surroundingsOf(Sides cells) {
    Surroundings surroundings = 0;
    for (int direction = 0; direction < directionCount; ++direction) {
        surroundings |= (cells & sideOf(direction)) != 0 ? surroundingsBit(offsetOf(direction)) : 0;
    }
    return surroundings;
}

/// Some rows of a tile, with one bit for each.
using RowSet = std::uint64_t;
constexpr RowSet allRows = ~RowSet{0};
constexpr RowSet firstRow = 1;
constexpr RowSet lastRow = RowSet{1} << last;

constexpr RowSet withAdjacentRows(RowSet rows) {
    return rows << 1 | rows | rows >> 1;
}

/// One bit for each cell of a tile, and one word for each row. The rows -1 and 64 are copies from the tiles above and
/// below.
struct BitPlane {
    constexpr Word& row(int y) { return words[y + 1]; }
    constexpr const Word& row(int y) const { return words[y + 1]; }

    /// The last six are unused, and make the plane a whole number of cache lines.
    std::array<Word, Tile::size + 8> words;
};

/// The rows and the columns that some cells of a tile lie in.
struct Footprint {
    static constexpr Footprint ofTile() { return {allRows, ~Word{0}}; }
    static constexpr Footprint ofCell(int x, int y) { return {RowSet{1} << y, Word{1} << x}; }

    constexpr Footprint& operator|=(const Footprint& other) {
        return *this = {rows | other.rows, columns | other.columns};
    }

    constexpr bool touchesRim() const { return ((rows | columns) & (firstRow | lastRow)) != 0; }

    /// Those of all cells that lie in one of the rows and one of the columns.
    constexpr Sides sides() const {
        return columnSides(columns) * static_cast<Sides>((rows & firstRow) | 1 << 3 | rows >> last << 6);
    }

    RowSet rows;
    Word columns;
};

} // namespace chromalife::tiles
