#include "app/analysis/circuits/CircuitCommands.h"

#include "app/analysis/circuits/CircuitText.h"
#include "app/analysis/circuits/FindBar.h"
#include "app/analysis/circuits/NumbersDialog.h"
#include "app/canvas/BoardView.h"
#include "app/canvas/Editing.h"
#include "app/canvas/EditorState.h"
#include "app/common/text/Numbers.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/jobs/Progress.h"
#include "app/workspace/Workspace.h"

#include <QAction>

namespace chromalife {
namespace {

constexpr int farthestTyped = 1'000'000'000;

/// While it lives a run waits, so that the selected cells stay where they are.
class HeldRun {
public:
    explicit HeldRun(Document& document) : m_document(document) { document.beginGesture(); }
    HeldRun(const HeldRun&) = delete;
    HeldRun& operator=(const HeldRun&) = delete;
    ~HeldRun() { m_document.endGesture(); }

private:
    Document& m_document;
};

/// Refuses a change that puts cells off the board.
void editWithinBoard(Tab& tab, const QString& name, const std::function<Canvas(const Canvas&)>& change) {
    Document& document = tab.document();
    const auto fitting = document.computed(name, [&, before = canvasOf(document)] {
        const Canvas after = change(before);
        return after.cellsOffTheBoard() > before.cellsOffTheBoard() ? std::nullopt : std::optional{after};
    });
    if (fitting && !*fitting) {
        Q_EMIT document.notice(CircuitCommands::tr("That would put cells off the board."));
    } else if (fitting && applyCanvas(document, name, **fitting)) {
        tab.view().reveal(document.selection().mask.bounds());
    }
}

struct Measurement {
    CircuitMarks marks;
    QStringList lines;
    bool isPart = false;
};

Measurement measured(const World& world, const Job& job) {
    Measurement found;
    if (const std::vector<Flight> flights = flightsOf(world, job); !flights.empty()) {
        found.lines = CircuitText::ofFlights(flights);
        for (const Flight& flight : flights) {
            found.marks.paths.push_back({flight});
        }
    } else if (const std::optional<Part> part = partOf(world, job)) {
        found = {{.shaded = part->envelope.places}, CircuitText::ofPart(*part, repeatTimeOf(*part, job)), true};
        found.marks.addOutputs(*part);
        if (const std::optional<Flight> flight = part->input.isShip() ? flightOf(part->input, {}) : std::nullopt) {
            found.marks.paths.push_back({*flight, {}, part->contact});
        }
    } else {
        const SignalMap outputs = outputsOf(world, job);
        found.lines = CircuitText::ofOutputs(outputs);
        found.marks.addStreams(outputs, false);
    }
    return found;
}

} // namespace

CircuitCommands::CircuitCommands(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_window(actions.window()), m_snapper(workspace) {
    addSelectionCommands(actions);
    addWorkbenchCommands(actions);
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) {
        m_results = new CircuitOverlay(tab.view(), m_workspace.editor(), scope);
        const auto update = [this, &tab] {
            m_results->setMarks({});
            for (QAction* action : std::as_const(m_needSelection)) {
                action->setEnabled(!tab.document().selection().isEmpty());
            }
        };
        connect(&tab.document(), &Document::selectionChanged, scope, update);
        connect(&tab.document().model(), &BoardModel::changed, scope, update);
        connect(&m_workspace.editor(), &EditorState::stampChanged, scope, update);
        connect(scope, &QObject::destroyed, this, [this] { delete m_findBar; });
        update();
    });
}

void CircuitCommands::putAway() {
    delete m_findBar;
    m_results->setMarks({});
}

void CircuitCommands::addSelectionCommands(ActionRegistry& actions) {
    actions.startGroup();
    m_needSelection +=
        actions.add({"select.rewind", Menu::Select, tr("Rewind &By…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Backspace}},
                    [this] { askToShift(-1); });
    m_needSelection +=
        actions.add({"select.advance", Menu::Select, tr("Advance B&y…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Space}},
                    [this] { askToShift(1); });
    m_needSelection += actions.add({"select.moveBy", Menu::Select, tr("Move By an O&ffset…")}, [this] { move(); });
    m_needSelection += actions.add({"select.tile", Menu::Select, tr("Tile…")}, [this] { tile(); });
    m_needSelection.back()->setStatusTip(tr("Repeat the selection in a row, a stream or a salvo"));
}

void CircuitCommands::addWorkbenchCommands(ActionRegistry& actions) {
    actions.startGroup();
    m_lanes = std::make_unique<LaneDisplay>(m_workspace, actions);
    actions
        .add({"workbench.measure", Menu::Workbench, tr("&Measure the Circuit"), {Qt::CTRL | Qt::Key_M}},
             [this] { measure(); })
        ->setStatusTip(tr("The outputs of a gun, or the delay, repeat time and envelope of a part"));
    m_needSelection += actions.add(
        {"workbench.findObject", Menu::Workbench, tr("Find and &Replace the Selected Object"), {Qt::CTRL | Qt::Key_H}},
        [this] { find(); });
    const auto go = [this](int direction) {
        if (m_findBar) {
            m_findBar->go(direction);
        } else {
            tell(tr("First select an object, and choose Find and Replace the Selected Object."));
        }
    };
    actions.add({"workbench.findNext", Menu::Workbench, tr("Find the &Next"), {Qt::CTRL | Qt::Key_BracketRight}},
                [go] { go(1); });
    actions.add({"workbench.findPrevious", Menu::Workbench, tr("Find the Pre&vious"), {Qt::CTRL | Qt::Key_BracketLeft}},
                [go] { go(-1); });
}

void CircuitCommands::tell(const QString& text) const {
    if (!text.isEmpty()) {
        Q_EMIT m_workspace.document().notice(text);
    }
}

std::optional<World> CircuitCommands::selectedWorld() const {
    Document& document = m_workspace.document();
    const std::optional<Board> cells = selectedCellsFor(document, tr("Reading the selection"));
    if (!cells) {
        return std::nullopt;
    }
    World alone{*cells, document.world().rule, {}, {}, document.world().generation};
    if (alone.board.isEmpty()) {
        tell(tr("The selection has no live cells."));
        return std::nullopt;
    }
    return alone;
}

void CircuitCommands::askToShift(int direction) {
    const HeldRun held{m_workspace.document()};
    if (!selectedWorld()) {
        return;
    }
    if (const auto numbers =
            NumbersDialog::ask(&m_window, direction < 0 ? tr("Rewind the Selection") : tr("Advance the Selection"),
                               {{tr("&Generations:"), m_lastSteps, 1, static_cast<int>(longestTimeShift)}},
                               tr("Spaceships move, oscillators change phase, and still lifes stay."))) {
        m_lastSteps = numbers->front();
        shift(Steps{direction} * m_lastSteps);
    }
}

void CircuitCommands::shift(Steps steps) {
    Document& document = m_workspace.document();
    const Canvas canvas = canvasOf(document);
    TimeShift result{TimeShiftProblem::TooLarge};
    waitWithProgress(&m_window, tr("Checking by running forward…"), [&, world = document.world()](const Job& job) {
        result = shiftedInTime(world, canvas.selectedCells(), steps, job);
    });
    const QString name = steps < 0 ? tr("Rewind the Selection") : tr("Advance the Selection");
    if (result.problem == TimeShiftProblem::None) {
        editCanvas(document, name, [&](const Canvas& now) { return now.evolved(result.cells); });
        m_workspace.current().view().reveal(document.selection().mask.bounds());
        return;
    }
    if (result.problem == TimeShiftProblem::Obstacle) {
        m_results->setMarks({.obstacle = result.obstacle.grown(1)});
        m_workspace.current().view().reveal(result.obstacle.grown(4));
    }
    if (result.steps == 0) {
        tell(CircuitText::ofProblem(result));
        return;
    }
    const auto accept = [&document, name, canvas, cells = result.cells, world = document.world()] {
        if (document.world() == world && document.selection() == canvas.selection) {
            editCanvas(document, name, [&](const Canvas& now) { return now.evolved(cells); });
        } else {
            Q_EMIT document.notice(tr("The board or the selection has changed since."));
        }
    };
    const QString button =
        (steps < 0 ? tr("Rewind by %1") : tr("Advance by %1")).arg(localized(std::abs(result.steps)));
    Q_EMIT document.offered({CircuitText::ofProblem(result), button, accept});
}

void CircuitCommands::move() {
    Document& document = m_workspace.document();
    const HeldRun held{document};
    const auto numbers = NumbersDialog::ask(&m_window, tr("Move the Selection"),
                                            {{tr("To the &right (dx):"), 0, -farthestTyped, farthestTyped},
                                             {tr("&Down (dy):"), 0, -farthestTyped, farthestTyped}},
                                            tr("Negative numbers go left and up."));
    if (!numbers) {
        return;
    }
    editWithinBoard(m_workspace.current(), tr("Move the Selection"),
                    [&](const Canvas& now) { return now.moved({(*numbers)[0], (*numbers)[1]}); });
}

void CircuitCommands::tile() {
    constexpr int mostCopies = 10'000;
    Document& document = m_workspace.document();
    const HeldRun held{document};
    const std::optional<World> selected = selectedWorld();
    if (!selected) {
        return;
    }
    const Canvas canvas = canvasOf(document);
    const auto width = static_cast<int>(std::min<Coordinate>(canvas.region().bounds().width(), farthestTyped));
    const auto numbers = NumbersDialog::ask(
        &m_window, tr("Tile the Selection"),
        {{tr("&Count:"), 2, 2, mostCopies},
         {tr("To the &right (dx):"), width, -farthestTyped, farthestTyped},
         {tr("&Down (dy):"), 0, -farthestTyped, farthestTyped},
         {tr("&Generations ahead (dt):"), 0, -farthestTyped, farthestTyped}},
        tr("Each copy differs from the one before by this offset. A glider with (0, 0, -30) makes a stream."));
    if (!numbers) {
        return;
    }
    TimeShift result{TimeShiftProblem::TooLarge};
    waitWithProgress(&m_window, tr("Tiling…"), [&](const Job& job) {
        result = tiled(*selected, (*numbers)[0], {{(*numbers)[1], (*numbers)[2]}, (*numbers)[3]}, job);
    });
    if (result.problem != TimeShiftProblem::None) {
        tell(CircuitText::ofProblem(result));
    } else {
        editWithinBoard(m_workspace.current(), tr("Tile the Selection"),
                        [&](const Canvas& now) { return now.evolved(result.cells); });
    }
}

void CircuitCommands::measure() {
    Document& document = m_workspace.document();
    const HeldRun held{document};
    const std::optional<World> world = document.selection().isEmpty() ? document.world() : selectedWorld();
    if (!world) {
        return;
    }
    std::optional<Measurement> found;
    waitWithProgress(&m_window, tr("Measuring…"), [&](const Job& job) {
        Measurement measurement = measured(*world, job);
        found = job.isCanceled() ? std::nullopt : std::optional{std::move(measurement)};
    });
    if (!found) {
        return;
    }
    m_results->setMarks(found->marks);
    if (found->lines.isEmpty()) {
        tell(tr("Nothing to measure was found. Select one or two spaceships, a gun, or a part with a signal on its "
                "way in."));
    } else if (found->isPart) {
        const Stamp stamp{world->board, {}, world->rule, world->generation};
        Q_EMIT document.offered({found->lines.join('\n'), tr("Hold as a Part"), [this, stamp] {
                                     m_workspace.editor().holdStamp(stamp);
                                     m_workspace.current().view().setFocus();
                                 }});
    } else {
        tell(found->lines.join('\n'));
    }
}

void CircuitCommands::find() {
    const std::optional<World> sample = selectedWorld();
    if (!sample) {
        return;
    }
    std::optional<ObjectSearch> search;
    waitWithProgress(&m_window, tr("Searching…"), [&](const Job& /*job*/) { search = ObjectSearch::of(*sample); });
    if (!search) {
        tell(tr("An object to find must have from 1 to %1 live cells.").arg(localized(ObjectSearch::mostSampleCells)));
        return;
    }
    delete m_findBar;
    m_findBar = new FindBar(m_workspace.current(), m_workspace.editor(), std::move(*search));
}

} // namespace chromalife
