#pragma once

#include <QObject>
#include <QTimer>

#include "app/canvas/tools/Tool.h"

namespace chromalife {

/// Turns the mouse, or a cursor that the keyboard moves, into the gestures of the current tool.
class ToolDriver : public QObject {
    Q_OBJECT

public:
    explicit ToolDriver(const ToolContext& context);
    ~ToolDriver() override;

    /// The cell under the keyboard cursor, or else under the mouse.
    std::optional<Point> cell() const { return m_cell; }
    /// Where a stamp is held: at cell(), or else in the middle of the view.
    Point stampCell() const;
    PlacedStamp placedStamp() const { return m_context.editor.placedStamp(stampCell(), m_modifiers); }
    /// The tool of the gesture, or else the one that the left button would use.
    const ToolInfo& tool() const;
    bool isInGesture() const { return m_gesture != nullptr; }
    /// Whether the tool is in the middle of a move, such as one that waits for long work.
    bool isWorking() const { return m_isMovingGesture; }
    ToolPreview preview() const { return m_gesture ? m_gesture->preview() : m_lastPreview; }

    /// Empty when the mouse is elsewhere.
    void moveMouse(std::optional<PixelPoint> pixel, Qt::KeyboardModifiers modifiers);
    std::optional<PixelPoint> mouse() const { return m_mouse; }
    Qt::KeyboardModifiers modifiers() const { return m_modifiers; }
    void setModifiers(Qt::KeyboardModifiers modifiers);
    void press(Qt::MouseButton button);
    void release(Qt::MouseButton button);
    /// False if there was no gesture. A tool that is working ends when it returns.
    bool cancel();

    bool hasKeyCursor() const { return m_keyCursor.has_value(); }
    void showKeyCursor(bool isShown);
    void moveKeyCursor(Point offset);
    void clickByKey(Qt::MouseButton button);
    /// Presses the left button, or lets it go.
    void holdByKey();

Q_SIGNALS:
    void cellChanged();
    /// The cell, the gesture or its preview.
    void changed();

private:
    ToolInput input() const;
    void track();
    void scrollAtEdge();

    ToolContext m_context;
    std::unique_ptr<Tool> m_gesture;
    const ToolInfo* m_gestureTool = nullptr;
    bool m_isMovingGesture = false;
    bool m_isCancelDue = false;
    ToolPreview m_lastPreview; ///< Stays in sight while a tool finishes.
    Qt::MouseButton m_button = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
    std::optional<PixelPoint> m_mouse;
    std::optional<Point> m_keyCursor;
    std::optional<Point> m_cell;
    QTimer m_scrollTimer;
};

} // namespace chromalife
