#pragma once

#include "core/export/ExportOptions.h"
#include "core/export/Film.h"

namespace chromalife {

struct PlacedLabel {
    std::string text;
    int left = 0; ///< In the picture's pixels.
    int top = 0;
    LabelPicture picture; ///< For an SVG it has only a size.
};

/// Where everything is in an export's pictures.
struct ExportLayout {
    Rect area;
    Camera camera;
    double labelScale = 1; ///< Labels grow with a large picture, so that they stay legible when it is shown whole.
    std::vector<PlacedLabel> labels;
};

/// The size of an SVG's labels before they are scaled, in pixels. It follows the editor's.
namespace svgLabel {
constexpr int fontSize = 13;
constexpr int lineHeight = 16;
constexpr int sidePadding = 6;
constexpr int topPadding = 2;
constexpr int cornerRadius = 4;
} // namespace svgLabel

/// The cells that an export covers: the film's area and, unless that is a window, room for the labels.
Rect areaOf(const Film& film, const ExportOptions& options);

/// The style of the frames. Padding up to an exact or even size has the background's color, also around a bounded
/// board.
Style frameStyleOf(const ExportOptions& options);

/// Only for an export within the limits. A label that the picture's edge would cut is moved inside.
ExportLayout layoutOf(const Film& film, const ExportOptions& options);

} // namespace chromalife
