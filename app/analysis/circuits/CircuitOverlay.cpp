#include "app/analysis/circuits/CircuitOverlay.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/EditorState.h"
#include "app/ui/widgets/BoardImage.h"
#include "app/ui/widgets/PlainText.h"
#include "core/render/Style.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>

#include <cmath>

namespace chromalife {

void CircuitMarks::addStreams(const SignalMap& map, bool isFaint) {
    constexpr std::size_t mostDrawn = 100;
    for (const Stream& stream : std::span{map.streams}.first(std::min(mostDrawn, map.streams.size()))) {
        if (const std::optional<Flight> flight = flightOf(stream.leader, {})) {
            paths.push_back({*flight, stream.start, stream.end, isFaint});
        }
    }
}

void CircuitMarks::addOutputs(const Part& part) {
    for (const PartOutput& output : part.outputs) {
        if (!output.signal.isShip()) {
            std::ranges::copy(output.signal.cellsAt(output.signal.time).places, std::back_inserter(outlined));
        } else if (const std::optional<Flight> flight = flightOf(output.signal, {})) {
            paths.push_back({*flight, output.appears});
        }
    }
}

CircuitOverlay::CircuitOverlay(BoardView& view, const EditorState& editor, QObject* scope)
    : m_view(view), m_editor(editor), m_text(plainLabel()) {
    setParent(scope);
    setAcceptedMouseButtons(Qt::NoButton);
    view.scene()->addItem(this);
    view.installEventFilter(this);
    m_text->setParent(&view);
    m_text->setObjectName("circuitText");
    m_text->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_text->setFrameShape(QFrame::StyledPanel);
    m_text->setAutoFillBackground(true);
    m_text->setMargin(6);
    m_text->hide();
}

CircuitOverlay::~CircuitOverlay() {
    delete m_text;
}

void CircuitOverlay::setMarks(CircuitMarks marks) {
    m_marks = std::move(marks);
    QStringList lines = m_marks.lines;
    for (const QString& warning : std::as_const(m_marks.warnings)) {
        lines += QString{"⚠ "} + warning;
    }
    if (const QString text = lines.join('\n'); text != m_text->text()) {
        m_text->setText(text);
        m_text->setVisible(!text.isEmpty());
        placeText();
    }
    update();
}

bool CircuitOverlay::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && m_text) {
        placeText();
    }
    return false;
}

void CircuitOverlay::placeText() {
    constexpr int margin = 10;
    const int room = m_view.width() - 2 * margin;
    m_text->setWordWrap(false);
    QSize size = m_text->sizeHint();
    if (size.width() > room) {
        m_text->setWordWrap(true);
        size = {room, m_text->heightForWidth(room)};
    }
    m_text->setGeometry({QPoint{margin, margin}, size});
}

QRectF CircuitOverlay::boundingRect() const {
    // Larger than any screen, so that it need not follow the view's size.
    return {0, 0, 30000, 30000};
}

QRectF CircuitOverlay::rectOf(const Rect& cells) const {
    const Viewpoint& viewpoint = m_view.viewpoint();
    return {viewpoint.positionOf(viewpoint.camera().cornerOf(cells.topLeft())),
            viewpoint.positionOf(viewpoint.camera().cornerOf(cells.bottomRight() + Point{1, 1}))};
}

void CircuitOverlay::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const QColor accent = toQColor(Style{m_editor.options().look}.accent());
    const QColor alarm{255, 96, 80};
    const Rect visible = m_view.viewpoint().camera().visible();
    QColor shade = accent;
    shade.setAlpha(56);
    for (const Point place : m_marks.shaded) {
        if (visible.contains(place)) {
            painter->fillRect(rectOf(Rect::spanning(place, place)), shade);
        }
    }
    painter->setPen(accent);
    for (const Point place : m_marks.outlined) {
        if (visible.contains(place)) {
            painter->drawRect(rectOf(Rect::spanning(place, place)));
        }
    }
    // More than these would hide the board, and be slow to draw.
    int boxesLeft = 3'000;
    for (const Rect& box : m_marks.boxes) {
        if (visible.intersects(box) && --boxesLeft >= 0) {
            painter->drawRect(rectOf(box).adjusted(-2, -2, 1, 1));
        }
    }
    for (const auto& [box, color] : {std::pair{m_marks.mainBox, accent}, {m_marks.obstacle, alarm}}) {
        if (visible.intersects(box)) {
            painter->setPen(QPen{color, 3});
            painter->drawRect(rectOf(box).adjusted(-4, -4, 4, 4));
        }
    }
    painter->setRenderHint(QPainter::Antialiasing);
    for (const MarkedPath& path : m_marks.paths) {
        painter->setOpacity(path.isFaint ? 0.7 : 1);
        painter->setPen(QPen{m_marks.warnings.isEmpty() || path.isFaint ? accent : alarm, path.isFaint ? 1 : 1.5});
        paintPath(*painter, path);
    }
}

void CircuitOverlay::paintPath(QPainter& painter, const MarkedPath& path) const {
    const Viewpoint& viewpoint = m_view.viewpoint();
    const Flight& flight = path.flight;
    const double zoom = viewpoint.zoom();
    const PixelPoint pixel = viewpoint.camera().middleOf(flight.box.topLeft());
    const QPointF middle =
        QPointF{pixel.x, pixel.y} / viewpoint.pixelRatio() + QPointF{flight.middleX, flight.middleY} * zoom;
    const QPointF shift{static_cast<double>(flight.motion.shift.x), static_cast<double>(flight.motion.shift.y)};
    const double length = std::hypot(shift.x(), shift.y());
    const QPointF ahead = shift / length;
    const QPointF aside{-ahead.y(), ahead.x()};

    // Distances along the path are in pixels from the middle, and only those near the view are drawn.
    const QPointF toCenter = QRectF{m_view.rect()}.center() - middle;
    const double radius = std::hypot(m_view.width(), m_view.height()) / 2;
    const double nearest = QPointF::dotProduct(toCenter, ahead);
    const double pixelsPerStep = length * zoom / static_cast<double>(flight.motion.period);
    const auto distanceAt = [&](std::optional<Steps> time, double otherwise) {
        return time ? static_cast<double>(*time) * pixelsPerStep : otherwise;
    };
    const double first = std::max(nearest - radius, distanceAt(path.from, nearest - radius));
    const double last = std::min(nearest + radius, distanceAt(path.to, nearest + radius));
    if (first >= last || std::abs(QPointF::dotProduct(toCenter, aside)) > radius) {
        return;
    }
    const QPointF start = middle + ahead * first;
    painter.drawLine(start, start + ahead * (last - first));
    constexpr int arrowSpacing = 160;
    for (int distance = arrowSpacing / 2; distance < last - first; distance += arrowSpacing) {
        const QPointF tip = start + ahead * distance;
        painter.drawPolyline(QPolygonF{tip - ahead * 7 + aside * 4, tip, tip - ahead * 7 - aside * 4});
    }
}

} // namespace chromalife
