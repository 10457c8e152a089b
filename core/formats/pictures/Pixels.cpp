#include "core/formats/pictures/Pixels.h"

#include "core/board/Node.h"
#include "core/board/TileDraft.h"
#include "core/formats/Limits.h"
#include "core/formats/common/CellRows.h"

namespace chromalife {
namespace {

/// White in each corner and over half of it. A PBM has no white cells but its ink.
bool looksDrawnOnWhite(const Source& source, const World& world) {
    const Rect area = world.grid.area();
    const auto isWhite = [&](Point place) {
        const Color color = world.board.at(place);
        return std::min({color.red(), color.green(), color.blue()}) >= 240;
    };
    const auto pixels = static_cast<Population>(area.width()) * static_cast<Population>(area.height());
    const bool isOurs = source.content.substr(0, 100).find(boardPictureMark) != std::string_view::npos;
    return source.format != Format::Pbm && !isOurs && 2 * world.board.population() > pixels &&
           std::ranges::all_of(std::array{area.topLeft(), area.bottomRight(), Point{area.left, area.bottom},
                                          Point{area.right, area.top}},
                               isWhite);
}

} // namespace

FormatDescriptor pictureFormat(FormatDescriptor format) {
    format.medium = Medium::Picture;
    format.drops = {Loss::Rule, Loss::Generation, Loss::Mutation, Loss::Description, Loss::Labels, Loss::States};
    format.reopening = reopenedAsPicture;
    return format;
}

Result<void> checkPictureSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) {
        return failure(ErrorKind::BadPicture);
    }
    return limits::fitsPicture(width, height) ? Result<void>{} : failure(ErrorKind::PictureTooLarge);
}

Result<Reading> importPicture(const Source& source, const PixelBytes& pixels) {
    const int width = pixels.width;
    const int height = pixels.height;
    const Coordinate scale = std::max(source.options.pixelsPerCell, 1);
    const auto middle = [&](Coordinate cell, Coordinate size) {
        return static_cast<int>((cell * scale + std::min((cell + 1) * scale, size)) / 2);
    };
    Reading reading;
    reading.format = source.format;
    World& world = reading.pattern.world;
    world.grid = Grid::bounded((width + scale - 1) / scale, (height + scale - 1) / scale);
    const Rect area = world.grid.area();
    const Coordinate firstTile = area.left >> Tile::level;
    std::vector<PlacedLeaf> leaves;
    for (Coordinate top = area.top; top <= area.bottom && !source.job.isCanceled();) {
        const Rect band = bandFrom(top, area);
        std::vector<TileDraft> drafts((area.right >> Tile::level) - firstTile + 1);
        for (; top <= band.bottom; ++top) {
            const unsigned char* row =
                pixels.bytes + Coordinate{width} * pixels.channels * middle(top - area.top, height);
            for (Coordinate x = area.left; x <= area.right; ++x) {
                const unsigned char* pixel = row + Coordinate{pixels.channels} * middle(x - area.left, width);
                const Color color{pixel[0], pixel[1], pixel[2]};
                if (color != source.options.deadColor && (pixels.channels < 4 || pixel[3] >= 128)) {
                    drafts[(x >> Tile::level) - firstTile].set(static_cast<int>(x & (Tile::size - 1)),
                                                               static_cast<int>(top & (Tile::size - 1)),
                                                               color.keptAlive());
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
    if (source.options.deadColor == Color::dead() && looksDrawnOnWhite(source, world)) {
        reading.warnings.push_back({WarningKind::LightBackground});
    }
    return reading;
}

void forEachRgbRow(Output& out, const World& world, const std::function<void(std::string_view)>& visit) {
    std::string bytes;
    forEachRow(out, world.board, pictureArea(world), [&](std::span<const Color> row) {
        bytes.clear();
        for (const Color color : row) {
            bytes.push_back(static_cast<char>(color.red()));
            bytes.push_back(static_cast<char>(color.green()));
            bytes.push_back(static_cast<char>(color.blue()));
        }
        visit(bytes);
    });
}

} // namespace chromalife
