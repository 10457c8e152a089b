#pragma once

#include "core/board/Label.h"
#include "core/render/Camera.h"
#include "core/render/Style.h"

#include <functional>
#include <optional>

namespace chromalife {

enum class ExportFormat { Png, Svg, Gif, Mp4, WebM };

constexpr bool isVideo(ExportFormat format) {
    return format == ExportFormat::Mp4 || format == ExportFormat::WebM;
}

constexpr bool isAnimated(ExportFormat format) {
    return format == ExportFormat::Gif || isVideo(format);
}

enum class Direction {
    Automatic, ///< Forward for a loop, and otherwise forward and back, so that nothing jumps.
    Forward,
    ForwardAndBack,
    Backward,
};

/// A label's text on its plate.
struct LabelPicture {
    PixelSize size;
    std::vector<std::uint32_t> pixels; ///< 0xAARRGGBB with the alpha multiplied in, in reading order.
};

/// Draws a label at `scale` times the size that it has in the editor. It may be called on any thread.
using LabelDrawer = std::function<LabelPicture(const std::string& text, const Style& style, double scale)>;

/// On a background of this color, in the look that makes cells stand out from it.
constexpr Style withBackdrop(Style style, Color color) {
    style.backdrop = color;
    style.look = 3 * color.red() + 6 * color.green() + color.blue() > 1500 ? Look::Paper : Look::Dark;
    return style;
}

struct ExportOptions {
    static constexpr int maxCellPixels = 256;
    static constexpr int minFitPixels = 128;
    static constexpr int maxFitPixels = 8192;
    static constexpr int maxMargin = 10'000;
    /// Browsers slow a faster GIF down to 10 frames a second.
    static constexpr int maxFramesPerSecond = 50;
    static constexpr double minSeconds = 0.5;
    static constexpr double maxSeconds = 600;
    static constexpr double usualVideoSeconds = 10;
    static constexpr double maxHoldSeconds = 60;

    ExportFormat format = ExportFormat::Png;
    /// By default the most that fit in `fitPixels`. If even one is too many, a pixel stands for several cells.
    std::optional<int> cellPixels;
    int fitPixels = 1024;
    int margin = 0; ///< See Film::area().
    Style style;    ///< The colors of the states are those of each frame.
    int framesPerSecond = 10;
    Labels labels;
    /// The library has no fonts, so without this only an SVG has labels.
    LabelDrawer drawLabel;
    /// In place of `fitPixels`, with the cells centered. An SVG ignores it, and a video's sides are made even.
    std::optional<PixelSize> size;
    bool isTransparent = false; ///< An MP4 cannot be.
    Direction direction = Direction::Forward;
    /// How much longer the first and the last frame stay: by default a second, unless it plays only forward.
    std::optional<double> holdSeconds;
    std::optional<double> seconds; ///< See fittedToDuration().
};

} // namespace chromalife
