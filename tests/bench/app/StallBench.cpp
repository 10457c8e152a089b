#include "app/canvas/BoardView.h"
#include "app/common/files/PatternFile.h"
#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/edit/Objects.h"
#include "core/edit/RandomFill.h"
#include "core/engine/Engine.h"
#include "core/rules/Marks.h"
#include "core/rules/RuleTable.h"
#include "tests/app/support/TestWindow.h"
#include "tests/bench/app/Attendant.h"
#include "tests/bench/support/Measure.h"

#include <QApplication>
#include <QClipboard>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMimeData>
#include <QRegularExpression>
#include <QShortcut>
#include <QTest>

#include <ctime>
#include <iostream>

using namespace chromalife;
using namespace chromalife::bench;
using namespace std::chrono_literals;

namespace {

constexpr double targetMilliseconds = 100;

void handleEventsFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Handles events until no other thread is busy, but not for long.
void letOtherThreadsWork() {
    const auto timeOf = [](clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
    };
    const auto timeOfOthers = [&] { return timeOf(CLOCK_PROCESS_CPUTIME_ID) - timeOf(CLOCK_THREAD_CPUTIME_ID); };
    for (const QDeadlineTimer moment{250ms}; !moment.hasExpired();) {
        const auto before = timeOfOthers();
        handleEventsFor(12ms);
        if (timeOfOthers() - before < 4ms) {
            return;
        }
    }
}

/// Measures the longest time for which the event loop has not come round.
class StallMeter {
public:
    StallMeter() {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] { beat(); });
        m_timer.start(2ms);
        m_sinceBeat.start();
    }

    double longestMilliseconds() {
        beat();
        return m_longest;
    }

private:
    void beat() {
        m_longest = std::max(m_longest, static_cast<double>(m_sinceBeat.nsecsElapsed()) / 1e6);
        m_sinceBeat.start();
    }

    QTimer m_timer;
    QElapsedTimer m_sinceBeat;
    double m_longest = 0;
};

/// What a trial starts from, in a tab of its own.
struct Situation {
    QString name;
    ProjectState state;
    Board stamp;
    std::function<void()> prepare = [] {};
};

struct Figure {
    QString name;
    double stall = 0;
    double duration = 0;
    double afterCancel = 0;
};

class Bench {
public:
    explicit Bench(const QString& filter) : m_filter(filter) { m_window.resize(1920, 1080); }

    void measureSoup(const QString& name, const World& start) {
        if (!savePattern(m_window.path(soupFile), {start})) {
            qFatal("the soup could not be saved");
        }
        m_clipboard = m_window.read(soupFile);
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
        measure(holding, "turn and colorize", [this] {
            triggerAll({"select.rotateClockwise", "select.nextPhase", "select.scale", "edit.colorize"});
        });
        measure({holding.name + " over itself", opened.state, start.board}, "stamp",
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
        measure(situation, "preview", [this] {
            m_window.trigger("select.all");
            handleEventsFor(1s);
        });
        measure(situation, "run flat out", [this] {
            for (int step = 0; step < 16; ++step) {
                m_window.trigger("run.faster");
            }
            for (const char* id : {"view.follow", "run.play", "run.play", "run.stepBack", "run.play"}) {
                m_window.trigger(QString::fromLatin1(id));
                handleEventsFor(800ms);
            }
        });
    }

    void report() {
        if (m_figures.empty()) {
            qFatal("no trial has such a name");
        }
        printLongest("The longest to finish; work is canceled after " + std::to_string(Attendant::patience) + " ms",
                     &Figure::duration);
        printLongest("The longest to end once canceled", &Figure::afterCancel);
        printLongest("The longest stalls of the event loop in " + std::to_string(m_figures.size()) +
                         " trials, 1920x1080",
                     &Figure::stall, targetMilliseconds);
        if (!m_untried.isEmpty() && m_filter.pattern().isEmpty()) {
            std::cout << "\nNot tried, since nothing enabled them: " << qPrintable(m_untried.join(", ")) << '\n';
        }
    }

private:
    static constexpr auto soupFile = QLatin1String{"soup.mc"};

    void printLongest(const std::string& heading, double Figure::* value, std::optional<double> target = {}) {
        const std::size_t shown = m_filter.pattern().isEmpty() ? 8 : 40;
        std::ranges::sort(m_figures, std::greater{}, value);
        printHeading(heading);
        for (std::size_t rank = 0; rank < m_figures.size(); ++rank) {
            const Figure& figure = m_figures[rank];
            if (target && (rank < shown || figure.*value > *target)) {
                printFigure(figure.name.toStdString(), figure.*value, "ms", *target);
            } else if (rank < shown && figure.*value > 0) {
                printFigure(figure.name.toStdString(), figure.*value, "ms");
            }
        }
    }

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
        setUp(situation);
        QStringList ids;
        for (const ActionRegistry::Entry& entry : m_window.commands().entries()) {
            if (entry.action->isEnabled() && !isTool(entry.command.id)) {
                ids += entry.command.id;
            }
        }
        tearDown();
        return ids;
    }

    void measureCommands(
        const Situation& situation, const QStringList& leftOut, const std::function<void()>& afterEach = [] {}) {
        QStringList ids = commandsEnabledIn(situation);
        ids.removeIf([&](const QString& id) { return leftOut.contains(id); });
        m_tried += ids;
        for (const QString& id : std::as_const(ids)) {
            measure(situation, id, [&, action = m_window.commands().action(id)] {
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
                measure(situation, "tool." + tool.id + (isAlive ? " on a live cell" : " on a dead cell"), [&] {
                    m_window.workspace().editor().chooseTool(tool.id);
                    const QPointF place = placeOfCell(isAlive);
                    drag(place, isAlive ? place + QPointF{0.2, 0.4} : place);
                });
            }
        }
    }

    void measureSequences(const Situation& situation) {
        measure(situation, "nudge, undo, redo", [&] {
            m_window.press(Qt::Key_Right);
            triggerAll({"edit.undo", "edit.redo"});
        });
        measure(situation, "step and flip with every aid on", [&] {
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
        measure(situation, "type a rule without colors", [&] {
            QTimer::singleShot(0, &m_window, [] {
                QApplication::activeModalWidget()->findChild<QLineEdit*>("rule")->setText("WireWorld");
            });
            m_window.trigger("file.properties");
        });
        measure(situation, "flip during a run, and close", [&] {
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

    void measure(const Situation& situation, const QString& trial, const std::function<void()>& act) {
        const QString name = situation.name + ": " + trial;
        if (!name.contains(m_filter)) {
            return;
        }
        setUp(situation);
        const Attendant attendant{m_window, m_window.path(soupFile)};
        StallMeter meter;
        const double duration = millisecondsOf([&] {
            act();
            handleEventsFor(0ms);
        });
        const auto afterButton = static_cast<double>(attendant.millisecondsSinceCancel());
        // A seek, a search or a script goes on after its command has returned.
        letOtherThreadsWork();
        const double afterCancel = std::max(afterButton, millisecondsOf([this] { escape(); }));
        // Closing the tabs counts too.
        tearDown();
        m_figures.push_back({name, meter.longestMilliseconds(), duration, afterCancel});
    }

    /// Presses Esc until the window takes commands again, which it does not while a script runs.
    void escape() {
        bool takesCommands = false;
        const QShortcut probe{Qt::Key_F35, &m_window, [&] { takesCommands = true; }};
        for (const QDeadlineTimer patience{5s}; !takesCommands && m_window.isVisible() && !patience.hasExpired();) {
            m_window.press(Qt::Key_Escape);
            m_window.press(Qt::Key_F35);
            handleEventsFor(1ms);
        }
    }

    void setUp(const Situation& situation) {
        m_window.show();
        QApplication::setActiveWindow(&m_window);
        m_window.workspace().open(situation.state);
        m_window.workspace().editor().chooseTool("pencil");
        m_window.workspace().editor().holdStamp(situation.stamp);
        situation.prepare();
        auto* data = new QMimeData;
        data->setData("text/plain", m_clipboard);
        QGuiApplication::clipboard()->setMimeData(data);
        m_window.view().setFocus();
        handleEventsFor(3ms);
        handleEventsFor(3ms);
    }

    void tearDown() {
        for (QDialog* dialog : m_window.findChildren<QDialog*>()) {
            dialog->close();
        }
        Workspace& workspace = m_window.workspace();
        workspace.editor().dropStamp();
        workspace.open(Pattern{});
        while (workspace.tabs().size() > 1) {
            workspace.close(*workspace.tabs().front());
            handleEventsFor(3ms);
        }
    }

    QRegularExpression m_filter;
    test::TestWindow m_window;
    QByteArray m_clipboard;
    QStringList m_tried; ///< On the present soup.
    QStringList m_untried;
    std::vector<Figure> m_figures;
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
    Bench bench{filter.contains('@') ? QString{} : filter};
    bench.measureSoup("white 8000", {randomFill(centeredSquare(8000),
                                                {.density = 0.37, .colors = FillColors::OneColor, .seed = Seed{1}})});
    bench.measureSoup(
        "color 6000",
        {randomFill(centeredSquare(6000), {.density = 0.37, .seed = Seed{2}}), {}, Grid::torus(6000, 6000)});
    bench.measureExplosion();
    bench.report();
}
