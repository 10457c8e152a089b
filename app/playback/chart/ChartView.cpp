#include "app/playback/chart/ChartView.h"

#include "app/document/SimulationController.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace chromalife {
namespace {

constexpr Steps shortestRange = 10;
constexpr double zoomPerNotch = 1.5;
constexpr double panPerNotch = 0.1;
constexpr double snapInPixels = 4;

} // namespace

ChartView::ChartView() {
    setAccessibleName(tr("Population chart"));
    setAccessibleDescription(tr("Click or drag to go to a generation. The wheel zooms, and the right button pans."));
    setStatusTip(accessibleDescription());
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumWidth(240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartView::setSource(ChartSource* source) {
    m_source = source;
    m_drag.reset();
    source->setCountsStates(m_options.showsStates);
    connect(source, &ChartSource::changed, this, qOverload<>(&QWidget::update));
    connect(&source->document().model(), &BoardModel::generationChanged, source, [this] { followCursor(); });
    showWholeRun();
}

void ChartView::setOptions(const ChartOptions& options) {
    m_options = options;
    if (m_source) {
        m_source->setCountsStates(options.showsStates);
    }
    update();
}

GenerationRange ChartView::range() const {
    if (m_drag && m_drag->button == Qt::LeftButton) {
        return m_drag->range;
    }
    const GenerationRange whole = m_source->wholeRange(m_options);
    return m_zoom ? whole.part(m_zoom->length(), m_zoom->first, 0) : whole;
}

void ChartView::showWholeRun() {
    m_zoom.reset();
    update();
    Q_EMIT zoomChanged();
}

QPointF ChartView::positionOf(Generation generation) const {
    return {m_plot.left() + range().fractionOf(generation) * m_plot.width(), m_plot.center().y()};
}

QImage ChartView::picture(QSize size) const {
    constexpr int pixelRatio = 2;
    QImage image{size * pixelRatio, QImage::Format_RGB32};
    image.setDevicePixelRatio(pixelRatio);
    QPainter painter{&image};
    ChartPicture{m_source->content(range(), m_options), size, pixelRatio, font(), palette()}.paint(painter);
    return image;
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_source) {
        return;
    }
    ChartContent content = m_source->content(range(), m_options);
    content.startsAtZero = !m_zoom;
    const ChartPicture picture{std::move(content), size(), devicePixelRatio(), font(), palette()};
    m_plot = picture.plot();
    QPainter painter{this};
    picture.paint(painter);
    if (const std::optional<Generation> destination = m_source->controller().destination()) {
        picture.paintCursor(painter, *destination, std::nullopt);
    }
    const World& shown = m_source->document().world();
    picture.paintCursor(painter, shown.generation, m_source->liveCellsAtCursor());
    const std::optional<Generation> pointedAt = m_pointerX ? std::optional{generationAt(*m_pointerX)} : std::nullopt;
    if (pointedAt) {
        picture.paintReadout(painter, *pointedAt, m_source->readout(*pointedAt));
    }
    if (hasFocus()) {
        painter.setPen(palette().highlight().color());
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5));
    }
    m_source->watch(range(), m_plot.width(), pointedAt);
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (!m_drag) {
        m_drag = Drag{event->button(), range(), range().at(fractionAt(event->position().x()))};
        setCursor(event->button() == Qt::LeftButton ? Qt::SplitHCursor : Qt::ClosedHandCursor);
        mouseMoveEvent(event);
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    m_pointerX = x;
    if (m_drag && m_drag->button == Qt::LeftButton) {
        m_source->controller().goTo(generationAt(x));
    } else if (m_drag) {
        showPart(m_drag->range.length(), m_drag->anchor, fractionAt(x));
    } else if (x < m_plot.left() - snapInPixels) {
        m_pointerX.reset();
    }
    update();
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_drag && m_drag->button == event->button()) {
        m_drag.reset();
        unsetCursor();
        update();
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF{event->angleDelta()} / QWheelEvent::DefaultDeltasPerStep;
    const bool isSideways = std::abs(notches.x()) > std::abs(notches.y());
    if (isSideways || event->modifiers().testFlag(Qt::ShiftModifier)) {
        const double distance = std::clamp((isSideways ? notches.x() : notches.y()) * panPerNotch, -0.5, 0.5);
        showPart(range().length(), range().at(0.5), 0.5 + distance);
    } else if (notches.y() != 0) {
        zoom(std::pow(zoomPerNotch, -notches.y()), fractionAt(event->position().x()));
    }
    event->accept();
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const double cursor = range().fractionOf(m_source->document().world().generation);
    const Steps stride = std::max<Steps>(1, range().length() / 100);
    switch (event->key()) {
    case Qt::Key_Left: m_source->controller().step(-stride); break;
    case Qt::Key_Right: m_source->controller().step(stride); break;
    case Qt::Key_Up: zoom(1 / zoomPerNotch, cursor); break;
    case Qt::Key_Down: zoom(zoomPerNotch, cursor); break;
    default: QWidget::keyPressEvent(event);
    }
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    m_pointerX.reset();
    update();
}

Generation ChartView::generationAt(double x) const {
    const GenerationRange shown = range();
    Generation nearest = shown.at(fractionAt(x));
    double distance = snapInPixels;
    const auto consider = [&](Generation mark) {
        const double away = std::abs(shown.fractionOf(mark) - fractionAt(x)) * m_plot.width();
        if (shown.contains(mark) && away < distance) {
            nearest = mark;
            distance = away;
        }
    };
    for (const EditPtr& edit : m_source->document().timeline().edits()) {
        consider(edit->generation);
    }
    for (const auto& [generation, name] : m_source->document().project().branch().bookmarks) {
        consider(generation);
    }
    return nearest;
}

void ChartView::showPart(Steps length, Generation anchor, double fraction) {
    const GenerationRange whole = m_source->wholeRange(m_options);
    const GenerationRange part = whole.part(length, anchor, fraction);
    m_zoom = part == whole ? std::nullopt : std::optional{part};
    update();
    Q_EMIT zoomChanged();
}

void ChartView::zoom(double factor, double fraction) {
    const GenerationRange shown = range();
    // Rounding away from the old length lets the small steps of a touchpad add up.
    const double length = std::min(static_cast<double>(shown.length()) * factor, 0x1p62);
    const auto rounded = static_cast<Steps>(factor < 1 ? std::floor(length) : std::ceil(length));
    showPart(std::max(rounded, shortestRange), shown.at(fraction), fraction);
}

void ChartView::followCursor() {
    const Generation cursor = m_source->document().world().generation;
    if (m_zoom && !m_drag && !range().contains(cursor)) {
        showPart(m_zoom->length(), cursor, cursor < m_zoom->first ? 0.8 : 0.2);
    }
}

} // namespace chromalife
