#include "core/edit/picture/PictureBoard.h"

#include "core/base/Random.h"
#include "core/board/BoardBuilder.h"

#include <vector>

namespace chromalife {
namespace {

/// The picture at one color a cell, with black for the background.
struct CellColors {
    Coordinate width = 0;
    Coordinate height = 0;
    std::vector<Color> colors;

    Color at(Coordinate x, Coordinate y) const {
        return x < 0 || y < 0 || x >= width || y >= height ? Color::dead() : colors[y * width + x];
    }
};

/// The pixels that one cell looks at along one axis. Beyond a few, more would not change their mean.
struct PixelRun {
    static constexpr Coordinate mostSamples = 8;

    Coordinate first;
    Coordinate length;

    PixelRun(Coordinate cell, Coordinate cells, Coordinate pixels)
        : first(cell * pixels / cells), length(std::max<Coordinate>(1, (cell + 1) * pixels / cells - first)) {}

    Coordinate samples() const { return std::min(length, mostSamples); }
    Coordinate pixel(Coordinate sample) const {
        return first + (length <= mostSamples ? sample : (2 * sample + 1) * length / (2 * mostSamples));
    }
};

Color inkOfCell(const Bitmap& bitmap, const PictureOptions& options, const PixelRun& columns, const PixelRun& rows) {
    int count = 0;
    int red = 0;
    int green = 0;
    int blue = 0;
    bool showsBackground = false;
    std::pair<int, Color> farthestFromBackground;
    for (Coordinate row = 0; row < rows.samples(); ++row) {
        for (Coordinate column = 0; column < columns.samples(); ++column) {
            const Coordinate x = columns.pixel(column);
            const Coordinate y = rows.pixel(row);
            const Color color = bitmap.colorAt(x, y);
            if (bitmap.isTransparentAt(x, y)) {
                continue;
            }
            const int distance = options.background ? colorDistance(color, *options.background) : 0;
            if (options.background && distance <= options.tolerance) {
                showsBackground = true;
            } else {
                farthestFromBackground = std::max(farthestFromBackground, std::pair{distance, color});
                ++count;
                red += color.red();
                green += color.green();
                blue += color.blue();
            }
        }
    }
    // Less than half is enough, so that thin strokes stay.
    if (5 * count < 2 * rows.samples() * columns.samples()) {
        return Color::dead();
    }
    // A smoothed edge is mixed with the background, so its mean would draw a pale rim around each shape.
    if (showsBackground) {
        return farthestFromBackground.second.keptAlive();
    }
    const auto mean = [&](int sum) { return (2 * sum + count) / (2 * count); };
    return Color{mean(red), mean(green), mean(blue)}.keptAlive();
}

CellColors scaledInk(const Bitmap& bitmap, const PictureOptions& options, const Job& job) {
    CellColors cells{options.width, heightInCells(bitmap, options.width), {}};
    cells.colors.resize(cells.width * cells.height);
    std::vector<PixelRun> columns;
    columns.reserve(cells.width);
    for (Coordinate x = 0; x < cells.width; ++x) {
        columns.emplace_back(x, cells.width, bitmap.width);
    }
    for (Coordinate y = 0; y < cells.height && !job.isCanceled(); ++y) {
        const PixelRun rows{y, cells.height, bitmap.height};
        for (Coordinate x = 0; x < cells.width; ++x) {
            cells.colors[y * cells.width + x] = inkOfCell(bitmap, options, columns[x], rows);
        }
    }
    return cells;
}

int brightnessOf(Color color) {
    return colorDistance(color, Color::dead());
}

double meanBrightness(const CellColors& cells) {
    double sum = 0;
    double count = 0;
    for (const Color color : cells.colors) {
        sum += brightnessOf(color);
        count += color.isAlive() ? 1 : 0;
    }
    return sum / std::max(count, 1.0);
}

/// Only the shapes that have no hue anywhere, such as the lettering beside a colored emblem.
CellColors grayShapesOf(CellColors cells) {
    constexpr int mostTint = 24; ///< JPEG tints gray a little.
    std::vector<Point> pending;
    const auto remove = [&](Point place) {
        if (cells.at(place.x, place.y).isAlive()) {
            cells.colors[place.y * cells.width + place.x] = Color::dead();
            pending.push_back(place);
        }
    };
    for (Coordinate index = 0; index < std::ssize(cells.colors); ++index) {
        if (const Color color = cells.colors[index];
            colorDistance(color, {color.green(), color.green(), color.green()}) > mostTint) {
            remove({index % cells.width, index / cells.width});
        }
        while (!pending.empty()) {
            const Point place = pending.back();
            pending.pop_back();
            for (const Point step : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
                remove(place + step);
            }
        }
    }
    return cells;
}

void whitenBlackInk(CellColors& cells) {
    constexpr double lightest = 100; ///< Smoothed edges are lighter than the ink.
    if (std::ranges::count(cells.colors, Color::dead()) == 0) {
        return;
    }
    if (const CellColors gray = grayShapesOf(cells); meanBrightness(gray) <= lightest) {
        std::ranges::transform(cells.colors, gray.colors, cells.colors.begin(),
                               [](Color color, Color ink) { return ink.isAlive() ? Color::white() : color; });
    }
}

CellColors outlineOf(const CellColors& cells) {
    constexpr int leastContrast = 48;
    CellColors outline = cells;
    for (Coordinate y = 0; y < cells.height; ++y) {
        for (Coordinate x = 0; x < cells.width; ++x) {
            const Color own = cells.at(x, y);
            // Of two colors that meet, the brighter draws the line.
            const auto hasEdgeTo = [&](Color other) {
                return !other.isAlive() || (colorDistance(own, other) >= leastContrast &&
                                            std::pair{brightnessOf(own), own} > std::pair{brightnessOf(other), other});
            };
            if (std::ranges::none_of(
                    std::array{cells.at(x - 1, y), cells.at(x + 1, y), cells.at(x, y - 1), cells.at(x, y + 1)},
                    hasEdgeTo)) {
                outline.colors[y * cells.width + x] = Color::dead();
            }
        }
    }
    return outline;
}

/// By chance and not by a regular screen, under which all cells would die or be born at once.
void dither(CellColors& cells) {
    constexpr double density = 0.35;
    constexpr double densityRange = 0.3; ///< From black to white.
    const double usualBrightness = meanBrightness(cells);
    Random random{Seed{}};
    double owed = 0;
    for (Color& color : cells.colors) {
        if (color.isAlive()) {
            const double share = density + densityRange * (brightnessOf(color) - usualBrightness) / 255;
            // Making up for bad luck keeps the density even in a small picture.
            const bool lives = random.fraction() < share + owed / 8;
            owed += share - (lives ? 1 : 0);
            color = lives ? color : Color::dead();
        }
    }
}

} // namespace

Coordinate heightInCells(const Bitmap& bitmap, int width) {
    return std::max<Coordinate>(1, (2 * Coordinate{width} * bitmap.height + bitmap.width) /
                                       (2 * Coordinate{bitmap.width}));
}

World boardOfPicture(const Bitmap& bitmap, const PictureOptions& options, const Job& job) {
    CellColors cells = scaledInk(bitmap, options, job);
    if (options.background != Color::dead()) {
        whitenBlackInk(cells);
    }
    if (options.style == PictureStyle::Outline) {
        cells = outlineOf(cells);
    } else if (options.style == PictureStyle::Dithered) {
        dither(cells);
    }
    World world;
    world.grid = Grid::bounded(cells.width + 2 * options.margin, cells.height + 2 * options.margin);
    const Point corner = world.grid.area().topLeft() + Point{options.margin, options.margin};
    BoardBuilder builder;
    for (Coordinate y = 0; y < cells.height && !job.isCanceled(); ++y) {
        for (Coordinate x = 0; x < cells.width; ++x) {
            if (const Color color = cells.at(x, y); color.isAlive()) {
                builder.set(corner + Point{x, y}, color);
            }
        }
    }
    world.board = builder.build();
    return world;
}

} // namespace chromalife
