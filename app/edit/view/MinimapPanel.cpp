#include "app/edit/view/MinimapPanel.h"

#include "app/canvas/BoardView.h"
#include "app/ui/widgets/BoardImage.h"
#include "app/workspace/Workspace.h"

#include <QMouseEvent>
#include <QPainter>

namespace chromalife {

MinimapPanel::MinimapPanel(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(tr("Minimap"));
    setToolTip(tr("Click or drag to move the view."));
    setCursor(Qt::PointingHandCursor);
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(100);
    m_refresh.callOnTimeout(this, [this] { update(); });
    connect(&workspace.editor(), &EditorState::optionsChanged, this, [this] { update(); });
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) {
        connect(&tab.view().viewpoint(), &Viewpoint::changed, scope, [this] { update(); });
        connect(&tab.document().model(), &BoardModel::changed, scope, [this] {
            if (!m_refresh.isActive()) {
                m_refresh.start();
            }
        });
        update();
    });
}

Camera MinimapPanel::camera() const {
    const QSize pixels = size() * devicePixelRatio();
    const PixelSize wanted{pixels.width(), pixels.height()};
    if (m_heldCamera && m_heldCamera->size == wanted) {
        return *m_heldCamera;
    }
    const BoardModel& model = m_workspace.document().model();
    const Rect visible = m_workspace.current().view().viewpoint().camera().visible();
    return Camera::fitting(model.world().grid.area(model.displayed().bounds().united(visible)), wanted,
                           4 * devicePixelRatio());
}

void MinimapPanel::paintEvent(QPaintEvent* /*event*/) {
    const Camera map = camera();
    const BoardModel& model = m_workspace.document().model();
    const Style style = Style{m_workspace.editor().options().look}.showing(model.world().rule, model.displayed());
    QImage image{map.size.width, map.size.height, QImage::Format_RGB32};
    m_renderer.draw(std::array{Layer{model.displayed()}}, map, style, model.world().grid.area(), pixelsOf(image));

    const Rect visible = m_workspace.current().view().viewpoint().camera().visible();
    const auto placeOf = [&](Point cell) {
        const PixelPoint pixel = map.cornerOf(cell);
        return QPointF{std::clamp(pixel.x / devicePixelRatio(), 1.0, std::max(1.0, width() - 2.0)),
                       std::clamp(pixel.y / devicePixelRatio(), 1.0, std::max(1.0, height() - 2.0))};
    };
    QRect frame = QRectF{placeOf(visible.topLeft()), placeOf(visible.bottomRight() + Point{1, 1})}.toRect();
    constexpr int smallest = 5;
    frame = frame.united({frame.center() - QPoint{smallest / 2, smallest / 2}, QSize{smallest, smallest}});

    image.setDevicePixelRatio(devicePixelRatio());
    QPainter painter{this};
    painter.drawImage(QPoint{}, image);
    painter.setPen(toQColor(style.accent()));
    painter.drawRect(frame);
}

void MinimapPanel::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_heldCamera = camera();
        mouseMoveEvent(event);
    }
}

void MinimapPanel::mouseMoveEvent(QMouseEvent* event) {
    if (m_heldCamera) {
        const auto pixel = [&](qreal place, int length) {
            return std::clamp<qreal>(place, 0, length) * devicePixelRatio();
        };
        m_workspace.current().view().viewpoint().centerOn(
            m_heldCamera->cellAt({pixel(event->position().x(), width()), pixel(event->position().y(), height())}));
    }
}

void MinimapPanel::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_heldCamera.reset();
    update();
}

void MinimapPanel::wheelEvent(QWheelEvent* event) {
    m_workspace.current().view().viewpoint().zoomBy(zoomFactorOf(*event));
}

} // namespace chromalife
