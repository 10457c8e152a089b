#pragma once

#include "core/solver/Problem.h"

namespace chromalife::solver {

/// The cell of a plane or a torus that lies at `place`, however far out that is. Empty beyond a dead edge.
std::optional<Point> cellAt(const Grid& grid, Point place);

/// The smallest box around the cells, which may reach across the edges of a torus. For more cells than a search can
/// hold, it does not.
Rect smallestBoxOf(const Board& cells, const Grid& grid);

/// A part of `box` that covers the same cells of the grid.
Rect reducedBox(const Grid& grid, const Rect& box);

/// The cells of the grid that `box` covers, each once.
std::vector<Point> placesIn(const Grid& grid, const Rect& box);

/// The grid that a problem is solved on. It is the open plane if no edge is within reach, and for a spaceship between
/// dead edges, which must fly without their help.
Grid effectiveGrid(const Problem& problem);

/// Where `place` goes when it is turned about the middle of `box`.
Point imageOf(Point place, Orientation orientation, const Rect& box, Symmetry symmetry);

/// The shorter periods that a pattern must not have, each with its move. Every other one divides one of these.
std::vector<std::pair<int, Point>> forbiddenRepeats(const Problem& problem);

} // namespace chromalife::solver
