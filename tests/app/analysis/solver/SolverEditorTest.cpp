#include "app/document/SimulationController.h"
#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "tests/app/support/EditorWindow.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

using namespace chromalife;
using namespace chromalife::test;

namespace {

class SolverWindow : public EditorWindow {
public:
    using EditorWindow::EditorWindow;

    QWidget& bar() { return *findChild<QWidget*>("solver"); }
    QString status() { return findChild<QLabel*>("solverStatus")->text(); }
    [[nodiscard]] bool comesToSay(const QString& text) {
        return QTest::qWaitFor([&] { return status().contains(text); }, 20'000);
    }

    /// Throws unless it is in sight.
    template <typename Widget>
    Widget& control(const QString& name) {
        for (Widget* widget : bar().findChildren<Widget*>()) {
            if (widget->accessibleName() == name && widget->isVisible()) {
                return *widget;
            }
        }
        throw std::out_of_range{name.toStdString()};
    }
    void push(const QString& name) { control<QAbstractButton>(name).click(); }
    void enter(const QString& name, int value) { control<QSpinBox>(name).setValue(value); }

    /// Far too hard to be answered.
    void startHardSearch() {
        trigger("solver.periodic");
        enter("Period", 19);
    }
};

} // namespace

class SolverEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCompletionIsAGhostUntilOneStepAcceptsIt() {
        const Board drawing = boardOf("GG/G.");
        SolverWindow window{drawing};
        QVERIFY(!window.bar().isVisible());
        const Color empty = window.colorShownAt({1, 1});
        window.trigger("solver.complete");
        window.enter("Margin", 0);
        QVERIFY(window.comesToSay("Found: still life. Cells: 4."));
        QVERIFY(window.colorShownAt({1, 1}).green() > empty.green() + 30);
        QCOMPARE(window.board(), drawing);
        QVERIFY(window.keyIsOneStep(Qt::CTRL | Qt::Key_Return));
        QCOMPARE(window.board(), boardOf("GG/GG"));
        QVERIFY(!window.bar().isVisible());
    }

    void theSearchFollowsThePencilAndNoneOffersToWiden() {
        SolverWindow window;
        window.trigger("solver.complete");
        QVERIFY(window.status().contains("no live cells"));
        window.enter("Margin", 0);
        window.click({0, 0});
        QVERIFY(window.comesToSay("None: no such still life exists (margin 0"));
        window.push("Widen");
        QVERIFY(window.comesToSay("Found"));
        window.push("Fewer Cells");
        QVERIFY(window.comesToSay("Cells: 4. Proved minimal"));
    }

    void aGliderComesFromNothingAndThereIsNoOther() {
        SolverWindow window;
        window.trigger("solver.periodic");
        window.enter("Width of the box", 4);
        window.enter("Height of the box", 4);
        QVERIFY(window.comesToSay("Found"));
        window.push("Another");
        QVERIFY(window.comesToSay("No other spaceship"));
        window.push("Widen");
        QVERIFY(window.status().contains("Searching for another"));
        window.editor().chooseColor(green);
        window.push("Accept");
        QCOMPARE(window.board().color(), green);
        QCOMPARE(advanced({window.board()}, 4).board, translated(window.board(), {1, 1}));
    }

    void paintHoldsInItsGenerationAndLeavesTheBoardAlone() {
        SolverWindow window;
        window.document().select("Select", {Board::filled({0, 0, 2, 2})});
        window.trigger("solver.periodic");
        window.control<QComboBox>("Kind").setCurrentIndex(0);
        window.enter("Period", 2);
        window.enter("Shown generation", 1);
        window.push("Alive");
        QCoreApplication::processEvents();
        window.click({1, 0});
        window.click({0, 1});
        QVERIFY(window.comesToSay("with the painted cells"));
        window.click({0, 1}, {}, Qt::RightButton);
        QVERIFY(window.comesToSay("Found"));
        QVERIFY(window.board().isEmpty());
        window.push("Accept");
        QCOMPARE(window.board(), boardOf("RRR", {0, 1}));
        QCOMPARE(window.editor().tool().id, "pencil");
    }

    void undoTakesBackTheLastPaintAndNotTheDrawing() {
        SolverWindow window;
        window.drag({{0, 0}, {1, 0}});
        window.trigger("solver.complete");
        window.push("Dead");
        QCoreApplication::processEvents();
        window.drag({{0, 0}, {1, 0}});
        const auto& clear = window.control<QAbstractButton>("Clear Paint");
        window.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!clear.isEnabled());
        window.press(Qt::CTRL | Qt::Key_Y);
        QVERIFY(clear.isEnabled());
        window.trigger("tool.pencil");
        window.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!clear.isEnabled());
        QCOMPARE(window.board(), boardOf("RR"));
        window.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(window.board().isEmpty());
    }

    void backspaceAtTheStartOffersAnEarlierBoard() {
        const Board target = boardOf("GGG/.G./.G.");
        SolverWindow window{target};
        std::optional<Offer> offer;
        connect(&window.document(), &Document::offered, this, [&](const Offer& made) { offer = made; });
        for (const auto& [key, generation] : {std::pair{Qt::Key_Space, 1}, std::pair{Qt::Key_Backspace, 0}}) {
            window.press(key);
            QTRY_VERIFY(window.workspace().current().controller().isIdle());
            QCOMPARE(window.document().world().generation, Generation{generation});
        }
        QVERIFY(!offer);
        window.press(Qt::Key_Backspace);
        offer.value().accept();
        window.enter("Generations back", 2);
        QVERIFY(window.comesToSay("Found: predecessor"));
        QVERIFY(window.isOneStep([&] { window.push("Accept"); }));
        QCOMPARE(advanced({window.board()}, 2).board, target);
    }

    void escapeStopsAndThenCloses() {
        SolverWindow window;
        window.startHardSearch();
        window.workspace().current().controller().play();
        window.workspace().current().view().setFocus();
        window.press(Qt::Key_Escape);
        QVERIFY(window.status().contains("Searching"));
        window.press(Qt::CTRL | Qt::Key_R);
        QTRY_VERIFY(window.workspace().current().controller().isIdle());
        window.press(Qt::Key_Escape);
        QCOMPARE(window.status(), "Unknown: the search was stopped.");
        window.press(Qt::Key_Escape);
        QVERIFY(!window.bar().isVisible());
        window.trigger("solver.periodic");
        QCOMPARE(window.control<QSpinBox>("Period").value(), 19);
        QVERIFY(window.status().startsWith("Searching"));
    }

    void aResultWaitsAtItsGenerationAndOutlastsAnotherSetting() {
        SolverWindow window{boardOf("OO")};
        window.trigger("solver.complete");
        QVERIFY(window.comesToSay("Found"));
        window.push("Another");
        QVERIFY(window.comesToSay("Result 2 of 2"));
        window.enter("Margin", 4);
        window.enter("Margin", 3);
        QVERIFY(window.status().contains("Result 2 of 2"));
        window.press(Qt::Key_Space);
        QVERIFY(window.comesToSay("This search is about generation 0."));
        QVERIFY(!window.commands().action("solver.accept")->isEnabled());
        window.push("Go Back");
        QTRY_VERIFY(window.commands().action("solver.accept")->isEnabled());
    }

    void aSearchGoesOnBehindAnotherTabAndEndsWithItsOwn() {
        SolverWindow window;
        Tab& searching = window.workspace().current();
        window.startHardSearch();
        window.push("Dead");
        window.workspace().open(Pattern{});
        QVERIFY(!window.bar().isVisible());
        QCOMPARE(window.editor().tool().id, "pencil");
        window.workspace().setCurrent(searching);
        QVERIFY(window.bar().isVisible() && window.status().startsWith("Searching"));
        window.workspace().close(searching);
        QVERIFY(!window.bar().isVisible());
    }

    void anotherFamilyIsRefusedAtOnce() {
        SolverWindow window{boardOf("OO"), {}, worldOf({}, "B2/S/C3").rule};
        window.trigger("solver.complete");
        QVERIFY(window.notice().contains("another family"));
        QVERIFY(!window.bar().isVisible());
    }
};

CHROMALIFE_TEST(SolverEditorTest, QApplication)
#include "SolverEditorTest.moc"
