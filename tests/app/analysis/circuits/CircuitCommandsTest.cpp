#include "app/analysis/circuits/FindBar.h"
#include "app/canvas/EditorState.h"
#include "core/analysis/circuits/Streams.h"
#include "core/analysis/circuits/TimeShift.h"
#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "tests/app/support/EditorWindow.h"
#include "tests/support/Known.h"
#include "tests/support/TestRegistry.h"

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

using namespace chromalife;
using namespace chromalife::test;

namespace {

class CircuitWindow : public EditorWindow {
public:
    explicit CircuitWindow(const Board& cells) : EditorWindow(cells) {
        connect(&document(), &Document::offered, this, [this](const Offer& made) { offer = made; });
    }

    void select(const Rect& area) { document().select("Select", {Board::filled(area)}); }

    /// All that the labels over the board say.
    QString shownText() {
        QString text;
        for (const QLabel* label : view().findChildren<QLabel*>()) {
            text += label->isVisible() ? label->text() : QString{};
        }
        return text;
    }

    void runWith(const QString& id, const QList<int>& numbers) {
        DialogScript script;
        script.then([numbers](QDialog& dialog) {
            const QList<QSpinBox*> boxes = dialog.findChildren<QSpinBox*>();
            for (qsizetype index = 0; index < numbers.size(); ++index) {
                boxes.at(index)->setValue(numbers[index]);
            }
            dialog.accept();
        });
        trigger(id);
    }

    void clickButton(const QString& text) {
        const QList<QPushButton*> buttons = view().findChildren<QPushButton*>();
        (*std::ranges::find(buttons, text, &QPushButton::text))->click();
    }

    Offer offer;
};

Board gliderAt(Point corner) {
    return boardOf(gliderPicture, corner);
}

} // namespace

class CircuitCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rewindingIsOneStepAndStopsAtAnObstacle() {
        const Board block = boardOf("OO/OO");
        CircuitWindow window{overlaid(block, gliderAt({10, 10}))};
        window.select({10, 10, 12, 12});
        QVERIFY(window.isOneStep([&] { window.runWith("select.advance", {40}); }));
        const Board advancedBy40 = overlaid(block, gliderAt({20, 20}));
        QCOMPARE(window.board(), advancedBy40);

        window.runWith("select.rewind", {200});
        QCOMPARE(window.board(), advancedBy40);
        QVERIFY(window.isOneStep(window.offer.accept));
        const Steps most = window.offer.button.section(' ', -1).toInt();
        QVERIFY(most > 40);
        QCOMPARE(advanced(window.document().world(), most).board, advancedBy40);
    }

    void thePreviousPhaseStopsAtAnObstacle() {
        const Board board = overlaid(boardOf("OO/OO"), gliderAt({10, 10}));
        CircuitWindow window{board};
        window.select({10, 10, 12, 12});
        for (int count = 0; count < 60; ++count) {
            window.press(Qt::CTRL | Qt::Key_Backspace);
        }
        QVERIFY(window.notice().contains("in the way"));
        const int presses = window.steps() - 1;
        QVERIFY(presses > 20 && presses < 40);
        QCOMPARE(advanced(window.document().world(), presses).board, board);
    }

    void movesAndTilesByTypedOffsets() {
        CircuitWindow window{gliderAt({})};
        window.select({0, 0, 2, 2});
        QVERIFY(window.isOneStep([&] { window.runWith("select.moveBy", {5, -7}); }));
        QCOMPARE(window.board(), gliderAt({5, -7}));
        QVERIFY(window.isOneStep([&] { window.runWith("select.tile", {2, 1, 0, -32}); }));
        QCOMPARE(window.board(), overlaid(gliderAt({5, -7}), gliderAt({-2, -15})));
    }

    void lanesShowOnRequest() {
        CircuitWindow window{overlaid(gliderAt({}), gliderAt({3, 10}))};
        window.mouse(QTest::MouseMove, {1, 2});
        QVERIFY(!window.shownText().contains("lane"));
        window.press(Qt::SHIFT | Qt::Key_L);
        QVERIFY(window.shownText().contains("Heading southeast, lane 0, timing -5, even parity"));
        window.select({0, 0, 12, 12});
        QVERIFY(window.shownText().contains("half-diagonals: 7\nDelay of the second: -26"));
    }

    void aHeldPartSnapsMirrorsAndWarns() {
        const Board stream = tiled(World{gliderAt({-15, -15})}, 3, {{}, -42}).cells;
        CircuitWindow window{stream};
        window.editor().holdStamp(known("Snark").board);
        window.mouse(QTest::MouseMove, {8, 4});
        QTRY_VERIFY(window.shownText().contains("its spacing is 42, and the part needs 43"));
        const bool turnsNortheast = window.shownText().contains("northeast");
        window.press(Qt::Key_X);
        QVERIFY(window.shownText().contains(turnsNortheast ? "southwest" : "northeast"));

        window.click({8, 4}, Qt::AltModifier);
        QCOMPARE(window.board(), overlaid(stream, translated(window.editor().stamp(), {8, 4})));
        window.press(Qt::CTRL | Qt::Key_Z);
        window.editor().holdStamp(inOneColor(known("Eater 1").board, green));
        window.mouse(QTest::MouseMove, {8, 4});
        QTRY_VERIFY(window.shownText().contains("Repeat time"));
        QTRY_VERIFY(window.shownText().contains("Input: Glider, heading southeast"));
        QVERIFY(window.isOneStep([&] { window.click({8, 4}); }));
        const Board eater = without(window.board(), stream);
        QCOMPARE(eater.color(), green);
        QCOMPARE(inOneColor(advanced(window.document().world(), 400).board), inOneColor(eater));
    }

    void measuresAGunAndAPart() {
        CircuitWindow window{known("Gosper glider gun").board};
        window.trigger("workbench.measure");
        QVERIFY(window.notice().startsWith("Glider, period 30. Heading southeast"));
        window.document().edit("Snark", known("Snark").board);
        window.trigger("workbench.measure");
        QVERIFY(window.offer.text.contains("Repeat time: 43"));
        window.offer.accept();
        QVERIFY(window.editor().hasStamp());
    }

    void findsAndReplaces() {
        const Board block = boardOf("OO/OO", {-10, 0});
        CircuitWindow window{overlaid(block, overlaid(boardOf("OOO"), boardOf("O/O/O", {10, 10})))};
        window.select({0, 0, 2, 0});
        window.press(Qt::CTRL | Qt::Key_H);
        QTRY_VERIFY(window.shownText().contains("Found: 2"));
        window.trigger("workbench.findPrevious");
        QVERIFY(window.shownText().contains("2 of 2"));
        window.editor().holdStamp(boardOf(".O./O.O/.O."));
        QVERIFY(window.isOneStep([&] { window.clickButton("Replace All"); }));
        QCOMPARE(window.board(),
                 overlaid(block, overlaid(boardOf(".O./O.O/.O.", {0, -1}), boardOf(".O./O.O/.O.", {9, 10}))));
        QTRY_VERIFY(window.shownText().contains("Found: 0"));
        window.workspace().open(Pattern{});
        QVERIFY(!window.findChild<FindBar*>());
    }

    void theFindBarLiesClearOfNoticesUntilEscape() {
        CircuitWindow window{boardOf("OOO")};
        window.select({0, 0, 2, 0});
        window.press(Qt::CTRL | Qt::Key_H);
        Q_EMIT window.document().notice("A notice");
        const auto onScreen = [](const QWidget* widget) {
            return QRect{widget->mapToGlobal(QPoint{}), widget->size()};
        };
        QVERIFY(!onScreen(window.findChild<FindBar*>()).intersects(onScreen(window.findChild<QWidget*>("notice"))));
        Banner ofScript{*window.view().parentWidget(), Qt::BottomEdge};
        ofScript.showText("A message");
        QVERIFY(!onScreen(window.findChild<FindBar*>()).intersects(onScreen(&ofScript)));
        window.editor().holdStamp(boardOf("OO/OO"));
        window.press(Qt::Key_Escape);
        QVERIFY(window.findChild<FindBar*>());
        window.press(Qt::Key_Escape);
        QVERIFY(!window.findChild<FindBar*>());
    }
};

CHROMALIFE_TEST(CircuitCommandsTest, QApplication)
#include "CircuitCommandsTest.moc"
