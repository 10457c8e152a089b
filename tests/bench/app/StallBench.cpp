#include "app/canvas/BoardView.h"
#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/edit/Objects.h"
#include "core/edit/RandomFill.h"
#include "core/engine/Engine.h"
#include "core/rules/Marks.h"
#include "core/rules/RuleTable.h"
#include "tests/bench/app/StallTrials.h"

#include <QApplication>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QTest>

#include <iostream>

using namespace chromalife;
using namespace chromalife::bench;
using namespace std::chrono_literals;

namespace {

/// Tries every command and tool.
class Bench {
public:
    explicit Bench(StallTrials& trials) : m_trials(trials) {}

    void measureSoup(const QString& name, const World& start) {
        m_trials.offer(start);
        const Situation opened{name + ", as opened", ProjectState::of({start})};
        // The largest object of a soup has a part of nearly every tile, and an edit during a run is stored as a change.
        Situation selected{name + ", selected in a run", {opened.state.project, advanced(start, 1), {}}};
        const Board& cells = selected.state.shown.board;
        selected.state.selection.mask = objectShapeAt(cells, *liveCellNear(cells, {}, 8), Reach::Interacting).value();
        if (selected.state.selection.mask.population() < cells.population() / 2) {
            qFatal("the selection is too small");
        }
        // To save time, each command runs in the first of these situations that enables it and does not leave it out.
        measureCommands(opened, commandsIn({Menu::Edit, Menu::Select, Menu::Workbench}));
        measureCommands(selected, m_tried);
        measureTools(opened);
        measureSequences(selected);

        const Situation holding{name + ", held as a stamp", ProjectState::of({}), start.board};
        m_trials.measure(holding, "turn and colorize", [this] {
            triggerAll({"select.rotateClockwise", "select.nextPhase", "select.scale", "edit.colorize"});
        });
        m_trials.measure({holding.name + " over itself", opened.state, start.board}, "stamp",
                         [this] { drag({0.4, 0.4}, {0.6, 0.55}); });

        // A third of this board is trails.
        const Board trails = withEachCell(without(start.board, cells), [](Cell) { return Cell{marks::trail}; });
        const World underHistory{overlaid(trails, cells), withHistoryToggled(start.rule).value(), start.grid};
        const Project marked =
            ProjectState::of({underHistory}).project.withBookmarks({{underHistory.generation, "Start"}});
        const auto edit = [&] {
            Document& document = m_window.document();
            document.setProject("Edit", marked, underHistory);
            document.setProject("Edit", opened.state.project, start);
            document.undoStack().undo();
        };
        measureCommands({name + ", edited under History", opened.state, {}, edit}, m_tried);

        // Searches take on only a small selection, so they get another try.
        const Situation few{name + ", a few cells selected",
                            {opened.state.project, start, {Board::filled({0, 0, 4, 4})}}};
        measureCommands(few,
                        commandsIn({Menu::File, Menu::Edit, Menu::Select, Menu::Tools, Menu::Run, Menu::View,
                                    Menu::Window, Menu::Help}),
                        [this] { followUp(); });
        for (const ActionRegistry::Entry& entry : m_window.commands().entries()) {
            if (!m_tried.contains(entry.command.id) && !isTool(entry.command.id)) {
                m_untried += name + ": " + entry.command.id;
            }
        }
        m_tried.clear();
    }

    void measureExplosion() {
        const Rule rule = readRuleTable("@RULE Explosion\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:permute\n"
                                        "var a={0,1,2}\nvar b=a\nvar c=a\nvar d=a\nvar e=a\nvar f=a\nvar g=a\nvar h=a\n"
                                        "var p={0,2}\nvar q=p\nvar r=p\nvar s=p\nvar t=p\nvar u=p\nvar v=p\n"
                                        "0,1,p,q,r,s,t,u,v,1\n0,1,1,q,r,s,t,u,v,1\n"
                                        "1,a,b,c,d,e,f,g,h,2\n2,a,b,c,d,e,f,g,h,0\n")
                              .value();
        const World start{randomFill({-20, -20, 20, 20}, {.density = 0.4}, rule), rule};
        const Situation situation{"an explosive rule table", ProjectState::of({start})};
        m_trials.measure(situation, "preview", [this] {
            m_window.trigger("select.all");
            handleEventsFor(1s);
        });
        m_trials.measure(situation, "run flat out", [this] {
            for (int step = 0; step < 16; ++step) {
                m_window.trigger("run.faster");
            }
            for (const char* id : {"view.follow", "run.play", "run.play", "run.stepBack", "run.play"}) {
                m_window.trigger(QString::fromLatin1(id));
                handleEventsFor(800ms);
            }
        });
    }

    /// The commands that nothing enabled.
    const QStringList& untried() const { return m_untried; }

private:
    QStringList commandsIn(const QList<Menu>& menus) {
        QStringList ids;
        for (const ActionRegistry::Entry& entry : m_window.commands().entries()) {
            if (menus.contains(entry.command.menu)) {
                ids += entry.command.id;
            }
        }
        return ids;
    }

    QStringList commandsEnabledIn(const Situation& situation) {
        m_trials.setUp(situation);
        QStringList ids;
        for (const ActionRegistry::Entry& entry : m_window.commands().entries()) {
            if (entry.action->isEnabled() && !isTool(entry.command.id)) {
                ids += entry.command.id;
            }
        }
        m_trials.tearDown();
        return ids;
    }

    void measureCommands(
        const Situation& situation, const QStringList& leftOut, const std::function<void()>& afterEach = [] {}) {
        QStringList ids = commandsEnabledIn(situation);
        ids.removeIf([&](const QString& id) { return leftOut.contains(id); });
        m_tried += ids;
        for (const QString& id : std::as_const(ids)) {
            m_trials.measure(situation, id, [&, action = m_window.commands().action(id)] {
                action->trigger();
                if (action->isCheckable()) {
                    handleEventsFor(30ms);
                    action->trigger();
                }
                afterEach();
            });
        }
    }

    /// Runs the commands that nothing but the one just run has enabled, such as those for a search's result.
    void followUp() {
        letOtherThreadsWork();
        for (const QString& id : commandsIn({allMenus.begin(), allMenus.end()})) {
            if (!m_tried.contains(id) && !isTool(id) && m_window.commands().action(id)->isEnabled()) {
                m_tried += id;
                m_window.trigger(id);
            }
        }
    }

    void triggerAll(const QStringList& ids, std::chrono::milliseconds pause = 10ms) {
        for (const QString& id : ids) {
            m_window.trigger(id);
            handleEventsFor(pause);
        }
    }

    static bool isTool(const QString& id) {
        return std::ranges::any_of(tools(), [&](const ToolInfo& tool) { return id == "tool." + tool.id; });
    }

    void measureTools(const Situation& situation) {
        for (const ToolInfo& tool : tools()) {
            if (tool.group == ToolGroup::Hidden) {
                continue;
            }
            // A click on a live cell and one on a dead cell, as far as the view can tell them apart, and a drag.
            for (const bool isAlive : {true, false}) {
                m_trials.measure(situation, "tool." + tool.id + (isAlive ? " on a live cell" : " on a dead cell"), [&] {
                    m_window.workspace().editor().chooseTool(tool.id);
                    const QPointF place = placeOfCell(isAlive);
                    drag(place, isAlive ? place + QPointF{0.2, 0.4} : place);
                });
            }
        }
    }

    void measureSequences(const Situation& situation) {
        m_trials.measure(situation, "nudge, undo, redo", [&] {
            m_window.press(Qt::Key_Right);
            triggerAll({"edit.undo", "edit.redo"});
        });
        m_trials.measure(situation, "step and flip with every aid on", [&] {
            QStringList aids;
            for (const ActionRegistry::Entry& entry : m_window.commands().entries()) {
                const bool isAid = entry.command.menu == Menu::View || entry.command.menu == Menu::Workbench;
                if (isAid && entry.action->isCheckable() && !entry.action->isChecked()) {
                    aids += entry.command.id;
                }
            }
            triggerAll(aids);
            triggerAll({"run.step", "select.all", "select.flipX"}, 150ms);
            triggerAll(aids);
        });
        m_trials.measure(situation, "type a rule without colors", [&] {
            QTimer::singleShot(0, &m_window, [] {
                QApplication::activeModalWidget()->findChild<QLineEdit*>("rule")->setText("WireWorld");
            });
            m_window.trigger("file.properties");
        });
        m_trials.measure(situation, "flip during a run, and close", [&] {
            m_window.trigger("run.play");
            handleEventsFor(700ms);
            triggerAll({"select.all", "select.flipX"}, 50ms);
        });
    }

    /// As a fraction of the view's size.
    QPointF placeOfCell(bool isAlive) {
        BoardView& view = m_window.view();
        QPoint place = view.viewport()->rect().center() - QPoint{100, 200};
        const auto cellAt = [&] { return view.viewpoint().camera().cellAt(view.viewpoint().pixelAt(place)); };
        while (m_window.document().world().board.contains(cellAt()) != isAlive) {
            place.rx() += 1;
        }
        return {place.x() / static_cast<double>(view.width()), place.y() / static_cast<double>(view.height())};
    }

    void drag(QPointF from, QPointF to) {
        BoardView& view = m_window.view();
        const auto send = [&](QTest::MouseAction action, QPointF place) {
            const QPoint pixel = QPointF{place.x() * view.width(), place.y() * view.height()}.toPoint();
            QTest::mouseEvent(action, m_window.windowHandle(),
                              action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                              view.mapTo(&m_window, pixel));
            handleEventsFor(3ms);
        };
        send(QTest::MouseMove, from);
        send(QTest::MousePress, from);
        send(QTest::MouseMove, {to.x(), from.y()});
        send(QTest::MouseMove, to);
        send(QTest::MouseRelease, to);
    }

    StallTrials& m_trials;
    test::TestWindow& m_window = m_trials.window();
    QStringList m_tried; ///< On the present soup.
    QStringList m_untried;
};

Rect centeredSquare(Coordinate side) {
    return Rect::ofSize({-side / 2, -side / 2}, side, side);
}

} // namespace

/// An argument is a regular expression for the names of the trials to run, such as "color.*select\.flip".
int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application{argc, argv};
    QApplication::setQuitOnLastWindowClosed(false);
    // The offscreen platform complains of every dialog.
    QLoggingCategory::setFilterRules("default.warning=false");
    // `./run bench` hands FILE@N to every benchmark.
    const QString filter = QApplication::arguments().value(1);
    const bool runsAll = filter.isEmpty() || filter.contains('@');
    StallTrials trials{runsAll ? QString{} : filter};
    Bench bench{trials};
    bench.measureSoup("white 8000", {randomFill(centeredSquare(8000),
                                                {.density = 0.37, .colors = FillColors::OneColor, .seed = Seed{1}})});
    bench.measureSoup(
        "color 6000",
        {randomFill(centeredSquare(6000), {.density = 0.37, .seed = Seed{2}}), {}, Grid::torus(6000, 6000)});
    bench.measureExplosion();
    trials.report();
    if (runsAll && !bench.untried().isEmpty()) {
        std::cout << "\nNot tried, since nothing enabled them: " << qPrintable(bench.untried().join(", ")) << '\n';
    }
}
