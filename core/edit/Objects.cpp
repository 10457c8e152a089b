#include "core/edit/Objects.h"

#include "core/board/Combine.h"
#include "core/edit/Limits.h"
#include "core/rules/Conversion.h"

namespace chromalife {
namespace {

RegionFinder overLiveCells(const Board& board, Reach reach, const Grid& grid = {}) {
    const auto liveCells = [&board](Point corner) {
        const NodePtr leaf = board.leafAt(corner);
        return leaf ? leaf->tile().rows() : Tile::Rows{};
    };
    return {liveCells, reach, grid};
}

} // namespace

std::optional<Board> objectAt(const Board& board, Point cell, Reach reach, const Grid& grid) {
    const std::optional<Board> shape = objectShapeAt(board, cell, reach, grid);
    return shape ? std::optional{within(board, *shape)} : std::nullopt;
}

std::optional<Board> objectShapeAt(const Board& board, Point cell, Reach reach, const Grid& grid) {
    return overLiveCells(board, reach, grid).take(cell);
}

bool forEachObjectShape(const Board& board, Reach reach, const std::function<void(const Board&)>& visit) {
    constexpr std::size_t limit = 200'000;
    if (!isWithinEditLimit(board)) {
        return false;
    }
    RegionFinder finder = overLiveCells(board, reach);
    std::size_t count = 0;
    board.forEachLeaf(Rect::universe(), [&](Point corner, const NodePtr& /*leaf*/) {
        const Tile::Rows& rest = finder.remaining(corner);
        for (int y = 0; y < Tile::size; ++y) {
            while (rest[y] != 0 && ++count <= limit) {
                visit(*finder.take(corner + Point{std::countr_zero(rest[y]), y}));
            }
        }
    });
    return count <= limit;
}

std::optional<Point> liveCellNear(const Board& board, Point cell, Coordinate distance) {
    std::optional<Point> nearest;
    const auto squaredDistance = [&](Point other) {
        const Point offset = other - cell;
        return offset.x * offset.x + offset.y * offset.y;
    };
    within(board, Rect::spanning(cell, cell).grown(distance)).forEachCell([&](Point live, Color /*color*/) {
        if (!nearest || squaredDistance(live) < squaredDistance(*nearest)) {
            nearest = live;
        }
    });
    return nearest;
}

std::optional<Board> objectRegionNear(const Board& board, const Rule& rule, Point cell, Coordinate distance) {
    const Board cells = withoutMarks(board, rule);
    const std::optional<Point> nearest = liveCellNear(cells, cell, distance);
    const std::optional<Board> object = nearest ? objectShapeAt(cells, *nearest, Reach::Interacting) : Board{};
    if (!object) {
        return std::nullopt;
    }
    const bool isAlone = within(cells, object->bounds()).population() == object->population();
    return isAlone ? Board::filled(object->bounds()) : *object;
}

} // namespace chromalife
