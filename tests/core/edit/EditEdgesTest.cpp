#include "core/board/Combine.h"
#include "core/edit/Canvas.h"
#include "core/edit/Stamp.h"
#include "core/edit/Wrapping.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

Grid anyJoinedGrid(Random& random, Coordinate smallest) {
    Grid grid{
        static_cast<Edges>(between(random, 1, 5)), between(random, smallest, 24), between(random, smallest, 24), {}};
    grid.height = grid.edges == Edges::Sphere ? grid.width : grid.height;
    if (grid.edges == Edges::Torus) {
        (random.chance(0.5) ? grid.shift.x : grid.shift.y) = between(random, -1, 1);
    } else if (grid.edges == Edges::KleinTwistedTopBottom) {
        grid.shift.x = between(random, 0, 1);
    }
    return grid;
}

} // namespace

/// Edits at the edges of a grid, and labels that go along with cells.
class EditEdgesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCellJustOutsideLandsWhereItsNeighborsSeeIt() {
        QVERIFY(holds(60, [](Random& random) {
            const Grid grid = anyJoinedGrid(random, 2);
            const Rect area = grid.area();
            const Board rim = overlaid(Board::filled({area.left - 1, area.top, area.right + 1, area.bottom}),
                                       Board::filled({area.left, area.top - 1, area.right, area.bottom + 1}));
            without(rim, Board::filled(area)).forEachCell([&](Point place, Color /*white*/) {
                RC_ASSERT(wrapped(boardOf("R", place), grid) == boardOf("R", *grid.cellSeenAt(place)));
                RC_ASSERT(wrapped(Labels{{place, "a"}}, grid).front().place == *grid.cellSeenAt(place));
            });
        }));
    }

    void aPatternAcrossAnEdgeRunsAsOnThePlane() {
        QVERIFY(holds(60, [](Random& random) {
            const Grid grid = anyJoinedGrid(random, 16);
            const Rect area = grid.area();
            const std::array<Point, 4> middles{{{area.left, 0}, {area.right, 0}, {0, area.top}, {0, area.bottom}}};
            const Point middle = middles[random.below(4)];
            const Board cells = randomBoard(random, Rect::spanning(middle, middle).grown(3), 0.4, 3);
            RC_ASSERT(referenceStep({wrapped(cells, grid), {}, grid}).board ==
                      wrapped(referenceStep({cells}).board, grid));
        }));
    }

    void aSelectionCirclesAGridWhole() {
        const Board cells = boardOf("RG/.B");
        for (const Grid& grid : {Grid::torus(5, 0), Grid{Edges::KleinTwistedLeftRight, 5, 8, {}}}) {
            const Canvas start{cells, {Board::filled(cells.bounds())}, {{{1, 1}, "blue"}}, grid};
            Canvas canvas = start;
            for (int step = 0; step < 6 * crossingLimit + 4; ++step) {
                canvas = canvas.moved({1, 0});
                QVERIFY(canvas.board.population() == 3 && canvas.selection.mask.population() == 4);
                QCOMPARE(canvas.board.at(canvas.labels.front().place), blue);
            }
            QCOMPARE(canvas.board, cells);
        }
    }

    void aVastShapeOnASmallTorusEnds() {
        for (const Grid& grid : {Grid::torus(3, 3), Grid::torus(0, 7), Grid::torus(999, 1'000'001)}) {
            QCOMPARE(wrapped(Board::filled(Rect::universe()), grid), Board::filled(grid.area()));
            const Rect row{-coordinateLimit, grid.height + 1, coordinateLimit, grid.height + 1};
            QCOMPARE(wrapped(Board::filled(row), grid), Board::filled({grid.area().left, 1, grid.area().right, 1}));
        }
    }

    void aStampGoesOnAcrossJoinedEdgesIfItFits() {
        const World torus{boardOf("OOOOO", {-2, 0}), {}, Grid::torus(5, 5)};
        const Board stamp = boardOf("R.B", {-1, 0});
        QCOMPARE(pictureOf(stamped(torus, stamp, {2, 0}, PasteMode::Or)), "BOORO");
        QCOMPARE(pictureOf(stamped(torus, stamp, {2, 0}, PasteMode::Copy)), "BOOR");
        QCOMPARE(pictureOf(landedStamp(torus.grid, boardOf("RG...GB", {-3, 0}), {})), "G...G");
    }

    void turningBesideAWallPushesTheCellsInside() {
        const Grid grid = Grid::bounded(11, 11);
        const Board row = boardOf("...OOOOO...", {-5, -5});
        for (const Rect& box : {row.bounds(), Rect{-5, -5, 5, -5}}) {
            const Canvas turned = Canvas{row, {Board::filled(box)}, {}, grid}.turned(Orientation::clockwise());
            QCOMPARE(pictureOf(turned.board), "O/O/O/O/O");
            QVERIFY(grid.area().contains(turned.selection.mask.bounds()));
        }
        const Canvas wide{row, {Board::filled({-5, -5, 5, -5})}, {}, Grid::bounded(11, 10)};
        QVERIFY(wide.turned(Orientation::clockwise()).cellsOffTheBoard() == 0);
        const Board low = boardOf("OOOOO", {-2, 0});
        const Canvas cramped{low, {low}, {}, Grid::bounded(11, 3)};
        QVERIFY(cramped.turned(Orientation::clockwise()).cellsOffTheBoard() == 2);
    }

    void labelsStayOnTheirCells() {
        QVERIFY(holds(40, [](Random& random) {
            const Board cells = boardOf("R.G/.../.B.");
            const Label bystander{{5, 1}, "stays"};
            Canvas canvas{cells,
                          {Board::filled(cells.bounds())},
                          {bystander, {{0, 0}, "R"}, {{1, 2}, "B"}},
                          random.chance(0.5) ? Grid{} : Grid::torus(13, 13)};
            for (int step = 0; step < 12; ++step) {
                canvas = random.chance(0.5) ? canvas.turned(Orientation::all()[random.below(8)])
                                            : canvas.moved({between(random, -6, 6), between(random, -2, 2)});
                RC_ASSERT(canvas.labels.size() == 3U);
                RC_ASSERT(canvas.labels[0] == bystander);
                RC_ASSERT(canvas.board.at(canvas.labels[1].place).rgb() == red.rgb());
                RC_ASSERT(canvas.board.at(canvas.labels[2].place).rgb() == blue.rgb());
            }
            RC_ASSERT(canvas.clearedInside().labels == Labels{bystander});
            RC_ASSERT(canvas.clearedOutside().labels.size() == 2U);
            RC_ASSERT(canvas.duplicated().moved({1, 0}).labels.size() == 5U);
        }));
    }

    void aLabelBetweenCellsIsMirroredExactly() {
        const Label label{{2, 3}, "a", {250'000, 0}};
        const Label flipped = RigidMove{Orientation::flipLeftRight(), {1, 0}}.of(Labels{label}).front();
        QCOMPARE(flipped.x(), -2.25);
        QCOMPARE(flipped.y(), 3.0);
        QVERIFY(flipped.fraction.x >= 0);
    }

    void stampingTwiceDoesNotDoubleALabel() {
        const Stamp stamp{boardOf("O"), {{{1, 0}, "a"}}};
        const Labels once = stampedLabels({}, {}, stamp, {4, 4}, PasteMode::Or);
        QVERIFY(once == (Labels{{{5, 4}, "a"}}));
        QVERIFY(stampedLabels(once, {}, stamp, {4, 4}, PasteMode::Or) == once);
        QVERIFY(stampedLabels({}, {}, stamp, {4, 4}, PasteMode::Erase).empty());
    }
};

CHROMALIFE_TEST(EditEdgesTest, QCoreApplication)
#include "EditEdgesTest.moc"
