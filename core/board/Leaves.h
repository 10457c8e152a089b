#pragma once

#include "core/board/Board.h"

namespace chromalife {

/// How many places have a leaf, up to 2^40. It takes time by the number of different nodes.
std::size_t countLeaves(const Board& board);

/// The board with these leaves in place of its own, and every other branch shared. A null leaf empties its place,
/// unless another one has the same corner.
Board withLeaves(const Board& board, std::vector<PlacedLeaf> leaves);

} // namespace chromalife
