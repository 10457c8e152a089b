#include "app/analysis/homework/MarkedBoard.h"

#include "app/ui/widgets/BoardImage.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace chromalife {
namespace {

constexpr Color wrongCellColor{255, 64, 64};
constexpr double smallestMarkedCell = 8;

} // namespace

MarkedBoard::MarkedBoard() {
    setMinimumSize(160, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MarkedBoard::setContent(Content content) {
    m_content = std::move(content);
    update();
}

void MarkedBoard::paintEvent(QPaintEvent* /*event*/) {
    if (m_content.area.isEmpty()) {
        return;
    }
    const Camera view = camera();
    const Style look{Look::Dark, true, 5 * devicePixelRatio()};
    const int line = std::max(2, static_cast<int>(view.scale / 8));
    const std::array layers{Layer{m_content.cells},
                            Layer{.cells = m_content.marked, .tint = wrongCellColor, .frameWidth = line}};
    QImage image{view.size.width, view.size.height, QImage::Format_RGB32};
    m_renderer.draw(layers, view, look, m_content.area, pixelsOf(image));
    if (const Rect& focus = m_content.focus; !focus.isEmpty()) {
        const PixelPoint from = view.cornerOf(focus.topLeft());
        const PixelPoint to = view.cornerOf({focus.right + 1, focus.bottom + 1});
        QPainter painter{&image};
        painter.setPen(
            QPen{toQColor(look.accent()), static_cast<double>(line), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin});
        painter.drawRect(QRectF{QPointF{from.x, from.y}, QPointF{to.x, to.y}}.adjusted(-1, -1, 1, 1));
    }
    image.setDevicePixelRatio(devicePixelRatio());
    QPainter{this}.drawImage(0, 0, image);
}

void MarkedBoard::mousePressEvent(QMouseEvent* event) {
    if (!m_content.area.isEmpty()) {
        const QPointF pixel = event->position() * devicePixelRatio();
        Q_EMIT cellClicked(camera().cellAt({pixel.x(), pixel.y()}));
    }
}

Camera MarkedBoard::camera() const {
    const QSize pixels = size() * devicePixelRatio();
    Camera fitted = Camera::fitting(m_content.area, {pixels.width(), pixels.height()}, 6 * devicePixelRatio());
    const double smallest = smallestMarkedCell * devicePixelRatio();
    if (fitted.scale < smallest && !m_content.focus.isEmpty()) {
        fitted.scale = smallest;
        return fitted.centeredOn(m_content.focus);
    }
    fitted.scale = fitted.scale > 2 ? std::floor(fitted.scale) : fitted.scale;
    return fitted;
}

} // namespace chromalife
