#include "app/canvas/EditorState.h"

#include "app/canvas/tools/Tools.h"

namespace chromalife {

EditorState::EditorState() : m_tool(&toolCalled("pencil")), m_previousTool(m_tool) {}

void EditorState::setOptions(const EditorOptions& options) {
    if (options != m_options) {
        options.remember(m_options);
        m_options = options;
        Q_EMIT optionsChanged();
        Q_EMIT changed();
    }
}

void EditorState::chooseColor(Color color) {
    EditorOptions options = m_options;
    options.color = color.keptAlive();
    options.colorMode = ColorMode::OneColor;
    setOptions(options);
}

void EditorState::noteColorUsed() {
    std::vector<Color> recent = m_options.recentColors;
    std::erase(recent, m_options.color);
    recent.insert(recent.begin(), m_options.color);
    recent.resize(std::min(recent.size(), EditorOptions::recentColorCount));
    set(&EditorOptions::recentColors, recent);
}

const ToolInfo& EditorState::tool() const {
    return hasStamp() ? toolCalled("stamp") : *m_tool;
}

void EditorState::chooseTool(const QString& id) {
    if (id != m_tool->id) {
        m_previousTool = std::exchange(m_tool, &toolCalled(id));
    }
    dropStamp();
    Q_EMIT toolChanged();
    Q_EMIT changed();
}

void EditorState::returnToPreviousTool() {
    chooseTool(m_previousTool->id);
}

bool EditorState::isObjectToolCurrent() const {
    return tool().id == "selectObject";
}

void EditorState::holdStamp(const Board& cells) {
    if (!hasStamp() && cells.isEmpty()) {
        return;
    }
    const bool hadStamp = hasStamp();
    m_stamp = centered(cells);
    Q_EMIT stampChanged();
    if (hadStamp != hasStamp()) {
        Q_EMIT toolChanged();
    }
    Q_EMIT changed();
}

} // namespace chromalife
