#include "core/edit/Wrapping.h"

#include "core/board/Combine.h"
#include "core/edit/Limits.h"

namespace chromalife {
namespace {

constexpr std::array<Point, 4> outwardSteps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

Rect beyondEdge(const Rect& area, Point outward) {
    const Rect all = Rect::universe();
    return {outward.x > 0 ? area.right + 1 : all.left, outward.y > 0 ? area.bottom + 1 : all.top,
            outward.x < 0 ? area.left - 1 : all.right, outward.y < 0 ? area.top - 1 : all.bottom};
}

Orientation turnAcrossEdge(Edges edges, Point outward) {
    const bool isSideways = outward.x != 0;
    if (edges == Edges::Sphere) {
        return isSideways ? Orientation::counterclockwise() : Orientation::clockwise();
    }
    if (edges == Edges::CrossSurface ||
        edges == (isSideways ? Edges::KleinTwistedLeftRight : Edges::KleinTwistedTopBottom)) {
        return isSideways ? Orientation::flipTopBottom() : Orientation::flipLeftRight();
    }
    return {};
}

/// The grid says where one cell just outside the edge lies, and the others keep their places around it.
RigidMove moveAcrossEdge(const Grid& grid, Point outward) {
    const Rect area = grid.area();
    const auto beside = [](Coordinate step, Coordinate low, Coordinate high) -> Coordinate {
        if (step == 0) {
            return 0;
        }
        return step < 0 ? low - 1 : high + 1;
    };
    const Point outside{beside(outward.x, area.left, area.right), beside(outward.y, area.top, area.bottom)};
    const Orientation turn = turnAcrossEdge(grid.edges, outward);
    return {turn, grid.cellSeenAt(outside).value_or(outside) - turn.apply(outside)};
}

} // namespace

std::optional<RigidMove> crossingFor(const Rect& box, const Grid& grid) {
    for (const Point outward : outwardSteps) {
        if (grid.edges != Edges::Dead && !box.isEmpty() && beyondEdge(grid.area(), outward).contains(box)) {
            return moveAcrossEdge(grid, outward);
        }
    }
    return std::nullopt;
}

Board wrapped(const Board& cells, const Grid& grid) {
    const Rect area = grid.area();
    if (grid.edges == Edges::Dead || area.contains(cells.bounds())) {
        return within(cells, area);
    }
    // Each round shares less of the tree, so many rounds are affordable only over few cells.
    const auto reachedSide = [](Coordinate side) {
        constexpr Coordinate nearby = crossingLimit;
        const Coordinate reach = std::max(2 * std::min(side, coordinateLimit / 8), nearby);
        return side == 0 || side > coordinateLimit ? side : side + 2 * reach;
    };
    Board all = within(cells, Grid::bounded(reachedSide(grid.width), reachedSide(grid.height)).area());
    for (int round = 0; round < crossingLimit && !area.contains(all.bounds()); ++round) {
        if (within(all, area).population() == placesIn(area)) {
            break;
        }
        for (const Point outward : outwardSteps) {
            if (const Rect beyond = beyondEdge(area, outward); beyond.intersects(all.bounds())) {
                const Board leaving = within(all, beyond);
                all = overlaid(moveAcrossEdge(grid, outward).of(leaving), without(all, leaving));
            }
        }
    }
    return within(all, area);
}

Labels wrapped(Labels labels, const Grid& grid) {
    for (Label& label : labels) {
        for (int round = 0; round < crossingLimit; ++round) {
            const std::optional<RigidMove> crossing = crossingFor(Rect::spanning(label.place, label.place), grid);
            if (!crossing) {
                break;
            }
            label.place = crossing->of(label.place);
        }
    }
    return labels;
}

} // namespace chromalife
