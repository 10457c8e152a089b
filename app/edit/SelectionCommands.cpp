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
namespace {

QString tooManyCellsText() {
    return SelectionCommands::tr("That would take too many cells. Select a smaller part.");
}

QString noCellLeftText() {
    return SelectionCommands::tr("No cell would be left at that size.");
}

} // namespace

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
    m_needSelection +=
        actions.add({"select.invert", Menu::Select, tr("&Invert the Selection")}, [this] { invertSelection(); });
    m_needSelection += actions.add({"select.shrink", Menu::Select, tr("&Shrink to the Live Cells"), {Qt::Key_S}},
                                   [this] { shrinkSelection(); });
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
        eraseFromCanvas(m_workspace.document(), m_workspace.editor(), tr("Delete"), &Canvas::clearedInside);
    });
    m_needSelection +=
        actions.add({"select.clearOutside", Menu::Select, tr("Clear &Outside"), {Qt::SHIFT | Qt::Key_Delete}}, [this] {
            eraseFromCanvas(m_workspace.document(), m_workspace.editor(), tr("Clear Outside"), &Canvas::clearedOutside);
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

void SelectionCommands::invertSelection() {
    Document& document = m_workspace.document();
    const QString name = tr("Invert the Selection");
    const auto invert = [area = everything(), mask = document.selection().mask] {
        return without(Board::filled(area), mask);
    };
    if (const std::optional<Board> rest = document.computed(name, invert)) {
        select(name, *rest);
    }
}

void SelectionCommands::shrinkSelection() {
    Document& document = m_workspace.document();
    const QString name = tr("Shrink the Selection");
    if (const auto smaller = document.computed(name, [canvas = canvasOf(document)] { return canvas.shrunk(); })) {
        document.select(name, smaller->selection);
    }
}

void SelectionCommands::turn(const QString& name, Orientation orientation) {
    EditorState& editor = m_workspace.editor();
    if (isHexagonal(editor.rule())) {
        reshape(name, turningHexagons(orientation));
    } else if (editor.hasStamp()) {
        holdStampOf(m_workspace.document(), editor, name,
                    [&, stamp = editor.heldStamp()] { return stamp.moved({orientation, {}}); });
    } else {
        applyIfItFits(name, [orientation](const Canvas& canvas) { return canvas.turned(orientation); });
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
    if (!editor.hasStamp()) {
        applyIfItFits(name, [&](const Canvas& canvas) { return canvas.reshaped(reshaping); });
        return;
    }
    const auto result = document.computed(name, [&, stamp = editor.heldStamp()] { return stamp.reshaped(reshaping); });
    if (!result) {
        return;
    }
    if (const std::optional<Stamp>& stamp = *result; !stamp) {
        tell(tooManyCellsText());
    } else if (stamp->cells.isEmpty()) {
        tell(noCellLeftText());
    } else {
        holdStampOf(document, editor, name, [&] { return *stamp; });
    }
}

void SelectionCommands::applyIfItFits(const QString& name,
                                      const std::function<std::optional<Canvas>(const Canvas&)>& change) {
    struct Outcome {
        Canvas after;
        Population lost = 0; ///< 0 unless there are more than before.
    };
    Document& document = m_workspace.document();
    const auto result = document.computed(name, [&, before = canvasOf(document)]() -> tl::expected<Outcome, QString> {
        const std::optional<Canvas> after = change(before);
        if (!after) {
            return tl::unexpected{tooManyCellsText()};
        }
        if (after->selectedCells().isEmpty() && !before.selectedCells().isEmpty()) {
            return tl::unexpected{noCellLeftText()};
        }
        const Population off = after->cellsOffTheBoard();
        return Outcome{*after, off > 0 && off > before.cellsOffTheBoard() ? off : 0};
    });
    if (!result) {
        return;
    }
    if (!*result) {
        tell(result->error());
        return;
    }
    const Outcome& outcome = **result;
    if (outcome.lost > 0) {
        // No run may go on behind the question.
        document.beginGesture();
        const auto answer = ask(&m_window,
                                tr("The selection would no longer fit the board. Cells that would be lost: %1.")
                                    .arg(localized(outcome.lost)),
                                {{tr("&Lose Them"), QMessageBox::DestructiveRole}});
        document.endGesture();
        if (!answer) {
            return;
        }
    }
    applyCanvas(document, name, outcome.after);
}

void SelectionCommands::changePhase(Phase phase) {
    EditorState& editor = m_workspace.editor();
    Document& document = m_workspace.document();
    const QString name = phase == Phase::Next ? tr("Next Phase") : tr("Previous Phase");
    const std::optional<Board> present = editor.hasStamp() ? editor.stamp() : selectedCellsFor(document, name);
    if (!present) {
        return;
    }
    if (!isWithinEditLimit(*present)) {
        tell(tr("That has too many cells to change its phase. Run it in a tab of its own."));
        return;
    }
    if (phase == Phase::Previous && !editor.hasStamp()) {
        rewindSelection(*present);
        return;
    }
    const World alone{*present, document.world().rule, {}, {}, document.world().generation};
    const auto result = document.computed(
        name, [&](const Job& /*job*/) { return phase == Phase::Next ? nextPhase(alone) : previousPhase(alone); });
    if (!result) {
        return;
    }
    if (const std::optional<Board>& cells = *result; !cells) {
        tell(tr("Only an oscillator or a spaceship of a short period has a previous phase."));
    } else if (!editor.hasStamp()) {
        editCanvas(document, name, [&](const Canvas& canvas) { return canvas.evolved(*cells); });
    } else if (cells->isEmpty()) {
        tell(tr("The stamp has no next phase, because all its cells would die."));
    } else {
        const Stamp& held = editor.heldStamp();
        const Stamp next{*cells, held.labels, held.rule, held.generation};
        holdStampOf(document, editor, name, [&next]() -> const Stamp& { return next; });
    }
}

void SelectionCommands::rewindSelection(const Board& cells) {
    Document& document = m_workspace.document();
    const QString name = tr("Previous Phase");
    const std::optional<TimeShift> earlier = document.computed(name, [&, world = document.world()](const Job& job) {
        return shiftedInTime(world, cells, world.rule.alternates() ? -2 : -1, job);
    });
    if (!earlier) {
        return;
    }
    if (earlier->problem == TimeShiftProblem::None) {
        editCanvas(document, name, [&](const Canvas& canvas) { return canvas.evolved(earlier->cells); });
    } else if (earlier->problem == TimeShiftProblem::Obstacle) {
        m_workspace.current().view().flashCell(earlier->obstacle.center(), {255, 96, 80});
        tell(tr("Something is in the way, so the selection cannot have come from there."));
    } else {
        tell(tr("Only an oscillator or a spaceship of a short period has a previous phase."));
    }
}

void SelectionCommands::cyclePasteMode() {
    EditorState& editor = m_workspace.editor();
    const QStringList names = pasteModeNames();
    const qsizetype next = (static_cast<int>(editor.options().pasteMode) + 1) % names.size();
    editor.set(&EditorOptions::pasteMode, static_cast<PasteMode>(next));
    if (!editor.hasStamp()) {
        tell(tr("Stamp mode: %1").arg(names[next]));
    }
}

void SelectionCommands::invertCells() {
    Document& document = m_workspace.document();
    const EditorState& editor = m_workspace.editor();
    editCanvas(
        document, tr("Invert the Cells"),
        [options = editor.options(), state = editor.brush().state, rule = document.world().rule](const Canvas& canvas) {
            const Board cells = canvas.selectedCells();
            const Color color = options.colorMode == ColorMode::OneColor ? options.color : cells.color();
            return canvas.replaced(inverted(cells, rule, canvas.region(), rule.cell(state, color)));
        });
}

void SelectionCommands::crop() {
    Document& document = m_workspace.document();
    const Canvas canvas = canvasOf(document);
    const Rect box = canvas.region().bounds();
    const std::optional<World> world = document.computed(
        tr("Crop"), [&, before = document.world()] { return cropped(before.withBoard(canvas.selectedCells()), box); });
    if (!world) {
        return;
    }
    if (const Result<Grid> possible = gridFor(world->rule, world->grid); possible != world->grid) {
        tell(tr("That is too small a board for this rule, whose cells see far."));
        return;
    }
    m_workspace.editor().dropStamp();
    const Labels labels = m_workspace.editor().options().showsLabels ? canvas.selectedLabels() : canvas.labels;
    document.revise(tr("Crop"), {world, Selection{}, labelsToKeep(document, shiftBy(cropOffset(box)).of(labels))});
}

void SelectionCommands::tell(const QString& text) const {
    Q_EMIT m_workspace.document().notice(text);
}

} // namespace chromalife
