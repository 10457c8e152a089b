#include "app/canvas/BoardView.h"
#include "app/common/files/PatternFile.h"
#include "app/document/SimulationController.h"
#include "core/edit/Objects.h"
#include "core/edit/RandomFill.h"
#include "core/engine/Engine.h"
#include "core/rules/RuleTable.h"
#include "tests/app/support/TestWindow.h"
#include "tests/bench/support/Measure.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QRegularExpression>
#include <QTest>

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

/// Accepts the dialogs that come up, and cancels work that goes on for too long.
class Attendant {
public:
    Attendant(test::TestWindow& window, QString fileToOpen) : m_window(window), m_fileToOpen(std::move(fileToOpen)) {
        m_timer.callOnTimeout([this] { attend(); });
        m_timer.start(50ms);
        m_age.start();
    }

private:
    void attend() {
        constexpr qint64 patience = 3000;
        constexpr int mostAnswers = 5;
        QWidget* modal = QApplication::activeModalWidget();
        const QWidget* front = modal ? modal : &m_window;
        if (const auto* panel = front->findChild<QWidget*>("progress", Qt::FindDirectChildrenOnly)) {
            if (m_age.hasExpired(patience)) {
                panel->findChild<QPushButton*>()->click();
            }
            return;
        }
        auto* dialog = qobject_cast<QDialog*>(modal);
        if (!dialog || QApplication::overrideCursor()) {
            return;
        }
        // From another timer, since this one cannot fire again before the answer has returned.
        QTimer::singleShot(0, dialog, [this, dialog] {
            if (++m_answers > mostAnswers || m_age.hasExpired(patience) || !accept(*dialog)) {
                dialog->reject();
            }
        });
    }

    bool accept(QDialog& dialog) {
        if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
            const QString suggested = QFileInfo{files->selectedFiles().value(0)}.fileName();
            const bool saves = files->acceptMode() == QFileDialog::AcceptSave;
            QFile::remove(m_window.path("copy-" + suggested));
            files->findChild<QListView*>("listView")->clearSelection();
            files->findChild<QLineEdit*>("fileNameEdit")
                ->setText(saves ? m_window.path("copy-" + suggested) : m_fileToOpen);
            dialog.accept();
            return !dialog.isVisible();
        }
        const auto* box = dialog.findChild<QDialogButtonBox*>();
        for (QAbstractButton* button : box ? box->buttons() : QList<QAbstractButton*>{}) {
            const QDialogButtonBox::ButtonRole role = box->buttonRole(button);
            if (role == QDialogButtonBox::AcceptRole || role == QDialogButtonBox::DestructiveRole) {
                button->click();
                return true;
            }
        }
        return false;
    }

    test::TestWindow& m_window;
    QString m_fileToOpen;
    QTimer m_timer;
    QElapsedTimer m_age;
    int m_answers = 0;
};

/// What a trial starts from, in a tab of its own.
struct Situation {
    QString name;
    ProjectState state;
    Board stamp;
    QString file; ///< It holds the board, and so does the clipboard.
    QByteArray text;
};

struct Figure {
    QString name;
    double stall = 0;
    double duration = 0;
};

class Bench {
public:
    explicit Bench(const QString& filter) : m_filter(filter) { m_window.resize(1920, 1080); }

    void measureSoup(const QString& name, const World& start) {
        const ProjectState opened = ProjectState::of({start});
        const QString file = m_window.path("soup.mc");
        if (!savePattern(file, {start})) {
            qFatal("the soup could not be saved");
        }
        const QByteArray text = m_window.read("soup.mc");
        // The largest object of a soup has a part of nearly every tile, and an edit during a run is stored as a change.
        ProjectState selected{opened.project, advanced(start, 1), {}};
        const Board& cells = selected.shown.board;
        selected.selection.mask = objectShapeAt(cells, *liveCellNear(cells, {}, 8), Reach::Interacting).value();
        if (selected.selection.mask.population() < cells.population() / 2) {
            qFatal("the selection is too small");
        }
        for (const Situation& situation : {Situation{name + ", as opened", opened, {}, file, text},
                                           Situation{name + ", selected in a run", selected, {}, file, text}}) {
            measureCommands(situation, [](const QString& /*id*/) { return true; });
            measureTools(situation);
            measureSequences(situation);
        }
        const Situation holding{name + ", held as a stamp", opened, start.board, file, text};
        measureCommands(holding,
                        [](const QString& id) { return id.startsWith("select.") || id.startsWith("edit.color"); });
        measure(holding, "stamp", [this] { drag({0.4, 0.4}, {0.6, 0.55}); });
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
        const std::size_t shown = std::min<std::size_t>(m_figures.size(), m_filter.pattern().isEmpty() ? 12 : 40);
        std::ranges::sort(m_figures, std::greater{}, &Figure::duration);
        printHeading("The longest to finish; work is canceled after 3 s");
        for (const Figure& figure : std::span{m_figures}.first(shown)) {
            printFigure(figure.name.toStdString(), figure.duration, "ms");
        }
        std::ranges::sort(m_figures, std::greater{}, &Figure::stall);
        printHeading("The longest stalls of the event loop in " + std::to_string(m_figures.size()) +
                     " trials, 1920x1080");
        for (std::size_t rank = 0; rank < m_figures.size(); ++rank) {
            if (const Figure& figure = m_figures[rank]; rank < shown || figure.stall > targetMilliseconds) {
                printFigure(figure.name.toStdString(), figure.stall, "ms", targetMilliseconds);
            }
        }
    }

private:
    void measureCommands(const Situation& situation, const std::function<bool(const QString&)>& isWanted) {
        for (const ActionRegistry::Entry& entry : m_window.commands().entries()) {
            if (QAction* action = entry.action; isWanted(entry.command.id) && !isTool(entry.command.id)) {
                measure(situation, entry.command.id, [action] {
                    action->trigger();
                    if (action->isCheckable()) {
                        handleEventsFor(30ms);
                        action->trigger();
                    }
                });
            }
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
        const auto measureKeys = [&](const QString& name, const QList<QKeyCombination>& keys) {
            measure(situation, name, [&] {
                for (const QKeyCombination key : keys) {
                    m_window.press(key);
                    handleEventsFor(20ms);
                }
            });
        };
        const QKeyCombination all = Qt::CTRL | Qt::Key_A;
        measureKeys("nudge", {Qt::Key_Right});
        measureKeys("nudge all, undo, redo", {all, Qt::Key_Right, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
        measureKeys("cut all, paste", {all, Qt::CTRL | Qt::Key_X, Qt::CTRL | Qt::Key_V, Qt::Key_D});
        measure(situation, "flip during a run, and close", [&] {
            m_window.trigger("run.play");
            handleEventsFor(700ms);
            m_window.press(all);
            m_window.press(Qt::Key_X);
            handleEventsFor(100ms);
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
        const Attendant attendant{m_window, situation.file};
        StallMeter meter;
        const double duration = millisecondsOf([&] {
            act();
            handleEventsFor(0ms);
        });
        // What the trial began in the background gets a moment to deliver, and closing the tabs counts too.
        handleEventsFor(20ms);
        for (int round = 0; round < 20 && !m_window.workspace().current().controller().isIdle(); ++round) {
            handleEventsFor(20ms);
        }
        tearDown();
        m_figures.push_back({name, meter.longestMilliseconds(), duration});
    }

    void setUp(const Situation& situation) {
        m_window.show();
        QApplication::setActiveWindow(&m_window);
        m_window.workspace().open(situation.state);
        m_window.workspace().editor().chooseTool("pencil");
        m_window.workspace().editor().holdStamp(situation.stamp);
        auto* data = new QMimeData;
        data->setData("text/plain", situation.text);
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
