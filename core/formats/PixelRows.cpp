#include "core/formats/PixelRows.h"

#include "core/board/Node.h"
#include "core/board/TileDraft.h"
#include "core/formats/Limits.h"

namespace chromalife {
namespace {

Color cellOf(Rgba pixel, Color deadColor) {
    return pixel.isOpaque && pixel.color != deadColor ? pixel.color.keptAlive() : Color::dead();
}

/// The part of `area` within the row of tiles that holds the row `top`, from there on.
Rect bandFrom(Coordinate top, const Rect& area) {
    return {area.left, top, area.right, std::min(area.bottom, top | (Tile::size - 1))};
}

} // namespace

Rect pictureArea(const World& world) {
    return world.grid.area(world.board.isEmpty() ? Rect::ofSize({}, 1, 1) : world.board.bounds());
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

void appendRgb(std::string& bytes, std::span<const Color> colors) {
    for (const Color color : colors) {
        bytes.push_back(static_cast<char>(color.red()));
        bytes.push_back(static_cast<char>(color.green()));
        bytes.push_back(static_cast<char>(color.blue()));
    }
}

Result<void> checkPictureSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) {
        return failure(ErrorKind::BadPicture);
    }
    return limits::fitsPicture(width, height) ? Result<void>{} : failure(ErrorKind::PictureTooLarge);
}

Result<Reading> importPicture(const Source& source, int width, int height,
                              const std::function<Rgba(int, int)>& pixelAt) {
    const Coordinate scale = std::max(source.options.pixelsPerCell, 1);
    const auto middle = [&](Coordinate cell, Coordinate size) {
        return static_cast<int>((cell * scale + std::min((cell + 1) * scale, size)) / 2);
    };
    Reading reading;
    World& world = reading.pattern.world;
    world.grid = Grid::bounded((width + scale - 1) / scale, (height + scale - 1) / scale);
    const Rect area = world.grid.area();
    const Coordinate firstTile = area.left >> Tile::level;
    std::vector<PlacedLeaf> leaves;
    for (Coordinate top = area.top; top <= area.bottom && !source.job.isCanceled();) {
        const Rect band = bandFrom(top, area);
        std::vector<TileDraft> drafts((area.right >> Tile::level) - firstTile + 1);
        for (; top <= band.bottom; ++top) {
            const int pixelY = middle(top - area.top, height);
            for (Coordinate x = area.left; x <= area.right; ++x) {
                const Color color = cellOf(pixelAt(middle(x - area.left, width), pixelY), source.options.deadColor);
                if (color.isAlive()) {
                    drafts[(x >> Tile::level) - firstTile].set(static_cast<int>(x & (Tile::size - 1)),
                                                               static_cast<int>(top & (Tile::size - 1)), color);
                }
            }
        }
        for (Coordinate index = 0; index < std::ssize(drafts); ++index) {
            leaves.push_back(
                {tileCorner(band.topLeft()) + Point{index * Tile::size, 0}, Node::leaf(drafts[index].finish())});
        }
        source.job.report(static_cast<double>(top - area.top) / static_cast<double>(area.height()));
    }
    world.board = Board::fromLeaves(std::move(leaves));
    reading.isLossy = scale > 1 || source.options.deadColor.isAlive();
    return reading;
}

} // namespace chromalife
