#pragma once

#include "core/engine/tiles/ColorPlane.h"

namespace chromalife::tiles {

constexpr int mostParents = 8;

/// Where a newborn's offsets start in `parentOffsets`. They depend on its column within its strip of a ColorPlane.
constexpr std::uint32_t parentKeyOf(Sides parents, int place) {
    return (parents * ColorPlane::stripWidth + place % ColorPlane::stripWidth) * mostParents;
}

/// How far a newborn's parents lie from it in a ColorPlane. Zeros fill each list up to `mostParents`.
inline constexpr auto parentOffsets = [] {
    std::array<std::int16_t, parentKeyOf(allSides + 1, 0)> offsets{};
    for (int x = 0; x < ColorPlane::stripWidth; ++x) {
        const int place = ColorPlane::placeOf(x, 0);
        for (Sides parents = 0; parents <= allSides; ++parents) {
            std::size_t slot = parentKeyOf(parents, place);
            for (Sides rest = parents & ~sideOf(here); rest != 0; rest &= rest - 1) {
                const int direction = std::countr_zero(rest);
                const int parentPlace = ColorPlane::placeOf(x + direction % 3 - 1, direction / 3 - 1);
                offsets[slot++] = static_cast<std::int16_t>(parentPlace - place);
            }
        }
    }
    return offsets;
}();

} // namespace chromalife::tiles
