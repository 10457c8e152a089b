#include "app/edit/EditCommands.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/Editing.h"
#include "app/edit/RandomFillDialog.h"
#include "app/edit/color/GradientDialog.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"
#include "core/board/Combine.h"
#include "core/edit/Coloring.h"
#include "core/edit/Limits.h"
#include "core/edit/Painting.h"

namespace chromalife {

EditCommands::EditCommands(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_window(actions.window()), m_clipboard(workspace, actions) {
    addFillCommands(actions);
    addColorCommands(actions);
    m_marks.emplace(workspace, actions);
}

void EditCommands::addFillCommands(ActionRegistry& actions) {
    actions.startGroup();
    actions.add({"edit.clear", Menu::Edit, tr("C&lear"), {}, "clear"}, [this] { m_workspace.clear(tr("Clear")); });
    actions.add({"edit.randomize", Menu::Edit, tr("Randomi&ze"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, "randomize"},
                [this] { randomize(); });
    actions.add({"edit.randomFill", Menu::Edit, tr("Rando&m Fill"), {Qt::CTRL | Qt::Key_5}},
                [this] { fillAtRandom(); });
    actions.add({"edit.randomSettings", Menu::Edit, tr("Random &Settings…")}, [this] {
        RandomFillDialog dialog{m_workspace.editor().options(), &m_window};
        if (dialog.exec() == QDialog::Accepted) {
            m_workspace.editor().setOptions(dialog.options());
        }
    });
}

void EditCommands::addColorCommands(ActionRegistry& actions) {
    const EditorOptions& options = m_workspace.editor().options();
    const auto inOne = [&options](const Board& cells) { return inColor(cells, options.color); };
    const auto byObject = [&options](const Board& cells) { return inObjectColors(cells, options.colorSource()); };
    const auto askForGradient = [this, &options] {
        GradientDialog dialog{options.color, &m_window};
        if (dialog.exec() == QDialog::Accepted) {
            colorize([&](const Board& cells) { return inGradient(cells, dialog.first(), dialog.last()); });
        }
    };
    actions.startGroup();
    const std::array needColors{
        actions.add({"edit.colorize", Menu::Edit, tr("Colorize in &One Color"), {Qt::SHIFT | Qt::Key_C}},
                    [this, inOne] { colorize(inOne); }),
        actions.add({"edit.colorizeGradient", Menu::Edit, tr("Colorize with a &Gradient…")}, askForGradient),
        actions.add({"edit.colorizeObjects", Menu::Edit, tr("Colorize &Each Object"), {Qt::SHIFT | Qt::Key_O}},
                    [this, byObject] { colorize(byObject); })};
    connect(&m_workspace.editor(), &EditorState::optionsChanged, this, [this, needColors] {
        for (QAction* action : needColors) {
            action->setEnabled(m_workspace.editor().rule().hasOwnColor(CellState::Alive));
        }
    });
}

void EditCommands::randomize() {
    const World& world = m_workspace.document().world();
    const Rect area = soupArea(world.grid.area(), m_workspace.current().view().viewpoint().camera().visible());
    m_workspace.startAfresh(tr("Randomize"), randomFill(area, m_workspace.editor().options().randomFill(), world.rule));
}

void EditCommands::fillAtRandom() {
    Document& document = m_workspace.document();
    const RandomFillOptions options = m_workspace.editor().options().randomFill();
    const Canvas canvas = canvasOf(document);
    const Board& region = canvas.region();
    if (region.isEmpty()) {
        tell(tr("Select the cells to fill first. Randomize fills the whole board."));
    } else if (isWithinEditLimit(region.bounds())) {
        const Board soup = randomFill(region.bounds(), options, document.world().rule);
        applyCanvas(document, tr("Random Fill"), canvas.replaced(within(soup, region)));
    } else {
        tell(tr("The selection is too large to fill at random."));
    }
}

void EditCommands::colorize(const std::function<std::optional<Board>(const Board&)>& color) {
    Document& document = m_workspace.document();
    EditorState& editor = m_workspace.editor();
    const Canvas canvas = canvasOf(document);
    const Board onBoard = canvas.selection.isEmpty() ? canvas.board : canvas.selectedCells();
    const Board cells = editor.hasStamp() ? editor.stamp() : onBoard;
    const Board before = cellsWithColor(cells, document.world().rule);
    const std::optional<Board> after = color(before);
    if (!after) {
        tell(tr("That has too many cells or objects for many colors. Select a smaller part, or use one color."));
        return;
    }
    const Board colored = overlaid(without(cells, before), *after);
    if (editor.hasStamp()) {
        editor.holdStamp(colored, editor.heldStamp().labels);
    } else if (canvas.selection.isEmpty()) {
        document.edit(tr("Colorize"), colored);
    } else {
        applyCanvas(document, tr("Colorize"), canvas.replaced(colored));
    }
}

void EditCommands::tell(const QString& text) const {
    Q_EMIT m_workspace.document().notice(text);
}

} // namespace chromalife
