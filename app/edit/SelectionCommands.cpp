#include "app/edit/SelectionCommands.h"

#include "app/canvas/Editing.h"
#include "app/canvas/EditorState.h"
#include "app/canvas/EditorWords.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"
#include "core/analysis/Phase.h"
#include "core/board/Combine.h"
#include "core/edit/Limits.h"
#include "core/edit/Resize.h"
#include "core/engine/Engine.h"

namespace chromalife {

SelectionCommands::SelectionCommands(Workspace& workspace, ActionRegistry& actions) : m_workspace(workspace) {
    addMarkingCommands(actions);
    addTransformCommands(actions);
    addCellCommands(actions);
    connect(&workspace.editor(), &EditorState::stampChanged, this, &SelectionCommands::enableCommands);
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) {
        connect(&tab.document(), &Document::selectionChanged, scope, [this] { enableCommands(); });
        enableCommands();
    });
}

void SelectionCommands::addMarkingCommands(ActionRegistry& actions) {
    actions.startGroup();
    actions.add({"select.all", Menu::Select, tr("Select &All"), {Qt::CTRL | Qt::Key_A}},
                [this] { select(tr("Select All"), Board::filled(everything())); });
    m_needSelection += actions.add({"select.none", Menu::Select, tr("Select &None"), {Qt::CTRL | Qt::Key_K}},
                                   [this] { select(tr("Deselect"), {}); });
    m_needSelection += actions.add({"select.invert", Menu::Select, tr("&Invert the Selection")}, [this] {
        select(tr("Invert the Selection"),
               without(Board::filled(everything()), m_workspace.document().selection().mask));
    });
    m_needSelection +=
        actions.add({"select.shrink", Menu::Select, tr("&Shrink to the Live Cells"), {Qt::Key_S}}, [this] {
            const Canvas canvas = canvasOf(m_workspace.document());
            const Board mask = within(canvas.selection.mask, canvas.selectedCells().bounds());
            m_workspace.document().select(tr("Shrink the Selection"),
                                          mask.isEmpty() ? Selection{} : Selection{mask, canvas.selection.floating});
        });
}

void SelectionCommands::addTransformCommands(ActionRegistry& actions) {
    const auto addTurn = [&](const Command& command, const QString& name, Orientation orientation) {
        m_needStampOrSelection += actions.add(command, [=, this] { turn(name, orientation); });
    };
    actions.startGroup();
    addTurn({"select.flipX", Menu::Select, tr("Flip &Left to Right"), {Qt::Key_X}, "flip-x"}, tr("Flip"),
            Orientation::flipLeftRight());
    addTurn({"select.flipY", Menu::Select, tr("Flip &Top to Bottom"), {Qt::Key_Y}, "flip-y"}, tr("Flip"),
            Orientation::flipTopBottom());
    addTurn({"select.rotateCounterclockwise",
             Menu::Select,
             tr("Rotate Counterclock&wise"),
             {Qt::Key_Less},
             "rotate-counterclockwise"},
            tr("Rotate"), Orientation::counterclockwise());
    addTurn({"select.rotateClockwise", Menu::Select, tr("&Rotate Clockwise"), {Qt::Key_Greater}, "rotate-clockwise"},
            tr("Rotate"), Orientation::clockwise());
    m_needStampOrSelection += actions.add(
        {"select.previousPhase", Menu::Select, tr("Pre&vious Phase"), {Qt::CTRL | Qt::Key_Backspace}, "phase-previous"},
        [this] { changePhase(Phase::Previous); });
    m_needStampOrSelection +=
        actions.add({"select.nextPhase", Menu::Select, tr("Next &Phase"), {Qt::CTRL | Qt::Key_Space}, "phase-next"},
                    [this] { changePhase(Phase::Next); });
    actions.add({"select.pasteMode", Menu::Select, tr("Next Stamp &Mode"), {Qt::SHIFT | Qt::Key_M}},
                [this] { cyclePasteMode(); });
}

void SelectionCommands::addCellCommands(ActionRegistry& actions) {
    actions.startGroup();
    m_needSelection += actions.add({"select.delete", Menu::Select, tr("&Delete"), {Qt::Key_Delete}}, [this] {
        applyCanvas(m_workspace.document(), tr("Delete"), canvasOf(m_workspace.document()).replaced({}));
    });
    m_needSelection +=
        actions.add({"select.clearOutside", Menu::Select, tr("Clear &Outside"), {Qt::SHIFT | Qt::Key_Delete}}, [this] {
            m_workspace.document().edit(tr("Clear Outside"), canvasOf(m_workspace.document()).selectedCells());
        });
    m_needSelection +=
        actions.add({"select.invertCells", Menu::Select, tr("Inv&ert the Cells")}, [this] { invertCells(); });
    m_needSelection +=
        actions.add({"select.crop", Menu::Select, tr("&Crop the Board"), {}, "crop"}, [this] { crop(); });
}

void SelectionCommands::enableCommands() {
    const bool hasSelection = !m_workspace.document().selection().isEmpty();
    for (QAction* action : m_needSelection) {
        action->setEnabled(hasSelection);
    }
    for (QAction* action : m_needStampOrSelection) {
        action->setEnabled(hasSelection || m_workspace.editor().hasStamp());
    }
}

Rect SelectionCommands::everything() const {
    const World& world = m_workspace.document().world();
    return world.grid.area(world.board.bounds());
}

void SelectionCommands::select(const QString& name, const Board& mask) {
    m_workspace.editor().dropStamp();
    m_workspace.document().select(name, {mask, std::nullopt});
}

void SelectionCommands::turn(const QString& name, Orientation orientation) {
    EditorState& editor = m_workspace.editor();
    if (editor.hasStamp()) {
        editor.holdStamp(oriented(editor.stamp(), orientation));
    } else {
        applyCanvas(m_workspace.document(), name, canvasOf(m_workspace.document()).turned(orientation));
    }
}

void SelectionCommands::changePhase(Phase phase) {
    EditorState& editor = m_workspace.editor();
    Document& document = m_workspace.document();
    const Canvas canvas = canvasOf(document);
    const std::optional<Board> cells = inPhase(editor.hasStamp() ? editor.stamp() : canvas.selectedCells(), phase);
    if (!cells) {
        return;
    }
    if (!editor.hasStamp()) {
        applyCanvas(document, phase == Phase::Next ? tr("Next Phase") : tr("Previous Phase"), canvas.evolved(*cells));
    } else if (cells->isEmpty()) {
        Q_EMIT document.notice(tr("The stamp has no next phase, because all its cells would die."));
    } else {
        editor.holdStamp(*cells);
    }
}

std::optional<Board> SelectionCommands::inPhase(const Board& cells, Phase phase) const {
    Document& document = m_workspace.document();
    if (!isWithinEditLimit(cells)) {
        Q_EMIT document.notice(tr("That has too many cells to change its phase. Run it in a tab of its own."));
        return std::nullopt;
    }
    if (phase == Phase::Next) {
        return advanced(World{cells, document.world().rule}, 1).board;
    }
    std::optional<Board> previous = previousPhase(cells, document.world().rule);
    if (!previous) {
        Q_EMIT document.notice(tr("Only an oscillator or a spaceship of a short period has a previous phase."));
    }
    return previous;
}

void SelectionCommands::cyclePasteMode() {
    EditorState& editor = m_workspace.editor();
    const QStringList names = pasteModeNames();
    const qsizetype next = (static_cast<int>(editor.options().pasteMode) + 1) % names.size();
    editor.set(&EditorOptions::pasteMode, static_cast<PasteMode>(next));
    if (!editor.hasStamp()) {
        Q_EMIT m_workspace.document().notice(tr("Stamp mode: %1").arg(names[next]));
    }
}

void SelectionCommands::invertCells() {
    const Canvas canvas = canvasOf(m_workspace.document());
    const Board cells = canvas.selectedCells();
    const EditorOptions& options = m_workspace.editor().options();
    const Color color = options.colorMode == ColorMode::OneColor ? options.color : cells.color();
    applyCanvas(m_workspace.document(), tr("Invert the Cells"),
                canvas.replaced(inOneColor(without(canvas.selection.mask, cells), color)));
}

void SelectionCommands::crop() {
    Document& document = m_workspace.document();
    const Canvas canvas = canvasOf(document);
    m_workspace.editor().dropStamp();
    document.editWorld(tr("Crop"),
                       cropped(document.world().withBoard(canvas.selectedCells()), canvas.selection.mask.bounds()));
}

} // namespace chromalife
