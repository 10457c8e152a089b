#include "app/canvas/ToolDriver.h"

#include <QScopedValueRollback>

namespace chromalife {
namespace {

Point nearestIn(const Rect& area, Point cell) {
    return {std::clamp(cell.x, area.left, area.right), std::clamp(cell.y, area.top, area.bottom)};
}

} // namespace

ToolDriver::ToolDriver(const ToolContext& context) : m_context(context) {
    m_scrollTimer.setInterval(30);
    connect(&m_scrollTimer, &QTimer::timeout, this, &ToolDriver::scrollAtEdge);
    connect(&context.viewpoint, &Viewpoint::changed, this, &ToolDriver::track);
    connect(&context.editor, &EditorState::toolChanged, this, &ToolDriver::cancel);
    connect(&context.document, &Document::gestureChanged, this, [this](bool isInGesture) {
        if (!isInGesture) {
            cancel();
        }
    });
}

ToolDriver::~ToolDriver() {
    m_context.viewpoint.disconnect(this);
}

Point ToolDriver::stampCell() const {
    return m_cell.value_or(m_context.viewpoint.camera().visible().center());
}

const ToolInfo& ToolDriver::tool() const {
    if (m_gesture) {
        return *m_gestureTool;
    }
    const bool picks = m_modifiers.testFlag(Qt::AltModifier) && !m_context.editor.hasStamp();
    return picks ? toolCalled("eyedropper") : m_context.editor.tool();
}

void ToolDriver::moveMouse(std::optional<PixelPoint> pixel, Qt::KeyboardModifiers modifiers) {
    m_modifiers = modifiers;
    if (pixel || !m_gesture) {
        m_mouse = pixel;
        track();
    }
}

void ToolDriver::setModifiers(Qt::KeyboardModifiers modifiers) {
    if (std::exchange(m_modifiers, modifiers) != modifiers) {
        track();
    }
}

void ToolDriver::press(Qt::MouseButton button) {
    if (m_gesture || !m_cell || (button != Qt::LeftButton && button != Qt::RightButton && button != Qt::MiddleButton)) {
        return;
    }
    m_button = button;
    m_gestureTool = button == Qt::MiddleButton ? &toolCalled("pan") : &tool();
    if (!m_gestureTool->traits.testFlag(ToolTrait::LetsRunGoOn)) {
        m_context.document.beginGesture();
    }
    m_gesture = m_gestureTool->begin(m_context, input());
    if (m_gestureTool->traits.testFlag(ToolTrait::ScrollsAtEdge) && !m_keyCursor) {
        m_scrollTimer.start();
    }
    track();
}

void ToolDriver::release(Qt::MouseButton button) {
    if (!m_gesture || button != m_button) {
        return;
    }
    m_scrollTimer.stop();
    m_lastPreview = m_gesture->preview();
    // Finishing signals the end of the gesture, which must not find it still here to cancel.
    std::exchange(m_gesture, nullptr)->finish();
    m_lastPreview = {};
    m_context.document.endGesture();
    Q_EMIT changed();
}

bool ToolDriver::cancel() {
    if (!m_gesture) {
        return false;
    }
    if (m_isMovingGesture) {
        m_isCancelDue = true;
        return true;
    }
    m_scrollTimer.stop();
    m_gesture.reset();
    m_context.document.endGesture();
    Q_EMIT changed();
    return true;
}

void ToolDriver::showKeyCursor(bool isShown) {
    if (isShown != hasKeyCursor()) {
        cancel();
        m_keyCursor =
            isShown ? std::optional{nearestIn(m_context.document.world().grid.area(), stampCell())} : std::nullopt;
        track();
    }
}

void ToolDriver::moveKeyCursor(Point offset) {
    showKeyCursor(true);
    m_keyCursor = nearestIn(m_context.document.world().grid.area(), *m_keyCursor + offset);
    track();
    m_context.viewpoint.reveal(Rect::spanning(*m_keyCursor, *m_keyCursor));
}

void ToolDriver::clickByKey(Qt::MouseButton button) {
    showKeyCursor(true);
    m_modifiers = {};
    press(button);
    release(m_button);
}

void ToolDriver::holdByKey() {
    showKeyCursor(true);
    if (m_gesture) {
        release(m_button);
    } else {
        press(Qt::LeftButton);
    }
}

ToolInput ToolDriver::input() const {
    const PixelPoint pixel = m_keyCursor ? m_context.viewpoint.camera().middleOf(*m_cell) : *m_mouse;
    return {*m_cell, pixel, m_button, m_modifiers, hasKeyCursor()};
}

void ToolDriver::track() {
    std::optional<Point> cell = m_keyCursor;
    if (!cell && m_mouse) {
        cell = m_context.viewpoint.camera().cellAt(*m_mouse);
    }
    const bool hasMoved = std::exchange(m_cell, cell) != cell;
    // A tool that moves the view comes back here, and must not be driven by its own doing.
    if (m_gesture && !m_isMovingGesture) {
        const QScopedValueRollback moving{m_isMovingGesture, true};
        m_gesture->moveTo(input());
    }
    if (!m_isMovingGesture && std::exchange(m_isCancelDue, false)) {
        cancel();
    }
    if (hasMoved) {
        Q_EMIT cellChanged();
    }
    Q_EMIT changed();
}

void ToolDriver::scrollAtEdge() {
    const Camera& camera = m_context.viewpoint.camera();
    if (m_isMovingGesture || camera.visible().contains(m_context.document.world().grid.area())) {
        return;
    }
    const auto shift = [](double place, int size) {
        return std::round(std::clamp((std::clamp<double>(place, 0, size) - place) / 2, -60.0, 60.0));
    };
    m_context.viewpoint.pan({shift(m_mouse->x, camera.size.width), shift(m_mouse->y, camera.size.height)});
}

} // namespace chromalife
