#pragma once

#include "core/board/Tile.h"
#include "core/engine/transitions/Patch.h"
#include "core/rules/Rule.h"

namespace chromalife::states {

/// What a rule says of each state, in tables that inner loops can read.
struct StateTraits {
    explicit StateTraits(const Rule& rule);

    /// The tile of 64 by 64 `cells`. Without `colors`, they all have `common` where their states have a color.
    Tile packed(const State* cells, const Color* colors, Color common, std::ptrdiff_t stride) const;

    int stateCount;
    std::array<bool, Rule::maxStateCount> isAlive{};
    std::array<bool, Rule::maxStateCount> hasOwnColor{};
    /// Whether a board of any one color stays in it. A board that is all white always does.
    bool keepsAnyColor;
};

/// Writes the cells of `tile` that are outside state 0, and their colors unless `colors` is null.
void unpackTile(const Tile& tile, State* cells, Color* colors, std::ptrdiff_t stride);

} // namespace chromalife::states
