#include "core/edit/FloodFill.h"

#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/edit/Objects.h"

namespace chromalife {
namespace {

/// Whether a straight way leads from `start` to infinity, which spares the search in the common case.
bool seesInfinity(const Board& board, const Grid& grid, Point start) {
    const auto isClear = [&](Point end) { return within(board, Rect::spanning(start, end)).isEmpty(); };
    return (grid.width == 0 && (isClear({-coordinateLimit, start.y}) || isClear({coordinateLimit, start.y}))) ||
           (grid.height == 0 && (isClear({start.x, -coordinateLimit}) || isClear({start.x, coordinateLimit})));
}

} // namespace

tl::expected<Board, FloodRefusal> floodRegion(const Board& board, const Grid& grid, Point start) {
    if (!grid.area().contains(start)) {
        return Board{};
    }
    if (board.contains(start)) {
        const bool hasStates = board.highestState() > CellState::Alive;
        const Board alike = hasStates ? cellsInState(board, board.cellAt(start).state()) : board;
        const std::optional<Board> object = objectShapeAt(alike, start, Reach::Touching, grid);
        if (!object) {
            return tl::unexpected{FloodRefusal::TooLarge};
        }
        return *object;
    }
    if (seesInfinity(board, grid, start)) {
        return tl::unexpected{FloodRefusal::NotEnclosed};
    }
    const Board space = Board::filled(grid.area());
    const auto deadCells = [&](Point corner) {
        const NodePtr inside = space.leafAt(corner);
        Tile::Rows rows = inside ? inside->tile().rows() : Tile::Rows{};
        if (const NodePtr live = board.leafAt(corner)) {
            std::ranges::transform(rows, live->tile().rows(), rows.begin(),
                                   [](Tile::Row all, Tile::Row taken) { return all & ~taken; });
        }
        return rows;
    };
    RegionFinder finder{deadCells, Reach::Sides, grid};
    if (std::optional<Board> region = finder.take(start, grid.area(board.bounds()))) {
        return std::move(*region);
    }
    return tl::unexpected{finder.hasLeftBounds() ? FloodRefusal::NotEnclosed : FloodRefusal::TooLarge};
}

} // namespace chromalife
