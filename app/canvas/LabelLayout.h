#pragma once

#include <QRect>

#include "app/canvas/Viewpoint.h"
#include "core/board/Label.h"

#include <functional>

namespace chromalife {

/// Where a label shows in a view.
struct LabelBox {
    std::size_t index = 0;
    QRect box;
    bool isDot = false; ///< Its text would cover that of a later label.
};

/// The labels that are in sight, the latest first. Text has one size at every zoom. `sizeOf` gives that of a plate.
std::vector<LabelBox> labelBoxes(const Labels& labels, const Viewpoint& viewpoint,
                                 const std::function<QSize(const std::string& text)>& sizeOf);

/// The index of the label that shows at this pixel.
std::optional<std::size_t> labelAt(const Labels& labels, const Viewpoint& viewpoint, PixelPoint pixel);

} // namespace chromalife
