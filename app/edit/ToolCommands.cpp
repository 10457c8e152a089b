#include "app/edit/ToolCommands.h"

#include "app/canvas/BoardView.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Stamping.h"
#include "app/workspace/Workspace.h"
#include "core/edit/Painting.h"
#include "core/edit/Resize.h"
#include "core/edit/Shapes.h"
#include "core/rules/Conversion.h"

#include <QActionGroup>

namespace chromalife {

ToolCommands::ToolCommands(Workspace& workspace, ActionRegistry& actions) : m_workspace(workspace) {
    workspace.followCurrent(this, [](Tab& tab, QObject* scope) { tab.view().bindEditor(scope); });
    addTools(actions);
    actions.add({"tool.text", Menu::Tools, tr("Text in Cells…"), {Qt::CTRL | Qt::Key_T}, "text"},
                [this, &actions] { stampText(actions.window()); });
    addBrushCommands(actions);
    addKeyboardCommands(actions);
}

void ToolCommands::addTools(ActionRegistry& actions) {
    EditorState& editor = m_workspace.editor();
    auto* choices = new QActionGroup(this);
    choices->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    std::optional<ToolGroup> group;
    for (const ToolInfo& tool : tools()) {
        if (tool.group == ToolGroup::Hidden) {
            continue;
        }
        if (std::exchange(group, tool.group) != tool.group) {
            actions.startGroup();
        }
        QAction* action = actions.addToggle({"tool." + tool.id, Menu::Tools, tool.text, tool.keys, tool.icon},
                                            &editor.tool() == &tool, [this, &tool](bool /*isOn*/) {
                                                m_workspace.editor().chooseTool(tool.id);
                                                m_workspace.current().view().setFocus();
                                            });
        choices->addAction(action);
        connect(&editor, &EditorState::toolChanged, action,
                [action, &editor, &tool] { action->setChecked(&editor.tool() == &tool); });
    }
}

void ToolCommands::addBrushCommands(ActionRegistry& actions) {
    const auto growBrush = [&editor = m_workspace.editor()](int amount) {
        return [&editor, amount] {
            editor.set(&EditorOptions::brushSize, std::clamp(editor.options().brushSize + amount, 1, maxBrushSize));
        };
    };
    actions.startGroup();
    actions.add({"brush.larger", Menu::Tools, tr("Larger &Brush"), {Qt::Key_Period}}, growBrush(1));
    actions.add({"brush.smaller", Menu::Tools, tr("Smaller Br&ush"), {Qt::Key_Comma}}, growBrush(-1));
    actions.add({"brush.nextColor", Menu::Tools, tr("Ne&xt Color or State"), {Qt::Key_N}}, [this] { stepColor(1); });
    actions.add({"brush.previousColor", Menu::Tools, tr("Pre&vious Color or State"), {Qt::SHIFT | Qt::Key_N}},
                [this] { stepColor(-1); });
}

void ToolCommands::addKeyboardCommands(ActionRegistry& actions) {
    const auto driver = [this]() -> ToolDriver& {
        m_workspace.current().view().setFocus();
        return m_workspace.current().view().driver();
    };
    actions.startGroup();
    QAction* cursor = actions.addToggle({"keyboard.cursor", Menu::Tools, tr("&Keyboard Cursor"), {Qt::Key_K}}, false,
                                        [driver](bool isOn) { driver().showKeyCursor(isOn); });
    actions.add({"keyboard.click", Menu::Tools, tr("Click a&t the Cursor"), {Qt::Key_D}},
                [driver] { driver().clickByKey(Qt::LeftButton); });
    actions.add({"keyboard.rightClick", Menu::Tools, tr("Ri&ght-Click at the Cursor"), {Qt::SHIFT | Qt::Key_D}},
                [driver] { driver().clickByKey(Qt::RightButton); });
    QAction* hold = actions.add({"keyboard.hold", Menu::Tools, tr("Start or End a &Drag at the Cursor"), {Qt::Key_V}},
                                [driver] { driver().holdByKey(); });
    hold->setAutoRepeat(false);
    m_workspace.followCurrent(this, [cursor](Tab& tab, QObject* scope) {
        const auto show = [cursor, &tab] { cursor->setChecked(tab.view().driver().hasKeyCursor()); };
        connect(&tab.view().driver(), &ToolDriver::changed, scope, show);
        show();
    });
}

void ToolCommands::stampText(QWidget& parent) {
    const EditorState& editor = m_workspace.editor();
    Document& document = m_workspace.document();
    TextDialog dialog{m_lettering, editor.options(), document.world().grid, &parent};
    if (dialog.exec() == QDialog::Accepted) {
        m_lettering = dialog.lettering();
        const Board cells = inState(dialog.cells(), editor.rule(), editor.brush().state);
        if (const World world = document.world(); !hasRoomFor(world.grid, cells.bounds())) {
            document.editWorld(tr("Enlarge the Board"),
                               withRule(world, world.rule, enlargedFor(world.grid, cells.bounds())));
        }
        offerStamp(m_workspace, {World{cells, editor.rule(), {}, {}, document.world().generation}}, &parent);
    }
}

void ToolCommands::stepColor(int direction) {
    EditorState& editor = m_workspace.editor();
    if (const int states = editor.rule().stateCount() - 1; states > 1) {
        editor.chooseState(stateNumbered(1 + (numberOf(editor.brush().state) - 1 + direction + states) % states));
        return;
    }
    const std::vector<Color> colors = editor.options().paletteColors();
    const auto count = std::ssize(colors);
    const auto index = std::ranges::find(colors, editor.options().color) - colors.begin();
    editor.chooseColor(colors[index == count ? 0 : (index + direction + count) % count]);
}

} // namespace chromalife
