#pragma once

#include "core/rules/Grid.h"

#include <vector>

namespace chromalife::states {

/// Tells which cells see which across the edges of a grid. Only a plane or a plain torus allows a range above 1.
class GridWrapping {
public:
    /// Cells of the grid, which their neighbors see at `cells.translated(offset)`.
    struct View {
        Rect cells;
        Point offset;
    };

    GridWrapping() = default;
    GridWrapping(const Grid& grid, int range) : m_grid(grid), m_area(grid.area()), m_range(range) {}

    const Rect& area() const { return m_area; }

    /// Replaces `views` with all that the cells of `block` see, themselves included.
    void findSeenBy(const Rect& block, std::vector<View>& views) const;
    /// Replaces `views` with blocks that hold at least all cells that see a cell of `block`. Their offsets mean
    /// nothing.
    void findSeeing(const Rect& block, std::vector<View>& views) const;

private:
    /// Whether `window` crosses an edge that is joined in another way than a plain torus's.
    bool crossesTwist(const Rect& window) const;

    Grid m_grid;
    Rect m_area;
    int m_range = 1;
};

} // namespace chromalife::states
