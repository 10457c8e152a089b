#include "core/board/Transform.h"
#include "core/rules/Conversion.h"
#include "core/rules/NextCell.h"
#include "core/rules/RangeRule.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

QString after(std::string_view picture, std::string_view rule, Steps steps = 1) {
    return QString::fromStdString(statePictureOf(referenceStep(worldOf(statesOf(picture), rule), steps).board));
}

/// The next state of the middle one of three rows of three cells.
int nextMiddleState(std::string_view picture, std::string_view rule) {
    return numberOf(nextCell(worldOf(statesOf(picture), rule), {1, 1}).state());
}

QString weightsOf(std::string_view shape) {
    const Rule rule = ruleOf("R2,C0,S,B,N" + std::string{shape});
    const Rect reach = rule.rangeRule()->reach();
    QStringList rows;
    for (Coordinate y = reach.top; y <= reach.bottom; ++y) {
        QString& row = rows.emplace_back();
        for (Coordinate x = reach.left; x <= reach.right; ++x) {
            row += QString::number(rule.rangeRule()->weightAt({x, y}));
        }
    }
    return rows.join(u' ');
}

Board turnedAboutOrigin(const Board& board, Orientation orientation) {
    return translated(oriented(board, orientation), -orientation.apply({}));
}

} // namespace

class FamiliesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWallKillsAGlider() {
        const World start = worldOf(statesOf(".A/..A/AAA////......FFF"), "LifeHistory");
        QVERIFY(liveCells(referenceStep(start, 40).board, start.rule).isEmpty());
    }

    void historyLeavesTrailsAndKeepsMarks() {
        QCOMPARE(after("AAA", "LifeHistory"), ".A./BAB/.A.");
        QCOMPARE(after(".D/ECA", "LifeHistory"), ".C./DCB/.A.");
    }

    void superNewbornsInheritFromTheirParents() {
        for (const auto& [parents, child] : std::initializer_list<std::pair<const char*, int>>{{"III", 9},
                                                                                               {"OOC", 15},
                                                                                               {"GKK", 11},
                                                                                               {"GGG", 13},
                                                                                               {"OQG", 13},
                                                                                               {"GOO", 13},
                                                                                               {"CII", 1},
                                                                                               {"IKK", 1},
                                                                                               {"CCC", 1},
                                                                                               {"AOO", 1}}) {
            QVERIFY2(nextMiddleState(parents, "LifeSuper") == child, parents);
        }
    }

    void superLabelsChangeBesideEachOther() {
        for (const auto& [cells, next] : std::initializer_list<std::pair<const char*, int>>{{"/.N", 0},
                                                                                            {"/.P", 16},
                                                                                            {"/NP", 14},
                                                                                            {"/AP", 14},
                                                                                            {"/VR", 22},
                                                                                            {"/RT", 18},
                                                                                            {"/TV", 20},
                                                                                            {"/TR", 18},
                                                                                            {"/RX", 18},
                                                                                            {"/PX", 24},
                                                                                            {"/FH", 0},
                                                                                            {"AA/FI", 10},
                                                                                            {"AAA/.H", 7},
                                                                                            {"AAA/FD", 3}}) {
            QVERIFY2(nextMiddleState(cells, "LifeSuper") == next, cells);
        }
    }

    void investigatorStatesActOnTheirNeighbors() {
        for (const auto& [cells, next] : std::initializer_list<std::pair<const char*, int>>{{"/.F", 7},
                                                                                            {"/.T", 19},
                                                                                            {"AAA/.E", 5},
                                                                                            {"AA/CA", 0},
                                                                                            {"I", 1},
                                                                                            {"DDD", 1},
                                                                                            {"OOO", 0},
                                                                                            {"OOA", 1},
                                                                                            {"QQQ", 1},
                                                                                            {"RRR", 0},
                                                                                            {"RR/.A", 1},
                                                                                            {"QQ/.A", 0}}) {
            QVERIFY2(nextMiddleState(cells, "LifeInvestigator") == next, cells);
        }
    }

    void dyingCellsCountUpAndBlockBirths() {
        QCOMPARE(after("AA", "/2/3"), "AA/BB/AA");
        QCOMPARE(nextMiddleState("AA/.B", "/2/3"), 0);
        QCOMPARE(nextMiddleState("BB", "/2/3"), 0);
    }

    void colorsFollowTheFamily() {
        const Board parents = boardOf("RBB");
        QCOMPARE(nextCell(worldOf(parents, "/3/3"), {1, 1}).color(), Color(85, 0, 170));
        QVERIFY(nextCell(worldOf(parents, "/3/3"), {0, 0}) == (Cell{stateNumbered(2), red}));
        QVERIFY(nextCell(worldOf(parents, "LifeHistory"), {0, 0}) == Cell{stateNumbered(2)});
        QCOMPARE(nextCell(worldOf(parents.with({1, 0}, Cell{stateNumbered(3)}), "LifeHistory"), {1, 1}).color(),
                 Color(128, 0, 128));
        QCOMPARE(nextCell(worldOf(statesOf("CCC"), "LifeHistory"), {1, 1}).color(), Color::white());
        QCOMPARE(nextCell(worldOf(parents, "R1,C0,S,B8,NW710000000"), {1, 1}).color(), Color(128, 0, 128));
    }

    void statesHaveTheirUsualColors() {
        QCOMPARE(ruleOf("345/2/4").stateColor(stateNumbered(2)), Color(255, 128, 0));
        QCOMPARE(ruleOf("R2,C3,S,B4").stateColor(stateNumbered(2)), red);
        QCOMPARE(ruleOf("LifeSuper").stateColor(stateNumbered(25)), Color::fromRgb(0xff007f));
        QCOMPARE(ruleOf("LifeInvestigator").stateColor(stateNumbered(20)), Color::fromRgb(0x00493b));
    }

    void b0BoardsHoldWhatDiffersFromTheBackground() {
        QCOMPARE(after(".A./..A/AAA", "AntiLife", 4), ".A./..A/AAA");
        QVERIFY(ruleOf("AntiLife").stepAt({}) == Rule{});
        QCOMPARE(after("A", "B0/S"), "AAA/AAA/AAA");
        QCOMPARE(after("A", "B0/S", 2), "A");
        QVERIFY(restartGeneration(ruleOf("B0/S"), Generation{7}) == Generation{1});
        QVERIFY(restartGeneration(ruleOf("AntiLife"), Generation{7}) == Generation{0});
    }

    void rangeNeighborhoodsHaveTheirShapes() {
        for (const auto& [shape, weights] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"N", "00100 01110 11011 01110 00100"},
                 {"C", "01110 11111 11011 11111 01110"},
                 {"2", "00100 01110 11011 01110 00100"},
                 {"B", "01010 10101 01010 10101 01010"},
                 {"D", "10101 01010 10001 01010 10101"},
                 {"+", "00100 00100 11011 00100 00100"},
                 {"X", "10001 01010 00000 01010 10001"},
                 {"*", "10101 01110 11011 01110 10101"},
                 {"#", "01010 11111 01010 11111 01010"},
                 {"H", "11100 11110 11011 01111 00111"},
                 {"A", "10100 01100 11011 00110 00101"},
                 {"3", "00100 00100 11000 00010 00001"},
                 {"L", "011111110 111111111 111101111 011111110 001111100"},
                 {"G", "12321 24642 36963 24642 12321"},
                 {"@801801", "10000 00000 01010 00000 00001"},
             }) {
            QCOMPARE(weightsOf(shape), QLatin1StringView{weights});
        }
    }

    void oneCellStepsAsTheReferenceDoes() {
        QVERIFY(holds(150, [](Random& random) {
            World world = randomWorld(random, anyRandomRule(random));
            world.mutation = {};
            const Board next = referenceStep(world).board;
            const Rect area = world.board.bounds().grown(2).intersected(world.grid.area());
            for (int sample = 0; sample < 60 && !area.isEmpty(); ++sample) {
                const Point place{between(random, area.left, area.right), between(random, area.top, area.bottom)};
                RC_ASSERT(nextCell(world, place) == next.cellAt(place));
            }
        }));
    }

    void aSymmetricRuleRunsTurnedBoardsAlike() {
        QVERIFY(holds(100, [](Random& random) {
            const Rule rule = anyRandomRule(random);
            const World world{randomStates(random, rule, {-5, -5, 5, 5}, 0.5), rule, {}, {}, {}};
            const Board next = referenceStep(world).board;
            for (const Orientation way : Orientation::all()) {
                RC_ASSERT(!rule.isSymmetric(way) ||
                          referenceStep(world.withBoard(turnedAboutOrigin(world.board, way))).board ==
                              turnedAboutOrigin(next, way));
            }
        }));
    }

    void findsTheSymmetriesThatThereAre() {
        for (const auto& [text, count] : std::initializer_list<std::pair<const char*, int>>{{"B2-a/S12", 8},
                                                                                            {"B2/S34H", 4},
                                                                                            {"W30", 1},
                                                                                            {"W90", 2},
                                                                                            {"Bosco", 8},
                                                                                            {"R2,C0,S3,B4,N3", 2},
                                                                                            {"R2,C0,S3,B4,NL", 2},
                                                                                            {"WireWorld", 8},
                                                                                            {"Langtons-Ant", 1}}) {
            const Rule rule = ruleOf(text);
            QVERIFY2(std::ranges::count_if(Orientation::all(),
                                           [&](Orientation way) { return rule.isSymmetric(way); }) == count,
                     text);
        }
    }
};

CHROMALIFE_TEST(FamiliesTest, QCoreApplication)
#include "FamiliesTest.moc"
