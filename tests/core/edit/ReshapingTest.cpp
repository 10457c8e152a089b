#include "core/board/Combine.h"
#include "core/edit/Canvas.h"
#include "core/edit/Stamp.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

class ReshapingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scalingKeepsStatesColorsAndLabels() {
        const Stamp large = *Stamp{statesOf("A./.C", {5, 5}), {{{6, 6}, "c"}}}.reshaped(enlarging(2));
        QCOMPARE(large.cells, statesOf("AA/AA/..CC/..CC"));
        QCOMPARE(large.labels[0].place, (Point{3, 3}));
        QCOMPARE(*shrinking(2).cells(boardOf("RR.G/....")), boardOf("R"));
    }

    void shrinkingUndoesEnlarging() {
        QVERIFY(holds(30, [](Random& random) {
            const Rect box =
                Rect::ofSize({between(random, -99, 99), -3}, between(random, 1, 20), between(random, 1, 9));
            const Canvas start{randomBoard(random, box.grown(3), 0.4), {Board::filled(box)}};
            const auto factor = static_cast<int>(between(random, 2, 9));
            const Canvas large = *start.reshaped(enlarging(factor));
            RC_ASSERT(large.region().bounds().width() == factor * box.width());
            RC_ASSERT(large.reshaped(shrinking(factor))->board == start.board);
        }));
    }

    void tooManyCellsAreRefusedButALargeEmptySelectionIsNot() {
        const Board wide = Board::filled({0, 0, 999'999, 999'999});
        QVERIFY(!enlarging(2).cells(inOneColor(wide, red)));
        QVERIFY(!enlarging(32).cells(boardOf("O").with({coordinateLimit, 0}, red)));
        QVERIFY((Canvas{boardOf("R"), {wide}}.reshaped(enlarging(3))->board.population()) == 9);
    }

    void onHexagonsEveryTurnAndFlipRunsAlike() {
        const Rule rule = ruleOf("B2/S34H");
        QVERIFY(isHexagonal(rule) && isHexagonal(ruleOf("R2,C0,S3-5,B4,NH")) && !isHexagonal({}));
        QVERIFY(!isHexagonal(ruleOf("WireWorld")));
        Random random{Seed{1}};
        const Board cells = randomBoard(random, {0, 0, 9, 9}, 0.4, 3);
        for (const Orientation way : {Orientation::clockwise(), Orientation::counterclockwise(),
                                      Orientation::flipLeftRight(), Orientation::flipTopBottom()}) {
            const Reshaping turn = turningHexagons(way);
            QCOMPARE(referenceStep({*turn.cells(cells), rule}).board, *turn.cells(referenceStep({cells, rule}).board));
        }
        Canvas canvas{cells, {Board::filled(cells.bounds())}};
        for (int turn = 1; turn <= 6; ++turn) {
            canvas = *canvas.reshaped(turningHexagons(Orientation::clockwise()));
            QCOMPARE(canvas.board == cells, turn == 6);
        }
        QCOMPARE(turningHexagons(Orientation::clockwise()).place({1, 0}), (Point{1, 1}));
        QCOMPARE(turningHexagons(Orientation::counterclockwise()).place({1, 1}), (Point{1, 0}));
    }
};

CHROMALIFE_TEST(ReshapingTest, QCoreApplication)
#include "ReshapingTest.moc"
