#include "app/canvas/LabelLayout.h"

#include "app/ui/widgets/BoardImage.h"

namespace chromalife {

std::vector<LabelBox> labelBoxes(const Labels& labels, const Viewpoint& viewpoint,
                                 const std::function<QSize(const std::string& text)>& sizeOf) {
    constexpr int widestHalfPlate = 170;
    const Camera& camera = viewpoint.camera();
    const QPoint corner = viewpoint.positionOf({1.0 * camera.size.width, 1.0 * camera.size.height}).toPoint();
    const QRect nearby = QRect{QPoint{}, corner}.marginsAdded(QMargins{} + widestHalfPlate);
    std::vector<LabelBox> boxes;
    std::vector<QRect> plates;
    const auto isFree = [&](const QRect& box) {
        return std::ranges::none_of(plates, [&](const QRect& plate) { return plate.intersects(box); });
    };
    for (std::size_t index = labels.size(); index-- > 0;) {
        const Label& label = labels[index];
        const PixelPoint middle = camera.middleOf(label.place);
        const auto along = [&](Coordinate part) {
            return camera.scale * static_cast<double>(part) / Label::fractionsPerCell;
        };
        const QPoint center =
            viewpoint.positionOf({middle.x + along(label.fraction.x), middle.y + along(label.fraction.y)}).toPoint();
        const auto centered = [&](QSize size) {
            return QRect{center - QPoint{size.width() / 2, size.height() / 2}, size};
        };
        const QRect dot = centered({8, 8});
        if (!nearby.contains(center) || !isFree({center, center})) {
            continue;
        }
        const QRect plate = centered(sizeOf(label.text));
        if (isFree(plate)) {
            plates.push_back(plate);
            boxes.push_back({index, plate, false});
        } else {
            boxes.push_back({index, dot, true});
        }
    }
    return boxes;
}

std::optional<std::size_t> labelAt(const Labels& labels, const Viewpoint& viewpoint, PixelPoint pixel) {
    const auto sizeOf = [](const std::string& text) { return labelSize(QString::fromStdString(text)); };
    for (const LabelBox& shown : labelBoxes(labels, viewpoint, sizeOf)) {
        if (QRectF{shown.box}.contains(viewpoint.positionOf(pixel))) {
            return shown.index;
        }
    }
    return std::nullopt;
}

} // namespace chromalife
