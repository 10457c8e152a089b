#pragma once

#include "core/board/Tile.h"

namespace chromalife {

/// The low `width` bits of every `2 * width`.
constexpr Tile::Row evenFields(int width) {
    return ~Tile::Row{0} / ((Tile::Row{1} << width) + 1);
}

/// Replaces each field of 2^Level bits by the number of its set bits.
template <int Level>
constexpr Tile::Row fieldCounts(Tile::Row row) {
    if constexpr (Level == 0) {
        return row;
    } else {
        constexpr int half = 1 << (Level - 1);
        constexpr Tile::Row even = evenFields(half);
        const Tile::Row halves = fieldCounts<Level - 1>(row);
        return (halves & even) + (halves >> half & even);
    }
}

/// Of a tile's square blocks of 2^Level cells a side, in reading order. It is inlined to get its caller's instructions.
template <int Level>
[[gnu::always_inline]] inline auto blockPopulations(const Tile& tile) {
    constexpr int side = 1 << Level;
    constexpr int across = Tile::size / side;
    constexpr Tile::Row even = evenFields(side);
    std::array<std::uint32_t, std::size_t{across} * across> counts;
    for (int y = 0; y < across; ++y) {
        // Every other block goes into each sum, which leaves it room to carry.
        std::array<Tile::Row, 2> sums{};
        for (int row = 0; row < side; ++row) {
            const Tile::Row fields = fieldCounts<Level>(tile.rows()[y * side + row]);
            sums[0] += fields & even;
            sums[1] += fields >> side & even;
        }
#pragma GCC unroll 32
        for (int x = 0; x < across; ++x) {
            counts[y * across + x] =
                static_cast<std::uint32_t>(sums[x % 2] >> (x / 2 * 2 * side) & bitSpan(0, 2 * side));
        }
    }
    return counts;
}

} // namespace chromalife
