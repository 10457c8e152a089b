#include "core/edit/Coloring.h"

#include "core/base/Parallel.h"
#include "core/board/BoardBuilder.h"
#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/edit/Limits.h"
#include "core/edit/Objects.h"

#include <cmath>

namespace chromalife {
namespace {

template <typename ColorAt>
std::optional<Board> recolored(const Board& cells, ColorAt colorAt) {
    if (!isWithinEditLimit(cells)) {
        return std::nullopt;
    }
    std::vector<PlacedLeaf> leaves;
    cells.forEachLeaf(Rect::universe(), [&](Point corner, const NodePtr& leaf) { leaves.push_back({corner, leaf}); });
    forEachInParallel(leaves.size(), 32, [&](std::size_t index) {
        PlacedLeaf& placed = leaves[index];
        const Tile& tile = placed.leaf->tile();
        std::vector<Cell> colors;
        colors.reserve(tile.population());
        tile.forEachCell(
            [&](int x, int y, Cell old) { colors.emplace_back(old.state(), colorAt(placed.corner + Point{x, y})); });
        placed.leaf = Node::leaf({tile.rows(), std::move(colors)});
    });
    return Board::fromLeaves(std::move(leaves));
}

/// How far along the way `cell` lies: 0 at `from` and 1 at `to`.
double progressOf(Point cell, Point from, Point to) {
    const auto dot = [](Point a, Point b) {
        return static_cast<double>(a.x) * static_cast<double>(b.x) +
               static_cast<double>(a.y) * static_cast<double>(b.y);
    };
    return from == to ? 0 : dot(cell - from, to - from) / dot(to - from, to - from);
}

int between(int first, int last, double progress) {
    return static_cast<int>(std::floor(first + (last - first) * progress + 0.5));
}

} // namespace

Board inColor(const Board& cells, Color color) {
    return cells.highestState() <= CellState::Alive
               ? inOneColor(cells, color)
               : withEachCell(cells, [color](Cell cell) { return Cell{cell.state(), color}; });
}

std::optional<Board> inRandomColors(const Board& cells, Seed seed, const ColorSource& colors) {
    const std::uint64_t key = Random{seed}.next();
    return recolored(cells, [&](Point cell) { return colors.random(hashWith(hashWith(key, cell.x), cell.y)); });
}

std::optional<Board> inRainbow(const Board& cells, const HueRamp& ramp, const ColorSource& colors) {
    return recolored(cells, [&](Point cell) {
        return colors.rainbow(between(ramp.fromHue, ramp.toHue, progressOf(cell, ramp.from, ramp.to)));
    });
}

std::optional<Board> inGradient(const Board& cells, Color first, Color last) {
    const Rect box = cells.bounds();
    const Point end = box.width() >= box.height() ? Point{box.right, box.top} : Point{box.left, box.bottom};
    return recolored(cells, [&](Point cell) {
        const double progress = progressOf(cell, box.topLeft(), end);
        return Color{between(first.red(), last.red(), progress), between(first.green(), last.green(), progress),
                     between(first.blue(), last.blue(), progress)}
            .keptAlive();
    });
}

std::optional<Board> inObjectColors(const Board& cells, const ColorSource& colors) {
    const bool hasStates = cells.highestState() > CellState::Alive;
    BoardBuilder builder;
    std::size_t count = 0;
    const auto paint = [&](const Board& shape) {
        const Color color = colors.distinct(count++);
        shape.forEachCell([&](Point cell, Color /*white*/) {
            builder.set(cell, hasStates ? Cell{cells.cellAt(cell).state(), color} : color);
        });
    };
    return forEachObjectShape(cells, Reach::Interacting, paint) ? std::optional{builder.build()} : std::nullopt;
}

} // namespace chromalife
