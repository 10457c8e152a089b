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
    const auto inOne = [this, &options] {
        colorize([color = options.color](const Board& cells) { return inColor(cells, color); });
    };
    const auto byObject = [this, &options] {
        colorize([colors = options.colorSource()](const Board& cells) { return inObjectColors(cells, colors); });
    };
    const auto askForGradient = [this, &options] {
        GradientDialog dialog{options.color, &m_window};
        if (dialog.exec() == QDialog::Accepted) {
            colorize([first = dialog.first(), last = dialog.last()](const Board& cells) {
                return inGradient(cells, first, last);
            });
        }
    };
    actions.startGroup();
    const std::array needColors{
        actions.add({"edit.colorize", Menu::Edit, tr("Colorize in &One Color"), {Qt::SHIFT | Qt::Key_C}}, inOne),
        actions.add({"edit.colorizeGradient", Menu::Edit, tr("Colorize with a &Gradient…")}, askForGradient),
        actions.add({"edit.colorizeObjects", Menu::Edit, tr("Colorize &Each Object"), {Qt::SHIFT | Qt::Key_O}},
                    byObject)};
    connect(&m_workspace.editor(), &EditorState::optionsChanged, this, [this, needColors] {
        for (QAction* action : needColors) {
            action->setEnabled(m_workspace.editor().rule().hasOwnColor(CellState::Alive));
        }
    });
}

void EditCommands::randomize() {
    Document& document = m_workspace.document();
    const World world = document.world();
    const Rect area = soupArea(world.grid.area(), m_workspace.current().view().viewpoint().camera().visible());
    const RandomFillOptions options = m_workspace.editor().options().randomFill();
    if (const auto soup = document.computed(tr("Randomize"), [&] { return randomFill(area, options, world.rule); })) {
        m_workspace.startAfresh(tr("Randomize"), *soup);
    }
}

void EditCommands::fillAtRandom() {
    Document& document = m_workspace.document();
    const RandomFillOptions options = m_workspace.editor().options().randomFill();
    const Rect box = canvasOf(document).region().bounds();
    if (box.isEmpty()) {
        tell(tr("Select the cells to fill first. Randomize fills the whole board."));
    } else if (isWithinEditLimit(box)) {
        editCanvas(document, tr("Random Fill"), [&, rule = document.world().rule](const Canvas& canvas) {
            return canvas.replaced(within(randomFill(box, options, rule), canvas.region()));
        });
    } else {
        tell(tr("The selection is too large to fill at random."));
    }
}

void EditCommands::colorize(const std::function<std::optional<Board>(const Board&)>& color) {
    Document& document = m_workspace.document();
    EditorState& editor = m_workspace.editor();
    const QString name = tr("Colorize");
    const Canvas canvas = canvasOf(document);
    const auto result =
        document.computed(name, [&, stamp = editor.stamp(), rule = document.world().rule]() -> std::optional<Board> {
            const auto onBoard = [&] { return canvas.selection.isEmpty() ? canvas.board : canvas.selectedCells(); };
            const Board cells = stamp.isEmpty() ? onBoard() : stamp;
            const Board before = cellsWithColor(cells, rule);
            const std::optional<Board> after = color(before);
            return after ? std::optional{overlaid(without(cells, before), *after)} : std::nullopt;
        });
    if (!result) {
        return;
    }
    const std::optional<Board>& colored = *result;
    if (!colored) {
        tell(tr("That has too many cells or objects for many colors. Select a smaller part, or use one color."));
    } else if (editor.hasStamp()) {
        editor.holdStamp(*colored, editor.heldStamp().labels);
    } else if (canvas.selection.isEmpty()) {
        document.edit(name, *colored);
    } else {
        editCanvas(document, name, [&](const Canvas& now) { return now.replaced(*colored); });
    }
}

void EditCommands::tell(const QString& text) const {
    Q_EMIT m_workspace.document().notice(text);
}

} // namespace chromalife
