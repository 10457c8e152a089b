#pragma once

#include "core/edit/RegionFinder.h"
#include "core/rules/Rule.h"

namespace chromalife {

/// The live cells that hang together with `cell`, in their colors; empty at a dead cell. Nothing if they are beyond
/// the edit limit. They may touch across the joined edges of `grid`.
std::optional<Board> objectAt(const Board& board, Point cell, Reach reach = Reach::Interacting, const Grid& grid = {});

/// Likewise in white, which is faster.
std::optional<Board> objectShapeAt(const Board& board, Point cell, Reach reach, const Grid& grid = {});

/// Hands over each object in white. Returns false, and stops, if the board is beyond the edit limit or has too many.
bool forEachObjectShape(const Board& board, Reach reach, const std::function<void(const Board&)>& visit);

/// The live cell nearest to `cell`, at most `distance` away along either axis.
std::optional<Point> liveCellNear(const Board& board, Point cell, Coordinate distance);

/// The places to select for the object nearest to `cell`: its box, which is easier to grab than its cells, unless
/// other objects lie in that. Trails and marks do not join objects. Nothing if it is beyond the edit limit.
std::optional<Board> objectRegionNear(const Board& board, const Rule& rule, Point cell, Coordinate distance);

} // namespace chromalife
