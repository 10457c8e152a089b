#pragma once

#include "core/board/Label.h"
#include "core/render/Camera.h"
#include "core/render/Style.h"

#include <functional>
#include <optional>

namespace chromalife {

enum class ExportFormat { Png, Svg, Gif };

/// A label's text on its plate.
struct LabelPicture {
    PixelSize size;
    std::vector<std::uint32_t> pixels; ///< 0xAARRGGBB with the alpha multiplied in, in reading order.
};

/// Draws a label at `scale` times the size that it has in the editor. It may be called on any thread.
using LabelDrawer = std::function<LabelPicture(const std::string& text, const Style& style, double scale)>;

struct ExportOptions {
    static constexpr int maxCellPixels = 256;
    static constexpr int minFitPixels = 128;
    static constexpr int maxFitPixels = 8192;
    static constexpr int maxMargin = 10'000;
    /// Browsers slow a faster GIF down to 10 frames a second.
    static constexpr int maxFramesPerSecond = 50;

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
};

} // namespace chromalife
