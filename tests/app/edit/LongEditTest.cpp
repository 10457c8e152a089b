#include "app/document/SimulationController.h"
#include "app/ui/jobs/Progress.h"
#include "core/board/BoardBuilder.h"
#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "core/edit/Canvas.h"
#include "core/formats/Formats.h"
#include "tests/app/support/EditorWindow.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QSemaphore>

#include <set>

using namespace chromalife;
using namespace chromalife::test;

namespace {

/// Few cells, but on too many tiles for an edit to be tried on the GUI thread. It is a still life without symmetry.
Board scatteredBlocks() {
    BoardBuilder builder;
    for (Coordinate index = 0; index < 500; ++index) {
        const Point corner{index % 23 * 64, index / 23 * 64};
        builder.setRun(corner, 2, green);
        builder.setRun(corner + Point{0, 1}, 2, blue);
    }
    return builder.build();
}

class SlowWindow : public EditorWindow {
public:
    explicit SlowWindow(const Board& cells = scatteredBlocks()) : EditorWindow(cells) {}

    /// The next work that leaves the GUI thread lasts until `meanwhile` has run in the event loop.
    void duringNextWork(const std::function<void()>& meanwhile) {
        m_meanwhile = meanwhile;
        document().setWaiter([this](const QString& label, const Document::Work& work, const auto& beforeEvents) {
            const std::function<void()> once = std::exchange(m_meanwhile, nullptr);
            QSemaphore gate{once ? 0 : 1};
            if (once) {
                QTimer::singleShot(0, this, [&] {
                    once();
                    gate.release();
                });
            }
            const auto delayed = [&](const Job& job) {
                gate.acquire();
                work(job);
            };
            return waitWithProgress(this, label, delayed, beforeEvents);
        });
    }

    bool hasWaited() const { return !m_meanwhile; }
    QWidget* panel() { return findChild<QWidget*>("progress"); }

    void cancelByKey() {
        QTRY_VERIFY(panel());
        press(Qt::Key_Escape);
    }

private:
    std::function<void()> m_meanwhile;
};

Canvas allSelected(const Board& cells) {
    return {cells, {Board::filled(cells.bounds())}};
}

} // namespace

class LongEditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void smallEditsStayOnTheGuiThread() {
        SlowWindow window{boardOf(gliderPicture)};
        window.duringNextWork([] {});
        window.drag({{-9, -9}, {-3, -5}});
        for (const QKeyCombination key : QList<QKeyCombination>{Qt::CTRL | Qt::Key_A, Qt::Key_Right, Qt::Key_X,
                                                                Qt::CTRL | Qt::Key_5, Qt::Key_Delete}) {
            window.press(key);
        }
        QVERIFY(window.steps() >= 5);
        QVERIFY(!window.hasWaited());
    }

    void aLargeEditOfASmallBoardLeavesTheGuiThread() {
        SlowWindow window{Board{}};
        const Rect area{0, 0, 2047, 2047};
        window.document().select("Select", {Board::filled(area)});
        window.editor().set(&EditorOptions::fillPercent, 1);
        window.duringNextWork([] {});
        window.trigger("edit.randomFill");
        QVERIFY(window.hasWaited());
        QCOMPARE(window.board().bounds(), area);
    }

    void keysDuringAnEditFollowItInOrder() {
        SlowWindow window;
        window.trigger("select.all");
        window.duringNextWork([&] {
            for (const QKeyCombination key : QList<QKeyCombination>{
                     Qt::Key_Right, Qt::Key_X, Qt::Key_Up, Qt::CTRL | Qt::Key_Z, Qt::Key_Down, Qt::Key_Right}) {
                window.press(key);
                // Keys count alike before and after the panel comes up.
                QTRY_VERIFY(window.panel());
            }
            QCOMPARE(window.board(), scatteredBlocks());
        });
        window.press(Qt::Key_Right);
        // It must wait behind those that are held.
        window.press(Qt::Key_Y);
        const Canvas expected = allSelected(scatteredBlocks())
                                    .moved({2, 0})
                                    .turned(Orientation::flipLeftRight())
                                    .moved({1, 1})
                                    .turned(Orientation::flipTopBottom());
        QTRY_COMPARE(window.steps(), 7);
        QCOMPARE(window.board(), expected.board);
        QCOMPARE(window.document().undoStack().undoText(), QString{"Flip"});
        QVERIFY(!window.panel());
    }

    void aKeyThatIsKeptDownBuildsNoBacklog() {
        SlowWindow window;
        window.trigger("select.all");
        window.duringNextWork([&] {
            for (int repeat = 0; repeat < 20; ++repeat) {
                QKeyEvent event{QEvent::KeyPress, Qt::Key_Right, {}, {}, true};
                QApplication::sendEvent(window.windowHandle(), &event);
            }
            window.press(Qt::Key_Down);
        });
        window.press(Qt::Key_Right);
        QTRY_COMPARE(window.board().bounds().top, 1);
        QCOMPARE(window.board(), translated(scatteredBlocks(), {2, 1}));
    }

    void clicksDuringAStrokeFollowIt() {
        SlowWindow window;
        window.duringNextWork([&] {
            window.mouse(QTest::MouseRelease, {-5, -5});
            window.drag({{-9, 3}, {-7, 3}});
            window.click({-8, 3}, {}, Qt::RightButton);
        });
        window.mouse(QTest::MousePress, {-5, -5});
        QTRY_COMPARE(window.steps(), 3);
        QCOMPARE(without(window.board(), scatteredBlocks()), boardOf("R.R", {-9, 3}).with({-5, -5}, red));
    }

    void aStrokeDuringAnEditKeepsItsShape() {
        SlowWindow window;
        window.duringNextWork([&] { window.drag({{-9, -9}, {-7, -9}, {-7, -7}, {-9, -7}}); });
        window.trigger("select.all");
        QTRY_COMPARE(window.steps(), 2);
        QCOMPARE(without(window.board(), scatteredBlocks()), boardOf("RRR/..R/RRR", {-9, -9}));
    }

    void aSlowDragSkipsTheMovesMadeMeanwhile() {
        SlowWindow window;
        window.trigger("select.all");
        window.editor().chooseTool("selectRectangle");
        window.mouse(QTest::MousePress, {0, 0});
        window.duringNextWork([&] {
            for (Coordinate x = 2; x <= 12; ++x) {
                window.mouse(QTest::MouseMove, {x, 0});
            }
            window.mouse(QTest::MouseRelease, {12, 0});
        });
        std::set<Coordinate> shown;
        connect(&window.document().model(), &BoardModel::changed, &window,
                [&] { shown.insert(window.document().model().displayed().bounds().left); });
        window.mouse(QTest::MouseMove, {1, 0});
        QTRY_COMPARE(window.steps(), 2);
        QCOMPARE(shown, (std::set<Coordinate>{1, 12}));
    }

    void aClickIsDroppedIfItWouldHitSomethingElse_data() {
        QTest::addColumn<QKeyCombination>("key");
        QTest::newRow("another tab") << (Qt::CTRL | Qt::Key_Tab);
        QTest::newRow("another zoom") << QKeyCombination{Qt::Key_BracketLeft};
    }

    void aClickIsDroppedIfItWouldHitSomethingElse() {
        QFETCH(const QKeyCombination, key);
        SlowWindow window;
        const auto view = [&] { return std::pair{&window.view(), window.view().viewpoint().zoom()}; };
        const auto before = view();
        const Document& edited = window.document();
        window.duringNextWork([&] {
            window.press(key);
            window.click({-5, -5});
            window.press(Qt::Key_Delete);
        });
        window.trigger("select.all");
        QTRY_VERIFY(view() != before);
        QTest::qWait(30);
        QVERIFY(!edited.isModified());
        QVERIFY(!window.document().isModified());
    }

    void keysFollowAClickIntoATextField() {
        SlowWindow window;
        auto* field = new QLineEdit(&window);
        field->setGeometry(300, 200, 100, 30);
        field->show();
        window.duringNextWork([&] {
            QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, field->geometry().center());
            window.press(Qt::Key_X);
        });
        window.trigger("select.all");
        QTRY_COMPARE(field->text(), QString{"x"});
        QCOMPARE(window.board(), scatteredBlocks());
    }

    void keysAreDroppedOnceAnotherWindowIsActive() {
        SlowWindow window;
        QWidget other;
        window.duringNextWork([&] {
            // Only the arrow would still work there, and then on the wrong selection.
            window.press(Qt::CTRL | Qt::Key_K);
            window.press(Qt::Key_Right);
            other.show();
            other.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&other));
        });
        window.trigger("select.all");
        QTest::qWait(30);
        QCOMPARE(window.board(), scatteredBlocks());
    }

    void aCommandFromAGlobalMenuWaitsItsTurn() {
        SlowWindow window;
        const std::size_t tabs = window.workspace().tabs().size();
        window.duringNextWork([&] {
            window.trigger("file.close");
            QCOMPARE(window.workspace().tabs().size(), tabs);
        });
        window.trigger("select.all");
        QTRY_COMPARE(window.workspace().tabs().size(), tabs - 1);
    }

    void anEditEndsIfItsTabIsLeft() {
        SlowWindow window;
        window.trigger("select.all");
        window.duringNextWork([&] { window.workspace().open(Pattern{World{boardOf(gliderPicture)}}); });
        window.trigger("edit.randomize");
        QCOMPARE(window.board(), boardOf(gliderPicture));
    }

    void aFillIsDoneThoughTheWindowIsHiddenMeanwhile() {
        SlowWindow window;
        window.editor().chooseTool("fill");
        window.duringNextWork([&] {
            window.mouse(QTest::MouseRelease, {0, 0});
            QHideEvent minimized;
            QApplication::sendEvent(&window.view(), &minimized);
        });
        window.mouse(QTest::MousePress, {0, 0});
        QTRY_COMPARE(window.board(), overlaid(scatteredBlocks(), boardOf("RR/RR")));
    }

    void thePanelCountsAllWaitsOfACommand() {
        SlowWindow window;
        window.duringNextWork([&] { QTRY_VERIFY(window.panel()); });
        QVERIFY(window.document().computed("First", [] { return 1; }));
        window.duringNextWork([&] { QVERIFY(window.panel()); });
        QVERIFY(window.document().computed("Second", [] { return 2; }));
        QTest::qWait(10);
        window.duringNextWork([&] { QVERIFY(!window.panel()); });
        QVERIFY(window.document().computed("Another", [] { return 3; }));
    }

    void escapeCancelsTheEditAndWhatWasTypedAhead() {
        SlowWindow window;
        window.trigger("select.all");
        window.duringNextWork([&] {
            window.press(Qt::Key_Delete);
            window.cancelByKey();
        });
        window.press(Qt::Key_X);
        QVERIFY(!window.panel());
        QVERIFY(!window.document().isInGesture());
        window.press(Qt::Key_Down);
        QTRY_COMPARE(window.steps(), 2);
        QCOMPARE(window.board(), translated(scatteredBlocks(), {0, 1}));
    }

    void anEarlyEscapeCancelsUnlessItIsForALaterKey() {
        for (const bool isForLaterKey : {false, true}) {
            SlowWindow window;
            window.trigger("select.all");
            window.duringNextWork([&] {
                if (isForLaterKey) {
                    window.press(Qt::Key_L);
                }
                window.press(Qt::Key_Escape);
                QTRY_VERIFY(window.panel());
            });
            window.trigger("select.delete");
            QCOMPARE(window.board().isEmpty(), isForLaterKey);
        }
    }

    void theButtonCancelsAGestureWhoseMouseButtonWasReleased() {
        SlowWindow window;
        window.editor().chooseTool("fill");
        window.duringNextWork([&] {
            window.mouse(QTest::MouseRelease, {0, 0});
            QTRY_VERIFY(window.panel());
            const auto* button = window.panel()->findChild<QPushButton*>();
            QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                              button->mapTo(&window, button->rect().center()));
        });
        window.mouse(QTest::MousePress, {0, 0});
        QVERIFY(!window.view().driver().isInGesture());
        window.click({1, 1});
        QTRY_COMPARE(window.steps(), 1);
        QCOMPARE(window.board(), overlaid(scatteredBlocks(), boardOf("RR/RR")));
    }

    void aCanceledCutKeepsTheCellsAndTheClipboard() {
        SlowWindow window;
        QGuiApplication::clipboard()->setText("before");
        window.trigger("select.all");
        window.duringNextWork([&] { window.cancelByKey(); });
        window.trigger("edit.cut");
        QCOMPARE(window.board(), scatteredBlocks());
        QCOMPARE(QGuiApplication::clipboard()->text(), QString{"before"});
        window.trigger("edit.cut");
        QVERIFY(window.board().isEmpty());
        QCOMPARE(readPattern(QGuiApplication::clipboard()->text().toStdString())->pattern.world.board,
                 scatteredBlocks());
        window.trigger("edit.pasteInPlace");
        QCOMPARE(window.board(), scatteredBlocks());
    }

    void aToolThatIsCanceledWhileItWorksChangesNothing() {
        SlowWindow window;
        window.duringNextWork([&] { window.editor().chooseTool("line"); });
        window.click({-5, -5});
        QVERIFY(window.hasWaited());
        QCOMPARE(window.document().model().displayed(), scatteredBlocks());
        QVERIFY(!window.document().isInGesture());
    }

    void anObjectIsTracedOnceForAClick() {
        SlowWindow window;
        window.editor().chooseTool("selectObject");
        window.mouse(QTest::MousePress, {0, 0});
        int waits = 0;
        window.document().setWaiter([&](const QString& /*label*/, const Document::Work& work, const auto& /*before*/) {
            work({});
            return ++waits > 0;
        });
        window.mouse(QTest::MouseRelease, {0, 0});
        QTRY_COMPARE(window.selected(), Board::filled({0, 0, 1, 1}));
        // One joins it to the selection, and one makes the undo step.
        QCOMPARE(waits, 2);
    }

    void aRunWaitsForAnEditAndGoesOn() {
        SlowWindow window;
        window.trigger("select.all");
        window.workspace().current().controller().play();
        QTRY_VERIFY(window.document().world().generation > Generation{});
        const Generation before = window.document().world().generation;
        window.duringNextWork([] { QTest::qWait(250); });
        window.trigger("select.delete");
        QCOMPARE(window.document().timeline().lastEdit()->generation, before);
        QTRY_VERIFY(window.document().world().generation > before);
        QVERIFY(window.board().isEmpty());
    }

    void closingWaitsForTheEditAndThenAsksToSaveIt() {
        SlowWindow window;
        window.trigger("select.all");
        window.duringNextWork([&] {
            QVERIFY(!window.close());
            window.press(Qt::Key_Down);
        });
        bool wasAsked = false;
        DialogScript script;
        script.then([&](QDialog& question) {
            wasAsked = true;
            QTest::qWait(20);
            question.reject();
        });
        window.trigger("select.flipX");
        QTRY_VERIFY(wasAsked);
        QVERIFY(window.isVisible());
        // The key was typed before the question came up, and is dropped.
        QTest::qWait(20);
        QCOMPARE(window.board(), allSelected(scatteredBlocks()).turned(Orientation::flipLeftRight()).board);
    }

    void aTabClosesOnlyAfterItsEdit() {
        SlowWindow window;
        const std::size_t tabs = window.workspace().tabs().size();
        window.duringNextWork([&] {
            window.press(Qt::CTRL | Qt::Key_W);
            QCOMPARE(window.workspace().tabs().size(), tabs);
        });
        window.trigger("select.all");
        QTRY_COMPARE(window.workspace().tabs().size(), tabs - 1);
    }

    void anEditOfABoardThatHasChangedIsNotMade() {
        SlowWindow window;
        window.trigger("select.all");
        const Board other = boardOf(gliderPicture);
        window.duringNextWork([&] { window.document().edit("Other", other); });
        window.trigger("select.flipX");
        QCOMPARE(window.board(), other);
        QVERIFY(window.notice().contains("Flip"));
    }

    void aLackOfMemoryChangesNothingAndIsReported() {
        SlowWindow window{boardOf(gliderPicture)};
        window.document().showDraft({});
        QVERIFY(!window.document().computed("Edit", []() -> Board { throw std::bad_alloc{}; }));
        QVERIFY(window.notice().contains("memory"));
        QCOMPARE(window.document().model().displayed(), boardOf(gliderPicture));
    }
};

CHROMALIFE_TEST(LongEditTest, QApplication)
#include "LongEditTest.moc"
