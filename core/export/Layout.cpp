#include "core/export/Layout.h"

#include <cmath>

namespace chromalife {
namespace {

/// With the picture's edges at the area's.
Camera tightCameraFor(const Rect& area, const ExportOptions& options) {
    constexpr int largestFittedCell = 32;
    if (options.cellPixels) {
        return Camera::framing(area, *options.cellPixels);
    }
    const Camera camera = options.size && options.format != ExportFormat::Svg
                              ? Camera::inWholePixels(area, *options.size, ExportOptions::maxCellPixels)
                              : Camera::inWholePixels(area, {options.fitPixels, options.fitPixels}, largestFittedCell);
    // A video has one hue for each two by two pixels, so cells of an even size stay crisp.
    const auto cell = static_cast<int>(camera.scale);
    return isVideo(options.format) && cell > 3 ? Camera::framing(area, cell / 2 * 2) : camera;
}

Camera cameraFor(const Rect& area, const ExportOptions& options) {
    Camera camera = tightCameraFor(area, options);
    PixelSize size = options.format == ExportFormat::Svg ? camera.size : options.size.value_or(camera.size);
    if (isVideo(options.format)) {
        size = {size.width + size.width % 2, size.height + size.height % 2};
    }
    // From the very middle to an even number of pixels from the corner.
    const auto shift = [](int spare) { return 2 * std::floor(spare / 4.0) - spare / 2.0; };
    const PixelPoint offset{shift(size.width - camera.size.width), shift(size.height - camera.size.height)};
    camera.size = size;
    return offset == PixelPoint{} ? camera : camera.panned(offset);
}

double pixelsPerCell(const Rect& area, const ExportOptions& options) {
    return options.cellPixels ? *options.cellPixels : cameraFor(area, options).scale;
}

double labelScaleFor(const Rect& area, const ExportOptions& options) {
    constexpr double usualSide = 800;
    const double side = static_cast<double>(std::max(area.width(), area.height())) * pixelsPerCell(area, options);
    return std::clamp(std::round(4 * side / usualSide) / 4, 1.0, 8.0);
}

/// The viewer picks the font, so this allows for a wide one.
LabelPicture estimatedLabel(const std::string& text, double scale) {
    constexpr unsigned char firstByteOfWideScripts = 0xe3;
    double widest = 0;
    double line = 0;
    int lines = 1;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (c == '\n') {
            line = 0;
            ++lines;
        } else if (byte >> 6 != 0b10) {
            const double narrow = c >= 'A' && c <= 'Z' ? 0.74 : 0.6;
            line += byte >= firstByteOfWideScripts ? 1 : narrow;
        }
        widest = std::max(widest, line);
    }
    const auto scaled = [&](double pixels) { return static_cast<int>(std::min(std::ceil(pixels * scale), 1e6)); };
    return {{scaled(widest * svgLabel::fontSize + 2 * svgLabel::sidePadding),
             scaled(1.0 * lines * svgLabel::lineHeight + 2 * svgLabel::topPadding)},
            {}};
}

bool showsLabels(const ExportOptions& options) {
    return options.format == ExportFormat::Svg || options.drawLabel;
}

LabelPicture pictureOfLabel(const Label& label, const ExportOptions& options, double scale) {
    return options.format == ExportFormat::Svg ? estimatedLabel(label.text, scale)
                                               : options.drawLabel(label.text, options.style, scale);
}

} // namespace

Rect areaOf(const Film& film, const ExportOptions& options) {
    const Rect cells = film.area(options.margin);
    if (!film.window().isEmpty() || !showsLabels(options)) {
        return cells;
    }
    // A whole bounded board keeps its edges, unless a label is pinned beyond them.
    const bool isFinite = film.keptFrames().front().grid.isFinite();
    std::vector<std::pair<Point, PixelSize>> labels;
    for (const Label& label : options.labels) {
        if (!isFinite || !cells.contains(label.place)) {
            labels.emplace_back(label.place, pictureOfLabel(label, options, 1).size);
        }
    }
    // A larger area makes the cells smaller, and so the labels cover more of them.
    Rect area = cells;
    for (int round = 0; round < 4 && !labels.empty(); ++round) {
        const double cellsPerPixel = labelScaleFor(area, options) / pixelsPerCell(area, options);
        const auto half = [&](int pixels) {
            return static_cast<Coordinate>(std::min(std::ceil(pixels * cellsPerPixel / 2), 0x1p60));
        };
        area = cells;
        for (const auto& [place, size] : labels) {
            const Point reach{half(size.width), half(size.height)};
            area = area.united(Rect::spanning(place - reach, place + reach).intersected(Rect::universe()));
        }
    }
    return area;
}

Style frameStyleOf(const ExportOptions& options) {
    Style style = options.style;
    if (options.size || isVideo(options.format)) {
        style.backdrop = style.background();
    }
    return style;
}

ExportLayout layoutOf(const Film& film, const ExportOptions& options) {
    const Rect area = areaOf(film, options);
    ExportLayout layout{area, cameraFor(area, options), labelScaleFor(area, options), {}};
    const Camera& camera = layout.camera;
    const auto start = [&](double middle, Coordinate fraction, int size, int room) {
        const double wanted =
            middle + static_cast<double>(fraction) * camera.scale / Label::fractionsPerCell - size / 2.0;
        return size > room ? (room - size) / 2 : std::clamp(static_cast<int>(std::lround(wanted)), 0, room - size);
    };
    for (const Label& label : options.labels) {
        if (showsLabels(options) && (film.window().isEmpty() || film.window().contains(label.place))) {
            LabelPicture picture = pictureOfLabel(label, options, layout.labelScale);
            const PixelPoint middle = camera.middleOf(label.place);
            const int left = start(middle.x, label.fraction.x, picture.size.width, camera.size.width);
            const int top = start(middle.y, label.fraction.y, picture.size.height, camera.size.height);
            layout.labels.push_back({label.text, left, top, std::move(picture)});
        }
    }
    return layout;
}

} // namespace chromalife
