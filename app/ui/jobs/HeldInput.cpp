#include "app/ui/jobs/HeldInput.h"

#include <QApplication>
#include <QMouseEvent>

namespace chromalife {
namespace {

/// A pointer's event cannot be kept, since it shares its position with the device, where the next event changes it.
std::function<std::unique_ptr<QEvent>()> makerOf(const QEvent& event) {
    if (const auto* mouse = dynamic_cast<const QMouseEvent*>(&event)) {
        return [type = event.type(), position = mouse->position(), global = mouse->globalPosition(),
                button = mouse->button(), buttons = mouse->buttons(), modifiers = mouse->modifiers()] {
            return std::make_unique<QMouseEvent>(type, position, global, button, buttons, modifiers);
        };
    }
    if (const auto* wheel = dynamic_cast<const QWheelEvent*>(&event)) {
        return [position = wheel->position(), global = wheel->globalPosition(), pixels = wheel->pixelDelta(),
                angle = wheel->angleDelta(), buttons = wheel->buttons(), modifiers = wheel->modifiers(),
                phase = wheel->phase(), isInverted = wheel->inverted()] {
            return std::make_unique<QWheelEvent>(position, global, pixels, angle, buttons, modifiers, phase,
                                                 isInverted);
        };
    }
    return [kept = std::shared_ptr<const QEvent>{event.clone()}] { return std::unique_ptr<QEvent>{kept->clone()}; };
}

bool isAutoRepeat(const QEvent& event) {
    const auto* key = dynamic_cast<const QKeyEvent*>(&event);
    return key != nullptr && key->isAutoRepeat();
}

} // namespace

HeldInput::Hold::Hold()
    : m_input(ofApplication()), m_outerModal(std::exchange(m_input.m_modal, QApplication::activeModalWidget())) {
    ++m_input.m_holds;
    m_input.m_isHandingOver = false;
    qApp->installEventFilter(&m_input);
}

HeldInput::Hold::~Hold() {
    if (--m_input.m_holds > 0) {
        m_input.m_modal = m_outerModal;
    } else {
        m_input.m_timer.start();
    }
}

void HeldInput::Hold::dropPresses() {
    std::erase_if(m_input.m_entries, [](const Entry& entry) {
        return entry.type != QEvent::MouseButtonRelease && entry.type != QEvent::KeyRelease;
    });
}

HeldInput::HeldInput() : QObject(qApp) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &HeldInput::handOverNext);
}

HeldInput& HeldInput::ofApplication() {
    auto* input = qApp->findChild<HeldInput*>({}, Qt::FindDirectChildrenOnly);
    return input ? *input : *new HeldInput;
}

bool HeldInput::isHolding() const {
    return !m_isHandingOver && (m_holds > 0 || !m_entries.empty()) && QApplication::activeModalWidget() == m_modal;
}

bool HeldInput::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWindowType() || !isHolding()) {
        return false;
    }
    auto& window = static_cast<QWindow&>(*watched);
    switch (event->type()) {
    // Accepting this turns a shortcut into a plain key press, which can be held.
    case QEvent::ShortcutOverride: event->accept(); return true;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop: event->ignore(); return true;
    case QEvent::Close:
        // Qt closes menus, tips and finished dialogs with this event too.
        if (m_holds == 0 || (window.type() != Qt::Window && window.type() != Qt::Dialog)) {
            return false;
        }
        event->ignore();
        [[fallthrough]];
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::Wheel:
    case QEvent::ContextMenu: hold(window, *event); return true;
    default: return false;
    }
}

void HeldInput::hold(QWindow& window, const QEvent& event) {
    // A key that is kept down repeats no faster than its work is done, so that the work ends when the key comes up.
    if (isAutoRepeat(event) && (event.type() == QEvent::KeyRelease || !m_entries.empty())) {
        return;
    }
    if (event.type() == QEvent::MouseMove && !m_entries.empty() && m_entries.back().type == event.type()) {
        m_entries.pop_back();
    }
    m_entries.push_back({&window, event.type(), makerOf(event)});
}

void HeldInput::handOverNext() {
    m_isHandingOver = false;
    if (m_holds > 0) {
        return;
    }
    if (m_entries.empty() || QApplication::activeModalWidget() != m_modal) {
        m_entries.clear();
        qApp->removeEventFilter(this);
        return;
    }
    const Entry entry = std::move(m_entries.front());
    m_entries.pop_front();
    // Started first, since the event may open a dialog and not return for long.
    m_timer.start();
    m_isHandingOver = true;
    if (entry.window && entry.type == QEvent::Close) {
        entry.window->close();
    } else if (entry.window) {
        QCoreApplication::sendEvent(entry.window, entry.makeEvent().get());
    }
    m_isHandingOver = false;
}

} // namespace chromalife
