#include "app/canvas/EditorState.h"

#include "app/canvas/tools/Tools.h"
#include "core/rules/Conversion.h"

namespace chromalife {

EditorState::EditorState() : m_tool(&toolCalled("pencil")), m_previousTool(m_tool) {}

void EditorState::setOptions(const EditorOptions& options) {
    if (options == m_options) {
        return;
    }
    EditorOptions chosen = options;
    if (m_brush.isWhite) {
        // The white was not chosen, so it must not replace the colors that other tabs paint in.
        m_brush.isWhite = options.colorMode == m_options.colorMode && options.color == m_options.color;
        chosen.color = options.color == m_options.color ? m_chosen.color : options.color;
        chosen.colorMode = m_brush.isWhite ? m_chosen.colorMode : options.colorMode;
    }
    chosen.remember(m_chosen);
    m_chosen = std::move(chosen);
    announceOptions();
}

void EditorState::announceOptions() {
    m_options = m_chosen;
    if (m_brush.isWhite) {
        m_options.colorMode = ColorMode::OneColor;
        m_options.color = Color::white();
    }
    Q_EMIT optionsChanged();
    Q_EMIT changed();
}

void EditorState::setRule(const Rule& rule, Generation generation) {
    const Generation earliest = restartGeneration(rule, generation);
    if (rule == m_rule && earliest == m_generation) {
        return;
    }
    const bool isNewRule = std::exchange(m_rule, rule) != rule;
    m_generation = earliest;
    m_brush.state = rule.hasState(m_brush.state) ? m_brush.state : CellState::Alive;
    adaptStamp();
    if (isNewRule) {
        announceOptions();
    }
}

void EditorState::setBrush(const TabBrush& brush) {
    const TabBrush possible{m_rule.hasState(brush.state) ? brush.state : CellState::Alive, brush.isWhite};
    if (std::exchange(m_brush, possible) != possible) {
        announceOptions();
    }
}

bool EditorState::pencilToggles() const {
    return m_options.brushSize == 1 && (m_brush.isWhite || !m_rule.hasOwnColor(m_brush.state));
}

void EditorState::chooseColor(Color color) {
    EditorOptions options = m_options;
    options.color = color.keptAlive();
    options.colorMode = ColorMode::OneColor;
    setOptions(options);
    if (!m_rule.hasOwnColor(m_brush.state) && m_rule.hasOwnColor(CellState::Alive)) {
        chooseState(CellState::Alive);
    }
}

void EditorState::noteColorUsed() {
    std::vector<Color> recent = m_options.recentColors;
    std::erase(recent, m_options.color);
    recent.insert(recent.begin(), m_options.color);
    recent.resize(std::min(recent.size(), EditorOptions::recentColorCount));
    set(&EditorOptions::recentColors, recent);
}

const ToolInfo& EditorState::tool() const {
    return hasStamp() ? toolCalled("stamp") : *(m_guestTool ? m_guestTool : m_tool);
}

void EditorState::chooseTool(const QString& id) {
    if (id != m_tool->id) {
        m_previousTool = std::exchange(m_tool, &toolCalled(id));
    }
    m_guestTool = nullptr;
    dropStamp();
    Q_EMIT toolChanged();
    Q_EMIT changed();
}

void EditorState::setGuestTool(const ToolInfo* tool) {
    if (std::exchange(m_guestTool, tool) != tool) {
        Q_EMIT toolChanged();
        Q_EMIT changed();
    }
}

void EditorState::returnToPreviousTool() {
    chooseTool(m_previousTool->id);
}

bool EditorState::isObjectToolCurrent() const {
    return tool().id == "selectObject";
}

void EditorState::holdStamp(const Stamp& stamp) {
    m_pickedUp = stamp.centered();
    adaptStamp();
}

void EditorState::setStampSnapper(StampSnapper snapper) {
    m_snapper = std::move(snapper);
    Q_EMIT changed();
}

PlacedStamp EditorState::placedStamp(Point cell, Qt::KeyboardModifiers modifiers) const {
    const bool maySnap = m_snapper && hasStamp() && !modifiers.testFlag(Qt::AltModifier);
    return (maySnap ? m_snapper(cell) : std::nullopt).value_or(PlacedStamp{m_stamp, cell});
}

void EditorState::adaptStamp() {
    if (!hasStamp() && m_pickedUp.cells.isEmpty()) {
        return;
    }
    const bool hadStamp = hasStamp();
    m_stamp = m_pickedUp.suitedTo(m_rule, m_generation);
    if (!hasStamp()) {
        m_stamp = m_pickedUp = {};
    }
    Q_EMIT stampChanged();
    if (hadStamp != hasStamp()) {
        Q_EMIT toolChanged();
    }
    Q_EMIT changed();
}

} // namespace chromalife
