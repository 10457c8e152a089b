#pragma once

#include <QImage>

#include "app/canvas/LabelLayout.h"
#include "core/render/Style.h"

#include <unordered_map>

class QPainter;

namespace chromalife {

/// Paints the labels of a view. It keeps their images, since laying out text takes longer than drawing the board.
class LabelPainter {
public:
    void paint(QPainter& painter, const Labels& labels, const Viewpoint& viewpoint, Look look);

private:
    struct Plate {
        QSize size;
        QImage image; ///< Null until it shows.
    };

    std::unordered_map<std::string, Plate> m_plates; ///< By their texts; only those that the last frame asked for.
    Look m_look = Look::Dark;
    qreal m_pixelRatio = 1;
};

} // namespace chromalife
