#include "app/canvas/BoardView.h"

#include "app/canvas/BoardOverlay.h"
#include "app/canvas/CellTip.h"
#include "app/canvas/Editing.h"
#include "app/ui/jobs/HeldInput.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QNativeGestureEvent>

#include <cmath>

namespace chromalife {
namespace {

std::optional<Point> directionOf(int key) {
    switch (key) {
    case Qt::Key_Left: return Point{-1, 0};
    case Qt::Key_Right: return Point{1, 0};
    case Qt::Key_Up: return Point{0, -1};
    case Qt::Key_Down: return Point{0, 1};
    default: return std::nullopt;
    }
}

/// The user is done with the gesture, whose tool is still at work.
bool isReleaseHeld(const ToolDriver& driver) {
    return driver.isWorking() && QGuiApplication::mouseButtons() == Qt::NoButton;
}

bool isColorless(const World& world) {
    return world.board.isOneColor() && world.board.color() == Color::white() && !world.mutation.isOn();
}

} // namespace

double zoomFactorOf(const QWheelEvent& event) {
    constexpr double notch = 120;
    constexpr double notchesToDouble = 3;
    return std::exp2(event.angleDelta().y() / (notch * notchesToDouble));
}

BoardView::BoardView(Document& document, EditorState& editor)
    : m_viewpoint(document.model()), m_context{document, editor, m_viewpoint}, m_driver(m_context),
      m_picture(m_context, m_driver), m_overlay(new BoardOverlay(m_context, m_driver)), m_tip(new CellTip(this)) {
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(m_overlay);
    setScene(&m_scene);
    setInteractive(false);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAcceptDrops(false);
    setAccessibleName(tr("Board"));
    setAccessibleDescription(tr("The Tools menu has commands for painting with the keyboard."));
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    m_brush.isWhite = isColorless(document.world()) && !document.world().board.isEmpty();

    const auto showChange = [this] {
        m_picture.extendTrail();
        refresh();
        Q_EMIT boardWithStampChanged();
    };
    connect(&document.model(), &BoardModel::changed, this, showChange);
    connect(&document, &Document::selectionChanged, this, showChange);
    connect(&document, &Document::gestureChanged, this, showChange);
    connect(&document, &Document::labelsChanged, this, &BoardView::refresh);
    connect(&editor, &EditorState::changed, this, showChange);
    connect(&m_viewpoint, &Viewpoint::changed, this, [this] { HeldInput::voidClicksOn(*viewport()); });
    connect(&m_driver, &ToolDriver::changed, this, &BoardView::refresh);
    connect(&m_driver, &ToolDriver::cellChanged, this, [this] {
        Q_EMIT hovered(m_driver.cell());
        if (m_context.editor.hasStamp()) {
            Q_EMIT boardWithStampChanged();
        }
    });
    showChange();
}

void BoardView::bindEditor(QObject* scope) {
    const Document& document = m_context.document;
    EditorState& editor = m_context.editor;
    const auto passRule = [&document, &editor] { editor.setRule(document.world().rule, document.world().generation); };
    passRule();
    editor.setBrush(m_brush);
    connect(&document.model(), &BoardModel::rulesChanged, scope, passRule);
    connect(&document.model(), &BoardModel::generationChanged, scope, passRule);
    connect(&editor, &EditorState::optionsChanged, scope, [this] { m_brush = m_context.editor.brush(); });
    // Only its file tells an empty board without colors from a new one.
    connect(&document, &Document::statusChanged, scope, [this, &document, &editor] {
        const bool gotFile = !document.filePath().isEmpty() && !std::exchange(m_hasFile, true);
        if (gotFile && document.isUntouched() && document.world().board.isEmpty() && isColorless(document.world())) {
            editor.setBrush({m_brush.state, true});
        }
    });
}

QPoint BoardView::positionOf(Point cell) const {
    const QPointF position = m_viewpoint.positionOf(m_viewpoint.camera().middleOf(cell));
    return {qFloor(position.x()), qFloor(position.y())};
}

void BoardView::flashCell(Point cell, Color color) {
    m_overlay->flash(cell, color);
    viewport()->update();
}

void BoardView::setGhost(const Board& ghost) {
    m_picture.setGhost(ghost);
    viewport()->update();
}

void BoardView::setHighlight(Board highlight) {
    m_picture.setHighlight(std::move(highlight));
    viewport()->update();
}

void BoardView::setDifferences(Board places) {
    m_picture.setDifferences(std::move(places));
    viewport()->update();
}

void BoardView::setWarning(Board cells) {
    m_picture.setWarning(std::move(cells));
    viewport()->update();
}

void BoardView::setProposal(std::optional<Proposal> proposal) {
    const bool isNews = proposal.has_value() != hasProposal();
    m_picture.setProposal(std::move(proposal));
    viewport()->update();
    if (isNews) {
        Q_EMIT boardWithStampChanged();
    }
}

Board BoardView::boardWithStamp() const {
    const EditorState& editor = m_context.editor;
    if (!editor.hasStamp()) {
        return m_context.document.model().displayed();
    }
    return boardAfter(m_context.document.world(), m_driver.placedStamp(), editor.options().pasteMode);
}

bool BoardView::isHolding() const {
    return m_context.document.isInGesture() || m_context.editor.hasStamp() || !m_context.document.selection().isEmpty();
}

bool BoardView::cancel() {
    if (m_driver.cancel()) {
        return true;
    }
    if (m_context.editor.hasStamp()) {
        m_context.editor.dropStamp();
        return true;
    }
    const bool hadKeyCursor = m_driver.hasKeyCursor();
    m_driver.showKeyCursor(false);
    return hadKeyCursor;
}

void BoardView::refresh() {
    viewport()->update();
    updateCursor();
    updateTip();
}

void BoardView::updateCursor() {
    const ToolInfo& tool = m_driver.tool();
    const std::optional<Point> cell = m_driver.cell();
    Qt::CursorShape shape = tool.cursor;
    if (shape == Qt::OpenHandCursor && m_driver.isInGesture()) {
        shape = Qt::ClosedHandCursor;
    } else if (tool.group == ToolGroup::Select && cell && m_context.document.selection().mask.contains(*cell)) {
        shape = Qt::SizeAllCursor;
    }
    if (viewport()->cursor().shape() != shape) {
        viewport()->setCursor(shape);
    }
}

void BoardView::updateTip() {
    const World& world = m_context.document.world();
    const std::optional<Point> cell = m_driver.cell();
    if (m_context.editor.options().explainsCells && cell && world.grid.area().contains(*cell) &&
        !m_driver.isInGesture() && !m_context.editor.hasStamp()) {
        m_tip->explain(world, *cell, positionOf(*cell), m_viewpoint.zoom());
    } else {
        m_tip->hide();
    }
}

void BoardView::drawBackground(QPainter* painter, const QRectF& /*rect*/) {
    // Moving to another screen can change the ratio without a resize.
    m_viewpoint.resize(viewport()->size(), devicePixelRatio());
    painter->drawImage(QPoint{}, m_picture.image());
}

bool BoardView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_driver.moveMouse(std::nullopt, {});
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            m_viewpoint.zoomBy(1 + gesture->value(), m_viewpoint.pixelAt(gesture->position()));
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    m_scene.setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
    m_viewpoint.resize(viewport()->size(), devicePixelRatio());
}

void BoardView::hideEvent(QHideEvent* event) {
    if (!isReleaseHeld(m_driver)) {
        m_driver.cancel();
    }
    m_driver.moveMouse(std::nullopt, {});
    m_picture.release();
    QGraphicsView::hideEvent(event);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    m_driver.showKeyCursor(false);
    m_driver.moveMouse(m_viewpoint.pixelAt(event->position()), event->modifiers());
    m_driver.press(event->button());
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    m_driver.moveMouse(m_viewpoint.pixelAt(event->position()), event->modifiers());
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    m_driver.release(event->button());
}

void BoardView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y())) {
        m_viewpoint.pan({std::round(turn.x() * m_viewpoint.pixelRatio() / 2), 0});
    } else if (turn.y() != 0) {
        m_viewpoint.zoomBy(zoomFactorOf(*event), m_viewpoint.pixelAt(event->position()));
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Point> direction = directionOf(event->key())) {
        moveByKey(*direction, event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    } else {
        keyReleaseEvent(event);
    }
}

void BoardView::keyReleaseEvent(QKeyEvent* event) {
    m_driver.setModifiers(event->modifiers());
    event->ignore();
}

void BoardView::focusOutEvent(QFocusEvent* event) {
    // The release of a modifier goes elsewhere now, and under a dialog or a menu so does the mouse button's.
    m_driver.setModifiers({});
    if (event->reason() != Qt::MouseFocusReason && !m_driver.hasKeyCursor() && !isReleaseHeld(m_driver)) {
        m_driver.cancel();
    }
    QGraphicsView::focusOutEvent(event);
}

void BoardView::moveByKey(Point direction, int distance) {
    const Point offset{direction.x * distance, direction.y * distance};
    Document& document = m_context.document;
    if (m_driver.hasKeyCursor()) {
        m_driver.moveKeyCursor(offset);
    } else if (m_context.editor.hasStamp()) {
        // The board slides under the stamp, so that a click still puts it where it shows.
        m_viewpoint.panByCells(offset);
    } else if (!document.selection().isEmpty() && !m_driver.isInGesture()) {
        editCanvas(document, tr("Nudge"), [offset](const Canvas& canvas) { return canvas.moved(offset); });
    } else {
        const double pixels = -(distance == 1 ? 48 : 240) * m_viewpoint.pixelRatio();
        m_viewpoint.pan({pixels * static_cast<double>(direction.x), pixels * static_cast<double>(direction.y)});
    }
}

} // namespace chromalife
