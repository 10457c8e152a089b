#pragma once

#include "core/edit/RigidMove.h"
#include "core/rules/Grid.h"

// What goes out over a joined edge comes in at the edge that it is joined to.
namespace chromalife {

/// The most times that an edit follows cells across the edges.
constexpr int crossingLimit = 256;

/// The move that takes a box across an edge that it lies wholly beyond. Empty if there is none, or it is not joined.
std::optional<RigidMove> crossingFor(const Rect& box, const Grid& grid);

/// The grid for a gesture that begins at `cell`. One that begins beside the board meets dead edges, so that a stray
/// click there paints nothing.
constexpr Grid gridReachedFrom(const Grid& grid, Point cell) {
    return grid.area().contains(cell) ? grid : Grid::bounded(grid.width, grid.height);
}

/// The cells as they land on the grid. Those beyond a dead edge are dropped, and so are any that lie far out: twice
/// the size of the grid, or more for a small one.
Board wrapped(const Board& cells, const Grid& grid);
/// Those beyond a dead edge stay there.
Labels wrapped(Labels labels, const Grid& grid);

} // namespace chromalife
