#pragma once

#include <QCoreApplication>

#include "app/canvas/EditorState.h"
#include "app/canvas/Viewpoint.h"
#include "app/canvas/tools/Tools.h"
#include "app/document/Document.h"

namespace chromalife {

struct ToolInput {
    Point cell;
    PixelPoint pixel;
    Qt::MouseButton button = Qt::LeftButton; ///< The one that began the gesture.
    Qt::KeyboardModifiers modifiers;
    bool isByKey = false; ///< The keyboard cursor stays on its cell as the view moves, and the mouse on its pixel.
};

struct ToolContext {
    Document& document;
    EditorState& editor;
    Viewpoint& viewpoint;
};

/// What the view shows for a gesture, besides the document's draft.
struct ToolPreview {
    std::optional<Board> selection; ///< In place of the document's.
    std::vector<Point> path;
    Rect measured;                ///< The status bar gives its size.
    std::optional<Labels> labels; ///< In place of the document's.
};

/// One gesture: made when a button goes down and destroyed when it comes up. To cancel is to destroy it early, so a
/// tool changes the document only in finish().
class Tool {
public:
    Tool(const ToolContext& context, const ToolInput& press) : m_context(context), m_press(press) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// First with the press itself, and then whenever the pointer or the modifiers change, but never within itself.
    virtual void moveTo(const ToolInput& input) = 0;
    virtual void finish() {}
    virtual ToolPreview preview() const { return {}; }

protected:
    Document& document() const { return m_context.document; }
    EditorState& editor() const { return m_context.editor; }
    const EditorOptions& options() const { return m_context.editor.options(); }
    Viewpoint& viewpoint() const { return m_context.viewpoint; }
    const ToolInput& press() const { return m_press; }
    void tell(const QString& text) const { Q_EMIT document().notice(text); }

private:
    ToolContext m_context;
    ToolInput m_press;
};

/// Each tool's file instantiates this for its class, which has a static info().
template <typename Kind>
ToolInfo describe() {
    ToolInfo info = Kind::info();
    info.begin = [](const ToolContext& context, const ToolInput& press) -> std::unique_ptr<Tool> {
        return std::make_unique<Kind>(context, press);
    };
    return info;
}

} // namespace chromalife
