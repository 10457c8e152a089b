#include "core/board/BoardBuilder.h"
#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

Board someBoard(Random& random) {
    const Rect area = Rect::ofSize({between(random, -140, 70), between(random, -140, 70)}, between(random, 1, 140),
                                   between(random, 1, 140));
    return randomBoard(random, area, random.fraction() / 2, static_cast<int>(random.below(3)));
}

Board movedCellByCell(const Board& board, const std::function<Point(Point)>& move) {
    BoardBuilder builder;
    board.forEachCell([&](Point cell, Color color) { builder.set(move(cell), color); });
    return builder.build();
}

Board combinedCellByCell(const Board& base, const Board& top, const std::function<Color(Color, Color)>& mix) {
    BoardBuilder builder;
    const auto visit = [&](Point cell, Color /*own*/) { builder.set(cell, mix(base.at(cell), top.at(cell))); };
    base.forEachCell(visit);
    top.forEachCell(visit);
    return builder.build();
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changingACellLeavesTheOriginalAlone() {
        const Board before = boardOf("RG/.B", {-1, -1});
        const Board after = before.with({-1, -1}, Color::dead()).with({1, 0}, red);
        QCOMPARE(pictureOf(before), "RG/.B");
        QCOMPARE(pictureOf(after), "G./BR");
        QCOMPARE(after.bounds(), (Rect{0, -1, 1, 0}));
    }

    void equalityIgnoresHowABoardWasMade() {
        const Board glider = boardOf(gliderPicture);
        const Point far{coordinateLimit, -coordinateLimit};
        QCOMPARE(glider.with(far, red).at(far), red);
        QCOMPARE(glider.with(far, red).with(far, Color::dead()), glider);
        QCOMPARE(glider.with({1, 0}, red).with({1, 0}, Color::white()), glider);
        QVERIFY(glider.with({1, 0}, red) != glider);
    }

    void theWholeUniverseIsSmallAndCountedExactly() {
        const Board all = Board::filled(Rect::universe());
        QCOMPARE(decimalText(all.population()), "85070591730234615847396907784232501249");
        QCOMPARE(all.bounds(), Rect::universe());
        QVERIFY(all.bytesBeyond() < megabytes(1));
        QCOMPARE(translated(all, {3, 0}).bounds().left, 3 - coordinateLimit);
        QCOMPARE(translated(all, {3, 0}).bounds().right, coordinateLimit);
    }

    void anEditSharesTheRestOfTheBoard() {
        Random random{Seed{1}};
        const Board board = randomBoard(random, {0, 0, 511, 511}, 0.3);
        QVERIFY(board.with({5, 5}, red).bytesBeyond(board) < board.bytesBeyond() / 30);
    }

    void nodesKnowTheirMeanColor() { QCOMPARE(boardOf("RRR/..B", {-2, -1}).color(), Color(191, 0, 64)); }

    void movingMatchesCellByCell() {
        QVERIFY(holds(60, [](Random& random) {
            const Board board = someBoard(random);
            const Coordinate reach = Coordinate{1} << random.below(62);
            const Point offset{between(random, -reach, reach), between(random, -2, 2) * 64};
            RC_ASSERT(translated(board, offset) == movedCellByCell(board, [&](Point cell) { return cell + offset; }));
            const Orientation way = Orientation::all()[random.below(8)];
            RC_ASSERT(oriented(board, way) == movedCellByCell(board, [&](Point cell) { return way.apply(cell); }));
        }));
    }

    void clockwiseTurnsTheTopToTheRight() {
        QCOMPARE(pictureOf(oriented(boardOf("RG/B."), Orientation::clockwise())), "BR/.G");
    }

    void combiningMatchesCellByCell() {
        QVERIFY(holds(40, [](Random& random) {
            const Board base = someBoard(random);
            const Board top = random.chance(0.3) ? Board::filled({-70, -64, 63, 9}, blue) : someBoard(random);
            const auto expected = [&](auto mix) { return combinedCellByCell(base, top, mix); };
            RC_ASSERT(overlaid(base, top) == expected([](Color a, Color b) { return b.isAlive() ? b : a; }));
            RC_ASSERT(without(base, top) == expected([](Color a, Color b) { return b.isAlive() ? Color{} : a; }));
            RC_ASSERT(within(base, top) == expected([](Color a, Color b) { return b.isAlive() ? a : Color{}; }));
            RC_ASSERT(toggled(base, top) ==
                      expected([](Color a, Color b) { return a.isAlive() == b.isAlive() ? Color{} : std::max(a, b); }));
            RC_ASSERT(inOneColor(base, red) == expected([](Color a, Color /*b*/) { return a.isAlive() ? red : a; }));
        }));
    }
};

CHROMALIFE_TEST(BoardTest, QCoreApplication)
#include "BoardTest.moc"
