#include "app/ui/jobs/HeldInput.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QMouseEvent>

#include <memory>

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

/// A key's shortcut works only in the active window, and an open menu takes every click.
std::function<QWidget*()> targetOf(QWindow& window, const QEvent& event) {
    if (event.type() == QEvent::KeyPress) {
        return QApplication::activeWindow;
    }
    if (event.type() != QEvent::MouseButtonPress && event.type() != QEvent::MouseButtonDblClick) {
        return [] { return nullptr; };
    }
    return [widget = QPointer{QWidget::find(window.winId())},
            place = static_cast<const QMouseEvent&>(event).position().toPoint()] {
        QWidget* popup = QApplication::activePopupWidget();
        return popup || !widget ? popup : widget->childAt(place);
    };
}

bool isRelease(QEvent::Type type) {
    return type == QEvent::MouseButtonRelease || type == QEvent::KeyRelease;
}

bool isHover(const QEvent& event) {
    return event.type() == QEvent::MouseMove && static_cast<const QMouseEvent&>(event).buttons() == Qt::NoButton;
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
    m_input.m_firstWait = m_input.m_firstWait.value_or(m_start);
    qApp->installEventFilter(&m_input);
}

HeldInput::Hold::~Hold() {
    if (--m_input.m_holds > 0) {
        m_input.m_modal = m_outerModal;
    } else {
        m_input.skipMovesFor(Clock::now() - m_start);
        m_input.m_timer.start();
    }
}

std::chrono::milliseconds HeldInput::Hold::earlierWait() const {
    return std::chrono::duration_cast<std::chrono::milliseconds>(m_start - m_input.m_firstWait.value_or(m_start));
}

bool HeldInput::Hold::isEscapeNext() const {
    const auto next = std::ranges::find_if(m_input.m_entries, [](const Entry& entry) {
        return !isRelease(entry.type) && entry.type != QEvent::MouseMove;
    });
    return next != m_input.m_entries.end() && next->isEscape && next->time >= m_input.m_firstWait;
}

bool HeldInput::holdsCommand(QObject& context, const std::function<void()>& retry) {
    HeldInput& input = ofApplication();
    const bool isWaiting = input.m_holds > 0 && input.isHolding();
    if (isWaiting) {
        input.m_entries.push_back({QEvent::MetaCall, &context, retry});
    }
    return isWaiting;
}

void HeldInput::voidClicksOn(const QWidget& widget) {
    for (Entry& entry : ofApplication().m_entries) {
        entry.isVoid = entry.isVoid || entry.aim == &widget;
    }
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

bool HeldInput::isMoveAt(std::size_t index) const {
    return index < m_entries.size() && m_entries[index].type == QEvent::MouseMove;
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
    if (isHover(event) && !m_entries.empty() && isMoveAt(m_entries.size() - 1)) {
        m_entries.pop_back();
    }
    if (event.type() == QEvent::Close) {
        m_entries.push_back({event.type(), &window, [&window] { window.close(); }});
        return;
    }
    const auto send = [&window, make = makerOf(event)] { QCoreApplication::sendEvent(&window, make().get()); };
    m_entries.push_back({event.type(), &window, send, targetOf(window, event)});
    m_entries.back().isEscape =
        event.type() == QEvent::KeyPress && static_cast<const QKeyEvent&>(event).key() == Qt::Key_Escape;
}

void HeldInput::dropPresses() {
    std::erase_if(m_entries, [](const Entry& entry) { return !isRelease(entry.type); });
}

/// A drag whose every move is long work keeps up with the mouse, and a stroke that only came later keeps its shape.
void HeldInput::skipMovesFor(Clock::duration time) {
    const Clock::time_point end = isMoveAt(0) ? m_entries.front().time + time : Clock::time_point{};
    while (isMoveAt(1) && m_entries[1].time <= end) {
        m_entries.pop_front();
    }
}

void HeldInput::handOverNext() {
    m_isHandingOver = false;
    if (m_holds > 0) {
        return;
    }
    m_firstWait.reset();
    // What was meant for a window that is gone must not hold up or void the input for others.
    std::erase_if(m_entries, [](const Entry& entry) { return entry.receiver.isNull(); });
    if (!m_entries.empty() && (m_entries.front().isVoid || m_entries.front().aim != m_entries.front().target())) {
        dropPresses();
    }
    if (m_entries.empty() || QApplication::activeModalWidget() != m_modal) {
        m_entries.clear();
        qApp->removeEventFilter(this);
        return;
    }
    // Started first, since the event may open a dialog and not return for long.
    m_timer.start();
    // With a frame for each of its moves, a stroke would never catch up with the mouse.
    const QDeadlineTimer nextFrame{std::chrono::milliseconds{10}};
    for (bool goesOn = true; goesOn;) {
        const Entry entry = std::move(m_entries.front());
        m_entries.pop_front();
        m_isHandingOver = true;
        if (entry.receiver) {
            entry.deliver();
        }
        m_isHandingOver = false;
        goesOn = entry.type == QEvent::MouseMove && isMoveAt(0) && !nextFrame.hasExpired();
    }
}

} // namespace chromalife
