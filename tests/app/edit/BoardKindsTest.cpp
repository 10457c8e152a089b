#include "tests/app/support/EditorWindow.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

using namespace chromalife;
using namespace chromalife::test;

/// Editing on boards with walls, with joined edges, and without colors.
class BoardKindsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void strokesShapesStampsAndSelectionsWrap() {
        EditorWindow window{{}, Grid::torus(6, 6)};
        window.click({9, 0});
        QCOMPARE(window.steps(), 0);
        QVERIFY(window.dragIsOneStep({{2, 0}, {4, 0}}));
        QCOMPARE(window.board(), boardOf("RR...R", {-3, 0}));
        window.press(Qt::CTRL | Qt::Key_Z);
        window.press(Qt::Key_U);
        window.drag({{2, 2}, {3, 3}});
        const Board corners = boardOf("R....R/////R....R", {-3, -3});
        QCOMPARE(window.board(), corners);
        window.press(Qt::CTRL | Qt::Key_A);
        QVERIFY(window.keyIsOneStep(Qt::Key_Right));
        QVERIFY(window.keyIsOneStep(Qt::Key_Down));
        QCOMPARE(window.board(), boardOf("RR/RR", {-3, -3}));
        window.press(Qt::Key_Delete);
        window.editor().holdStamp(boardOf("RR/RR"));
        window.mouse(QTest::MouseMove, {-3, -3});
        QVERIFY(window.colorShownAt({2, 2}).red() > 120);
        window.click({-3, -3});
        QCOMPARE(window.board(), corners);
    }

    void aTurnThatCannotFitAsks() {
        const Board row = boardOf("OOOOO", {-2, 0});
        EditorWindow window{row, Grid::bounded(11, 3)};
        window.press(Qt::CTRL | Qt::Key_A);
        DialogScript dialogs;
        dialogs.then([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        window.trigger("select.rotateClockwise");
        QCOMPARE(window.board(), row);
        dialogs.click("Lose Them", ": 2");
        window.trigger("select.rotateClockwise");
        QCOMPARE(pictureOf(window.board()), "O/O/O");
    }

    void aWholeTorusLivesOnWhereItIsPasted() {
        const Grid grid = Grid::torus(8, 8);
        const Board stripes = boardOf("OOOOOOOO//OOOOOOOO//OOOOOOOO//OOOOOOOO", {-4, -4});
        for (const bool selectsAll : {false, true}) {
            EditorWindow window{stripes, grid};
            if (selectsAll) {
                window.trigger("select.all");
            }
            window.trigger("edit.copy");
            DialogScript dialogs;
            for (const Board& target : {Board{}, boardOf("O")}) {
                window.workspace().open(Pattern{World{target}});
                dialogs.then([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
                window.trigger("edit.paste");
                const World pasted = window.document().world().withBoard(window.view().boardWithStamp());
                QCOMPARE(pasted.grid, grid);
                QVERIFY(pasted.board.population() == 32);
                QCOMPARE(referenceStep(pasted).board, pasted.board);
                window.editor().dropStamp();
            }
        }
    }

    void aPartOfABoardIsCopiedWithoutItsGrid() {
        EditorWindow window{boardOf("RG"), Grid::torus(8, 8)};
        window.document().select({}, {boardOf("OO")});
        window.trigger("edit.copy");
        QVERIFY(!QGuiApplication::clipboard()->text().contains(":T"));
    }

    void aBoardWithoutColorsIsPaintedInWhite() {
        EditorWindow window;
        Tab& colored = window.workspace().current();
        Tab& plain = window.workspace().open(Pattern{World{boardOf("OO"), {}, Grid::bounded(11, 11)}});
        QCoreApplication::processEvents();
        window.click({0, 0});
        window.drag({{2, 0}, {1, 0}});
        QCOMPARE(window.board(), boardOf(".OO"));
        window.editor().set(&EditorOptions::brushSize, 2);
        window.editor().set(&EditorOptions::brushSize, 1);
        window.workspace().setCurrent(colored);
        QCOMPARE(window.editor().options().color, red);
        window.workspace().setCurrent(plain);
        QCOMPARE(window.editor().options().color, Color::white());
        QCOMPARE(EditorState{}.options().color, red);
        window.editor().chooseColor(blue);
        window.click({1, 0});
        QCOMPARE(window.board(), boardOf(".BO"));
    }

    void theViewCanBeRestored() {
        EditorWindow window;
        Viewpoint& viewpoint = window.view().viewpoint();
        const View view{{Coordinate{1} << 60, 0.25}, {-7, 0.5}, 0.125};
        viewpoint.restore(view);
        window.resize(window.size() + QSize{50, 50});
        QCoreApplication::processEvents();
        QVERIFY(viewpoint.view() == view);
        viewpoint.restore({{std::numeric_limits<Coordinate>::min(), qQNaN()}, {0, 1e300}, qQNaN()});
        QVERIFY(viewpoint.view() == (View{{-coordinateLimit, 0}, {coordinateLimit, 0}, 0.125}));
    }
};

CHROMALIFE_TEST(BoardKindsTest, QApplication)
#include "BoardKindsTest.moc"
