#include "app/canvas/LabelPainter.h"

#include "app/ui/widgets/BoardImage.h"

#include <QPainter>

namespace chromalife {

void LabelPainter::paint(QPainter& painter, const Labels& labels, const Viewpoint& viewpoint, Look look) {
    auto earlier = std::exchange(m_plates, {});
    if (look != m_look || viewpoint.pixelRatio() != m_pixelRatio) {
        earlier.clear();
        m_look = look;
        m_pixelRatio = viewpoint.pixelRatio();
    }
    const auto sizeOf = [&](const std::string& text) {
        m_plates.insert(earlier.extract(text));
        Plate& plate = m_plates[text];
        plate.size = plate.size.isValid() ? plate.size : labelSize(QString::fromStdString(text));
        return plate.size;
    };
    std::vector<LabelBox> boxes = labelBoxes(labels, viewpoint, sizeOf);
    // So that a dot lies under the plate that took its room.
    std::ranges::reverse(boxes);

    const Style style{look};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(toQColor(style.labelText()));
    painter.setBrush(toQColor(style.labelPlate()));
    for (const LabelBox& shown : boxes) {
        if (shown.isDot) {
            painter.drawEllipse(shown.box);
            continue;
        }
        const std::string& text = labels[shown.index].text;
        QImage& image = m_plates[text].image;
        if (image.isNull()) {
            image = labelImage(QString::fromStdString(text), style, m_pixelRatio);
        }
        painter.drawImage(shown.box.topLeft(), image);
    }
    painter.restore();
}

} // namespace chromalife
