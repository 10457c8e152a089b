#include "app/script/ScriptInput.h"

#include "app/canvas/BoardView.h"
#include "app/script/ScriptEvents.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>

namespace chromalife {

ScriptInput::ScriptInput(Workspace& workspace, ActionRegistry& actions, QList<QWidget*> usable,
                         std::function<bool()> isListening)
    : m_workspace(workspace), m_actions(actions), m_usable(std::move(usable)), m_isListening(std::move(isListening)) {
    qApp->installEventFilter(this);
    // The window does not flicker for a script that is done at once.
    m_turnOffTimer.setSingleShot(true);
    connect(&m_turnOffTimer, &QTimer::timeout, this, [this] { turnOffBelow(m_actions.window()); });
    m_turnOffTimer.start(std::chrono::milliseconds{300});
}

ScriptInput::~ScriptInput() {
    for (QWidget* widget : std::as_const(m_turnedOff)) {
        if (widget) {
            widget->setEnabled(true);
        }
    }
}

bool ScriptInput::isUsable(const QWidget& widget) const {
    return std::ranges::any_of(m_usable, [&](const QWidget* usable) { return usable->isAncestorOf(&widget); });
}

void ScriptInput::turnOffBelow(QWidget& parent) {
    const QWidget* boards = m_workspace.current().view().parentWidget();
    for (QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        const auto isAbove = [child](const QWidget* widget) { return child->isAncestorOf(widget); };
        if (child->isWindow() || child == boards || m_usable.contains(child)) {
            continue;
        }
        if (isAbove(boards) || std::ranges::any_of(m_usable, isAbove)) {
            turnOffBelow(*child);
        } else if (child->isEnabled()) {
            child->setEnabled(false);
            m_turnedOff.push_back(child);
        }
    }
}

QAction* ScriptInput::actionFor(QKeyCombination key, const QString& idStart) const {
    for (const ActionRegistry::Entry& entry : m_actions.entries()) {
        // A command that brings a dialog would hold up the script.
        if (entry.command.id.startsWith(idStart) && !entry.command.text.endsWith(u'…') &&
            entry.action->shortcuts().contains(QKeySequence{key})) {
            return entry.action;
        }
    }
    return nullptr;
}

void ScriptInput::useKey(QKeyCombination key) {
    if (QAction* action = actionFor(key, "view.")) {
        action->trigger();
    } else if (key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down) {
        Viewpoint& viewpoint = m_workspace.current().view().viewpoint();
        const double distance = viewpoint.camera().size.height / 12.0;
        const double forward = key.key() == Qt::Key_Left || key.key() == Qt::Key_Up ? distance : -distance;
        const bool isSideways = key.key() == Qt::Key_Left || key.key() == Qt::Key_Right;
        viewpoint.pan(isSideways ? PixelPoint{forward, 0} : PixelPoint{0, forward});
    }
}

void ScriptInput::handle(const QString& event) {
    const QStringList words = event.split(u' ');
    Viewpoint& viewpoint = m_workspace.current().view().viewpoint();
    if (words[0] == "key") {
        if (const std::optional<QKeyCombination> key = keyOfGollyText(words.value(1), words.value(2))) {
            useKey(*key);
        }
    } else if (words[0] == "click") {
        m_isPanning = m_heldAt.has_value();
    } else if (words[0] == "zoomin" || words[0] == "zoomout") {
        const QPoint position{words.value(1).toInt(), words.value(2).toInt()};
        viewpoint.zoomStep(words[0] == "zoomin" ? 1 : -1, viewpoint.pixelAt(position));
    }
}

bool ScriptInput::filterKey(const QWidget& target, QKeyEvent& event) {
    const QKeyCombination key{event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key())};
    const bool isPress = event.type() == QEvent::KeyPress;
    QAction* quit = actionFor(key, "file.quit");
    if (isPress && (key.key() == Qt::Key_Escape || actionFor(key, "run.stop") != nullptr)) {
        if (!event.isAutoRepeat()) { // A second stop would end the tidying up.
            Q_EMIT stopRequested();
        }
    } else if (isPress && quit) {
        // Not from in here, since quitting destroys this object.
        QTimer::singleShot(0, quit, &QAction::trigger);
    } else if (isUsable(target)) {
        return false;
    } else if (!gollyKeyName(key.key()).isEmpty() && (isPress || !event.isAutoRepeat())) {
        const QString text = isPress ? "key " + gollyKeyText(key) : "kup " + gollyKeyName(key.key());
        m_isListening() ? Q_EMIT happened(text) : handle(text);
    }
    return true;
}

void ScriptInput::pressButton(const QMouseEvent& event) {
    BoardView& view = m_workspace.current().view();
    view.setFocus();
    m_heldAt = event.position();
    m_isPanning = !m_isListening();
    const Point cell = view.viewpoint().camera().cellAt(view.viewpoint().pixelAt(event.position()));
    const QString button = gollyButtonName(event.button());
    if (m_isListening() && !button.isEmpty() && m_workspace.document().world().grid.area().contains(cell)) {
        Q_EMIT happened(QStringLiteral("click %1 %2 %3 %4")
                            .arg(cell.x)
                            .arg(cell.y)
                            .arg(button, gollyModifiersText(event.modifiers())));
    }
}

bool ScriptInput::filterBoardEvent(QEvent& event) {
    Viewpoint& viewpoint = m_workspace.current().view().viewpoint();
    if (event.type() == QEvent::Wheel) {
        const auto& wheel = static_cast<QWheelEvent&>(event);
        if (m_isListening() && wheel.angleDelta().y() != 0) {
            const QPoint position = wheel.position().toPoint();
            Q_EMIT happened(QStringLiteral("zoom%1 %2 %3")
                                .arg(QLatin1String{wheel.angleDelta().y() > 0 ? "in" : "out"})
                                .arg(position.x())
                                .arg(position.y()));
        }
        return m_isListening();
    }
    const auto& mouse = static_cast<QMouseEvent&>(event);
    if (event.type() == QEvent::MouseMove) {
        if (m_heldAt && m_isPanning) {
            const QPointF shift = (mouse.position() - *m_heldAt) * viewpoint.pixelRatio();
            viewpoint.pan({shift.x(), shift.y()});
        }
        m_heldAt = m_heldAt ? std::optional{mouse.position()} : std::nullopt;
        return false;
    }
    if (event.type() != QEvent::MouseButtonRelease) {
        pressButton(mouse);
    } else if (std::exchange(m_heldAt, std::nullopt) && m_isListening() && !gollyButtonName(mouse.button()).isEmpty()) {
        Q_EMIT happened("mup " + gollyButtonName(mouse.button()));
    }
    return true;
}

bool ScriptInput::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || widget->window() != &m_actions.window()) {
        return false;
    }
    switch (event->type()) {
    case QEvent::ShortcutOverride: event->accept(); return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return filterKey(*widget, static_cast<QKeyEvent&>(*event));
    case QEvent::MouseMove: return widget == m_workspace.current().view().viewport() && filterBoardEvent(*event);
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::Wheel:
        return widget == m_workspace.current().view().viewport() ? filterBoardEvent(*event) : !isUsable(*widget);
    case QEvent::ContextMenu: return !isUsable(*widget);
    case QEvent::Drop:
        for (const QUrl& url : static_cast<QDropEvent&>(*event).mimeData()->urls()) {
            if (url.isLocalFile() && m_isListening()) {
                Q_EMIT happened("file " + url.toLocalFile());
            }
        }
        return true;
    default: return false;
    }
}

} // namespace chromalife
