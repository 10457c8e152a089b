#include "core/formats/common/CellRows.h"

#include "core/board/Node.h"
#include "core/formats/Limits.h"

namespace chromalife {

Rect bandFrom(Coordinate top, const Rect& area) {
    return {area.left, top, area.right, std::min(area.bottom, top | (Tile::size - 1))};
}

Rect pictureArea(const World& world) {
    return world.grid.area(world.board.isEmpty() ? Rect::ofSize({}, 1, 1) : world.board.bounds());
}

Reopening reopenedAsPicture(const World& world) {
    const Rect area = pictureArea(world);
    const Grid grid = Grid::bounded(area.width(), area.height());
    return {grid, world.board.bounds().topLeft() - area.topLeft() + grid.area().topLeft()};
}

bool checkPictureSize(Output& out, const Rect& area) {
    if (!limits::fitsPicture(area.width(), area.height())) {
        out.fail(ErrorKind::TooLargeForFormat);
    }
    return out.isGood();
}

void forEachRow(Output& out, const Board& board, const Rect& area,
                const std::function<void(std::span<const Color>)>& visit) {
    std::vector<Color> colors;
    for (Coordinate top = area.top; top <= area.bottom && out.reach(top - area.top, area.height());) {
        const Rect band = bandFrom(top, area);
        colors.assign(band.width() * band.height(), Color::dead());
        board.forEachLeaf(band, [&](Point corner, const NodePtr& leaf) {
            leaf->tile().forEachCell([&](int x, int y, Cell cell) {
                const Point offset = corner + Point{x, y} - band.topLeft();
                colors[offset.y * band.width() + offset.x] = cell.color();
            });
        });
        for (Coordinate y = 0; y < band.height(); ++y) {
            visit(std::span{colors}.subspan(y * band.width(), band.width()));
        }
        top = band.bottom + 1;
    }
}

void writeRows(Output& out, const Board& board, const Rect& area, char dead, char alive, std::string_view separator) {
    if (!checkPictureSize(out, area)) {
        return;
    }
    std::string line(1, dead);
    for (Coordinate x = 1; x < area.width(); ++x) {
        line.append(separator).push_back(dead);
    }
    forEachRow(out, board, area, [&](std::span<const Color> row) {
        for (std::size_t x = 0; x < row.size(); ++x) {
            line[x * (1 + separator.size())] = row[x].isAlive() ? alive : dead;
        }
        out << line << '\n';
    });
}

} // namespace chromalife
