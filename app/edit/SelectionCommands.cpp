#include "app/edit/SelectionCommands.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/Editing.h"
#include "app/canvas/EditorState.h"
#include "app/canvas/EditorWords.h"
#include "app/common/text/Numbers.h"
#include "app/edit/ScaleDialog.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/dialogs/Messages.h"
#include "app/workspace/Workspace.h"
#include "core/analysis/Phase.h"
#include "core/analysis/circuits/TimeShift.h"
#include "core/board/Combine.h"
#include "core/edit/Limits.h"
#include "core/edit/Painting.h"
#include "core/edit/Resize.h"
#include "core/rules/RuleText.h"

namespace chromalife {

SelectionCommands::SelectionCommands(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_window(actions.window()) {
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
            m_workspace.document().select(tr("Shrink the Selection"),
                                          canvasOf(m_workspace.document()).shrunk().selection);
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
    m_needStampOrSelection += actions.add(
        {"select.scale", Menu::Select, tr("Scale &Up or Down…"), {Qt::SHIFT | Qt::Key_S}}, [this] { scale(); });
    actions.add({"select.pasteMode", Menu::Select, tr("Next Stamp &Mode"), {Qt::SHIFT | Qt::Key_M}},
                [this] { cyclePasteMode(); });
}

void SelectionCommands::addCellCommands(ActionRegistry& actions) {
    actions.startGroup();
    m_needSelection += actions.add({"select.delete", Menu::Select, tr("&Delete"), {Qt::Key_Delete}}, [this] {
        applyCanvas(m_workspace.document(), tr("Delete"), canvasOf(m_workspace.document()).clearedInside());
    });
    m_needSelection +=
        actions.add({"select.clearOutside", Menu::Select, tr("Clear &Outside"), {Qt::SHIFT | Qt::Key_Delete}}, [this] {
            applyCanvas(m_workspace.document(), tr("Clear Outside"), canvasOf(m_workspace.document()).clearedOutside());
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
    Rect box = world.board.bounds();
    for (const Label& label : m_workspace.document().labels()) {
        box = box.united(Rect::spanning(label.place, label.place));
    }
    return world.grid.area(box);
}

void SelectionCommands::select(const QString& name, const Board& mask) {
    m_workspace.editor().dropStamp();
    m_workspace.document().select(name, {mask, std::nullopt});
}

void SelectionCommands::turn(const QString& name, Orientation orientation) {
    EditorState& editor = m_workspace.editor();
    if (isHexagonal(editor.rule())) {
        reshape(name, turningHexagons(orientation));
    } else if (editor.hasStamp()) {
        editor.holdStamp(editor.heldStamp().moved({orientation, {}}));
    } else {
        applyIfItFits(name, canvasOf(m_workspace.document()).turned(orientation));
    }
}

void SelectionCommands::scale() {
    const EditorState& editor = m_workspace.editor();
    const Board places = editor.hasStamp() ? editor.stamp() : canvasOf(m_workspace.document()).region();
    ScaleDialog dialog{places.bounds(), &m_window};
    if (dialog.exec() == QDialog::Accepted) {
        reshape(tr("Scale"), dialog.reshaping());
    }
}

void SelectionCommands::reshape(const QString& name, const Reshaping& reshaping) {
    EditorState& editor = m_workspace.editor();
    Document& document = m_workspace.document();
    const Canvas before = canvasOf(document);
    const std::optional<Stamp> stamp = editor.hasStamp() ? editor.heldStamp().reshaped(reshaping) : std::nullopt;
    const std::optional<Canvas> after = editor.hasStamp() ? std::nullopt : before.reshaped(reshaping);
    if (!stamp && !after) {
        Q_EMIT document.notice(tr("That would take too many cells. Select a smaller part."));
    } else if (stamp ? stamp->cells.isEmpty() : after->selectedCells().isEmpty() && !before.selectedCells().isEmpty()) {
        Q_EMIT document.notice(tr("No cell would be left at that size."));
    } else if (stamp) {
        editor.holdStamp(*stamp);
    } else {
        applyIfItFits(name, *after);
    }
}

void SelectionCommands::applyIfItFits(const QString& name, const Canvas& after) {
    Document& document = m_workspace.document();
    if (after.cellsOffTheBoard() > canvasOf(document).cellsOffTheBoard()) {
        // No run may go on behind the question.
        document.beginGesture();
        const auto answer = ask(&m_window,
                                tr("The selection would no longer fit the board. Cells that would be lost: %1.")
                                    .arg(localized(after.cellsOffTheBoard())),
                                {{tr("&Lose Them"), QMessageBox::DestructiveRole}});
        document.endGesture();
        if (!answer) {
            return;
        }
    }
    applyCanvas(document, name, after);
}

void SelectionCommands::changePhase(Phase phase) {
    EditorState& editor = m_workspace.editor();
    Document& document = m_workspace.document();
    const Canvas canvas = canvasOf(document);
    const World alone{editor.hasStamp() ? editor.stamp() : canvas.selectedCells(),
                      document.world().rule,
                      {},
                      {},
                      document.world().generation};
    if (!isWithinEditLimit(alone.board)) {
        Q_EMIT document.notice(tr("That has too many cells to change its phase. Run it in a tab of its own."));
        return;
    }
    if (phase == Phase::Previous && !editor.hasStamp()) {
        rewindSelection();
        return;
    }
    const std::optional<Board> cells = phase == Phase::Next ? nextPhase(alone) : previousPhase(alone);
    if (!cells) {
        Q_EMIT document.notice(tr("Only an oscillator or a spaceship of a short period has a previous phase."));
    } else if (!editor.hasStamp()) {
        applyCanvas(document, tr("Next Phase"), canvas.evolved(*cells));
    } else if (cells->isEmpty()) {
        Q_EMIT document.notice(tr("The stamp has no next phase, because all its cells would die."));
    } else {
        editor.holdStamp(*cells, editor.heldStamp().labels);
    }
}

void SelectionCommands::rewindSelection() {
    Document& document = m_workspace.document();
    const Canvas canvas = canvasOf(document);
    const World& world = document.world();
    const TimeShift earlier = shiftedInTime(world, canvas.selectedCells(), world.rule.alternates() ? -2 : -1);
    if (earlier.problem == TimeShiftProblem::None) {
        applyCanvas(document, tr("Previous Phase"), canvas.evolved(earlier.cells));
    } else if (earlier.problem == TimeShiftProblem::Obstacle) {
        m_workspace.current().view().flashCell(earlier.obstacle.center(), {255, 96, 80});
        Q_EMIT document.notice(tr("Something is in the way, so the selection cannot have come from there."));
    } else {
        Q_EMIT document.notice(tr("Only an oscillator or a spaceship of a short period has a previous phase."));
    }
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
    const Rule& rule = m_workspace.document().world().rule;
    const Cell newborn = rule.cell(m_workspace.editor().brush().state, color);
    applyCanvas(m_workspace.document(), tr("Invert the Cells"),
                canvas.replaced(inverted(cells, rule, canvas.region(), newborn)));
}

void SelectionCommands::crop() {
    Document& document = m_workspace.document();
    const Canvas canvas = canvasOf(document);
    const Rect box = canvas.region().bounds();
    const World world = cropped(document.world().withBoard(canvas.selectedCells()), box);
    if (const Result<Grid> possible = gridFor(world.rule, world.grid); possible != world.grid) {
        Q_EMIT document.notice(tr("That is too small a board for this rule, whose cells see far."));
        return;
    }
    m_workspace.editor().dropStamp();
    document.revise(tr("Crop"),
                    {world, Selection{}, labelsToKeep(document, shiftBy(cropOffset(box)).of(canvas.selectedLabels()))});
}

} // namespace chromalife
