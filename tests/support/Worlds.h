#pragma once

#include "core/engine/Engine.h"

namespace chromalife::test {

inline constexpr EngineOptions onTiles{EngineKind::Tiles, 1};

/// Gosper's glider gun, with a random color for each cell.
Board coloredGun();
/// A square of random cells around (0,0), colored as by randomBoard. It is the same every time.
Board squareSoup(Coordinate size, int colorCount);
/// 2^doublings by 2^doublings copies of the square that the root of `cell` covers, as one shared tree.
Board tiledWith(const Board& cell, int doublings);

/// `world` some generations later, or as far as a new engine gets.
World runWith(const EngineOptions& options, const World& world, Steps steps);

} // namespace chromalife::test
