#pragma once

#include "core/board/Board.h"

// Cell-by-cell operations. Each costs by the different nodes that it meets, not by the cells.
namespace chromalife {

/// The cells of both; where both live, `top` gives the color.
Board overlaid(const Board& base, const Board& top);
/// The cells of `base` that are not in `mask`.
Board without(const Board& base, const Board& mask);
/// The cells of `base` that are in `mask`.
Board within(const Board& base, const Board& mask);
Board within(const Board& base, const Rect& area);
/// The cells that live in just one of the two.
Board toggled(const Board& base, const Board& top);
/// The same cells, all in state 1 and one color.
Board inOneColor(const Board& board, Color color = Color::white());

} // namespace chromalife
