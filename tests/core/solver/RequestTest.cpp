#include "core/solver/Request.h"
#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "core/solver/Search.h"
#include "tests/support/Boards.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace chromalife;
using namespace chromalife::solver;
using namespace chromalife::test;

class RequestTest : public QObject {
    Q_OBJECT

    static Board patternFor(const Request& request) { return find(problemOf(request)).value().pattern; }

private Q_SLOTS:
    void aCompletionKeepsClearOfOtherCells() {
        // Alone, the drawing would become a block, which the one to its right would destroy.
        const World world{boardOf("O.../O..OO/...OO")};
        const Request request = usualRequest(Goal::Completion, world, Board::filled({0, 0, 0, 1}), {});
        const Board pattern = patternFor(request);
        const Board board = boardWith(request, pattern);
        QCOMPARE(within(board, world.board), world.board);
        QCOMPARE(advanced({board}, 1).board, board);
        QVERIFY(!isDisturbed(request, pattern));
        QVERIFY(isDisturbed(request, boardOf("OO/OO")));
    }

    void otherCellsCountAcrossTheSeamOfATorus() {
        const World world{overlaid(boardOf("O", {-10, 0}), boardOf("OO/OO", {6, 0})), {}, Grid::torus(20, 20)};
        const Problem problem = problemOf(usualRequest(Goal::Completion, world, boardOf("O", {-10, 0}), {}));
        QVERIFY(problem.avoided.contains({9, 0}));
        QVERIFY(!problem.avoided.contains({-9, 0}));
    }

    void aSpaceshipReplacesOnlySelectedCells() {
        const World world{Board::filled({-6, -6, 6, 6})};
        const Request beside = usualRequest(Goal::Periodic, world, {}, {});
        QVERIFY(!beside.box.intersects(world.board.bounds().grown(2)));
        QCOMPARE(boardWith(beside, patternFor(beside)).population(), world.board.population() + 5);
        const Request over = usualRequest(Goal::Periodic, world, world.board, {});
        QCOMPARE(boardWith(over, patternFor(over)).population(), 5);
    }

    void aSelectionAcrossTheSeamGetsTheSmallBox() {
        const Board selection = overlaid(Board::filled({47, 0, 49, 5}), Board::filled({-50, 0, -48, 5}));
        const Request request = usualRequest(Goal::Periodic, {selection, {}, Grid::torus(100, 100)}, selection, {});
        QVERIFY(request.box == (Rect{47, 0, 52, 5}));
        QCOMPARE(boardWith(request, patternFor(request)).population(), 5);
    }

    void trailsStayUnderAPredecessor() {
        const World world = worldOf(statesOf("AAA.......B"), "LifeHistory");
        const Request request = usualRequest(Goal::Predecessor, world, {}, {});
        QCOMPARE(boardWith(request, patternFor(request)).cellAt({10, 0}), world.board.cellAt({10, 0}));
    }

    void paintCountsFromTheBoardsGenerationAndOnlyWithinTheSearch() {
        Request request = usualRequest(Goal::Predecessor, {boardOf("OOO")}, {}, {});
        request.painted[-1] = {{{1, 1}, Constraint::Alive}, {{40, 0}, Constraint::Alive}};
        request.painted[-3] = {{{1, 1}, Constraint::Dead}};
        request.generations = 2;
        const Problem problem = problemOf(request);
        QCOMPARE(problem.placesAliveAt(1), (std::vector{Point{1, 1}}));
        QCOMPARE(problem.constraintAt(0, {1, 1}), Constraint::Free);
    }

    void cellsDrawnWithinTheBoxJoinTheDrawing() {
        const Request request = usualRequest(Goal::Completion, {boardOf("O")}, boardOf("O"), {});
        QCOMPARE(replacedCells(withWorld(request, {boardOf("O.O......O")})), boardOf("O.O"));
    }

    void wideningEndsAtTheEdgesOfTheGrid() {
        const Request request = usualRequest(Goal::Completion, {boardOf("O"), {}, Grid::bounded(10, 10)}, {}, {});
        QCOMPARE(widened(request).value().margin, 5);
        QVERIFY(!widened(*widened(request)));
    }
};

CHROMALIFE_TEST(RequestTest, QCoreApplication)
#include "RequestTest.moc"
