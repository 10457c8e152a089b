#include "core/edit/Resize.h"

#include "core/board/Combine.h"
#include "core/board/Transform.h"

namespace chromalife {
namespace {

/// A shift suits only the size that it was given for, and a sphere must be square.
Grid resized(const Grid& grid, Coordinate width, Coordinate height) {
    return {grid.edges == Edges::Sphere && width != height ? Edges::Torus : grid.edges, width, height, {}};
}

} // namespace

World cropped(const World& world, const Rect& box) {
    World result = world;
    result.grid = resized(world.grid, box.width(), box.height());
    result.board = translated(within(world.board, box), cropOffset(box));
    return result;
}

Point cropOffset(const Rect& box) {
    return Grid::bounded(box.width(), box.height()).area().topLeft() - box.topLeft();
}

bool dependsOnGrid(const World& world) {
    const Rect reach = world.board.bounds().grown(world.rule.range()).intersected(Rect::universe());
    return world.grid.edges != Edges::Dead || !world.grid.area().contains(reach);
}

bool hasRoomFor(const Grid& grid, const Rect& box) {
    return box.width() <= grid.area().width() && box.height() <= grid.area().height();
}

Grid enlargedFor(const Grid& grid, const Rect& box) {
    const auto side = [](Coordinate has, Coordinate needs) {
        constexpr Coordinate room = 20;
        return has == 0 || has >= needs ? has : std::min(needs, coordinateLimit - room) + room;
    };
    const Coordinate width = side(grid.width, box.width());
    const Coordinate height = side(grid.height, box.height());
    const Coordinate longer = std::max(width, height);
    return grid.edges == Edges::Sphere ? resized(grid, longer, longer) : resized(grid, width, height);
}

} // namespace chromalife
