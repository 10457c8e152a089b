#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/edit/Canvas.h"
#include "core/edit/CellFate.h"
#include "core/edit/Coloring.h"
#include "core/edit/FloodFill.h"
#include "core/edit/Objects.h"
#include "core/edit/Painting.h"
#include "core/edit/RandomFill.h"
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

class EditStatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void coloringKeepsStates() {
        const Board cells = statesOf("ABC..CBA/.C");
        for (const Board& colored : {inColor(cells, red), *inRandomColors(cells, Seed{}), *inGradient(cells, red, blue),
                                     *inRainbow(cells, {{}, {9, 0}}), *inObjectColors(cells)}) {
            QVERIFY(colored != cells);
            QCOMPARE(inColor(colored, Color::white()), cells);
        }
    }

    void paintHasColorOnlyInStatesThatDo() {
        const auto paint = [](const char* rule, int state) {
            return painted({}, ruleOf(rule), boardOf("R"), stateNumbered(state), PaintEffect::Paint).cellAt({});
        };
        QVERIFY(paint("345/2/4", 3) == Cell(stateNumbered(3), red));
        QVERIFY(paint("LifeHistory", 1) == Cell{red});
        QVERIFY(paint("LifeHistory", 6) == Cell{stateNumbered(6)});
        QVERIFY(paint("WireWorld", 1) == Cell{Color::white()});
    }

    void recoloringKeepsStatesUnlessTheBrushHasNoColor() {
        const Board cells = statesOf("AB.CC");
        const auto recolor = [&](const char* rule, int state) {
            return painted(cells, ruleOf(rule), boardOf("RRRR"), stateNumbered(state), PaintEffect::Recolor);
        };
        QCOMPARE(recolor("345/2/4", 1), overlaid(cells, inColor(statesOf("AB.C"), red)));
        QCOMPARE(recolor("LifeHistory", 1), cells.with({}, red));
        QCOMPARE(recolor("WireWorld", 2), statesOf("BB.BC"));
    }

    void fillCoversOneState() { QCOMPARE(*floodRegion(statesOf("CCABCC/..C"), {}, {}), boardOf("OO/..O")); }

    void invertingLeavesOtherStates() {
        QCOMPARE(inverted(statesOf("A.FC"), ruleOf("LifeHistory"), Board::filled({0, 0, 3, 0}), Color::white()),
                 statesOf(".AF"));
    }

    void symmetryAndTurnsKeepStates() {
        QCOMPARE(symmetric(statesOf("ABCD", {-1, 0}), Symmetry::LeftRight, {}), statesOf("DABAD", {-2, 0}));
        const Board cells = statesOf("ABC");
        QCOMPARE((Canvas{cells, {inOneColor(cells)}}.turned(Orientation::clockwise()).board),
                 statesOf("A/B/C", {1, -1}));
    }

    void aStampsTrailsDoNotKillLiveCells() {
        const World world{statesOf("AABB.F"), ruleOf("LifeHistory")};
        const Board stamp = statesOf("CBABD");
        QCOMPARE(stamped(world, stamp, {}, PasteMode::Or), statesOf("CAABDF"));
        QCOMPARE(stamped(world, stamp, {}, PasteMode::Xor), statesOf(".AA.DF"));
        QCOMPARE(stamped(world, stamp, {}, PasteMode::Copy), statesOf("CBABDF"));
        QCOMPARE(stamped(world, stamp, {}, PasteMode::Erase), statesOf(".....F"));
    }

    void aStampKeepsWhatAnotherRuleCanHold() {
        const Stamp stamp{statesOf("ABCDE"), {}, ruleOf("LifeHistory")};
        QCOMPARE(stamp.suitedTo({}, {}).cells, statesOf("A.A.A"));
        QCOMPARE(stamp.suitedTo(ruleOf("LifeSuper"), {}).cells, stamp.cells);
    }

    void aStampFollowsTheParityOfB0() {
        const World world{boardOf(gliderPicture), ruleOf("B017/S01")};
        const Stamp stamp{world.board, {}, world.rule, Generation{4}};
        QCOMPARE(stamp.suitedTo(world.rule, Generation{10}).cells, world.board);
        QCOMPARE(stamp.suitedTo(world.rule, Generation{7}).cells, referenceStep(world).board);
    }

    void trailsDoNotJoinObjects() {
        QCOMPARE(*objectRegionNear(statesOf("AABBBBAA/AC"), ruleOf("LifeHistory"), {}, 1), Board::filled({0, 0, 1, 1}));
        QCOMPARE(*objectRegionNear(statesOf("AA/BB"), ruleOf("/2/3"), {}, 1), Board::filled({0, 0, 1, 1}));
    }

    void aSoupSuitsItsRule() {
        const Rect area{0, 0, 59, 59};
        const Board wires = randomFill(area, {.density = 0.5}, ruleOf("WireWorld"));
        QCOMPARE(inColor(wires, Color::white()), wires);
        const std::vector<Population> counts = stateCounts(wires);
        QVERIFY(counts.size() == 4 && std::min({counts[1], counts[2], counts[3]}) > 500);
        QCOMPARE(randomFill(area, {}, ruleOf("B017/S01")), inOneColor(randomFill(area, {})));
        QCOMPARE(randomFill(area, {}, ruleOf("345/2/4")), randomFill(area, {}));
    }

    void fateAgreesWithEveryFamily() {
        QVERIFY(holds(40, [](Random& random) {
            World world = randomWorld(random, anyRandomRule(random));
            world.mutation = {};
            const Board next = referenceStep(world).board;
            const Rect area = world.grid.area(world.board.bounds().united({0, 0, 0, 0}).grown(1));
            for (int sample = 0; sample < 30; ++sample) {
                const Point place{between(random, area.left, area.right), between(random, area.top, area.bottom)};
                RC_ASSERT(fateOf(world, place).next.bits() == next.cellAt(place).bits());
            }
        }));
    }
};

CHROMALIFE_TEST(EditStatesTest, QCoreApplication)
#include "EditStatesTest.moc"
