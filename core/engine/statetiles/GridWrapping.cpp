#include "core/engine/statetiles/GridWrapping.h"

#include <array>

namespace chromalife::states {

bool GridWrapping::crossesTwist(const Rect& window) const {
    const bool isPlain = m_grid.edges == Edges::Dead || (m_grid.edges == Edges::Torus && m_grid.shift == Point{});
    return !isPlain && !m_area.contains(window);
}

void GridWrapping::findSeenBy(const Rect& block, std::vector<View>& views) const {
    const Rect window = block.grown(m_range);
    views.assign(1, {window.intersected(m_area), {}});
    if (m_grid.edges == Edges::Dead || m_area.contains(window)) {
        return;
    }
    if (crossesTwist(window)) {
        for (Coordinate y = window.top; y <= window.bottom; ++y) {
            const Coordinate step = y < block.top || y > block.bottom ? 1 : window.width() - 1;
            for (Point place{window.left, y}; place.x <= window.right; place.x += step) {
                if (const std::optional<Point> seen =
                        m_area.contains(place) ? std::nullopt : m_grid.cellSeenAt(place)) {
                    views.push_back({Rect::spanning(*seen, *seen), place - *seen});
                }
            }
        }
        return;
    }
    const auto turns = [&](Coordinate size) { return size == 0 ? 0 : (m_range + size - 1) / size; };
    for (Coordinate down = -turns(m_grid.height); down <= turns(m_grid.height); ++down) {
        for (Coordinate across = -turns(m_grid.width); across <= turns(m_grid.width); ++across) {
            const Point offset{across * m_grid.width, down * m_grid.height};
            const Rect cells = window.translated(-offset).intersected(m_area);
            if (offset != Point{} && !cells.isEmpty()) {
                views.push_back({cells, offset});
            }
        }
    }
}

void GridWrapping::findSeeing(const Rect& block, std::vector<View>& views) const {
    findSeenBy(block, views);
    if (!crossesTwist(block.grown(m_range))) {
        return;
    }
    // Cells that face each other across an edge see each other, but a diagonal neighbor may not see back.
    for (View& view : views) {
        view.cells = view.cells.grown(1).intersected(m_area);
    }
    const Rect outer = m_area.grown(1);
    const std::array<Point, 4> corners{
        {outer.topLeft(), {outer.right, outer.top}, {outer.left, outer.bottom}, outer.bottomRight()}};
    for (const Point corner : corners) {
        const std::optional<Point> seen = m_grid.isFinite() ? m_grid.cellSeenAt(corner) : std::nullopt;
        if (seen && block.contains(*seen)) {
            views.push_back({Rect::spanning(corner, corner).grown(1).intersected(m_area), {}});
        }
    }
}

} // namespace chromalife::states
