#include "core/analysis/Analysis.h"
#include "core/analysis/IdentifyAt.h"
#include "core/analysis/Phase.h"
#include "core/analysis/cells/Symmetry.h"
#include "core/board/BoardBuilder.h"
#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/engine/Engine.h"
#include "core/rules/Conversion.h"
#include "core/rules/Marks.h"
#include "tests/core/analysis/Censuses.h"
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

constexpr std::string_view briansBrain = "/2/3";
constexpr std::string_view brainShip = "AA/BB";
constexpr std::string_view brainOscillator = "..A./ABB./.BBA/.A..";

/// Rules under which small soups often settle.
constexpr std::array<std::string_view, 17> settlingRules{"23/3/3",
                                                         "345/2/4:P12,12",
                                                         "3467/25/6:T14,12",
                                                         "12/34/3",
                                                         "34/2/4H",
                                                         "LifeHistory",
                                                         "LifeSuper:T14,12",
                                                         "LifeInvestigator",
                                                         "B36/S23History:K14*,12",
                                                         "B026/S1",
                                                         "B017/S1:T14,12",
                                                         "B0123478/S01234678",
                                                         "R2,C0,S7-11,B8-9",
                                                         "R2,C3,S6-12,B8-10:T20,20",
                                                         "R1,C0,S3-5,B4,NL",
                                                         "R1,C0,S3-5,B4,NL:P14,12",
                                                         "WireWorld"};

World smallSoup(Random& random, std::string_view ruleAndGrid) {
    World world = worldOf({}, ruleAndGrid);
    BoardBuilder soup;
    randomBoard(random, {-4, -4, 4, 4}, 0.45).forEachCell([&](Point place, Color color) {
        const bool isAlive = random.chance(world.rule.hasMarks() ? 0.97 : 0.5);
        const auto state = isAlive ? 1 : between(random, 1, std::min(world.rule.stateCount() - 1, 7));
        soup.set(place, world.rule.cell(stateNumbered(static_cast<int>(state)), color));
    });
    world.board = soup.build();
    world.generation = Generation{between(random, 0, 3)};
    return world;
}

/// What an analysis goes by, less the walls.
Board statesThatCount(const Board& board, const Rule& rule) {
    const Board cells = withEachCell(withoutMarks(board, rule), [](Cell cell) { return Cell{cell.state()}; });
    return rule.hasMarks() ? cellsInState(cells, CellState::Alive) : cells;
}

} // namespace

class FamilyAnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWireWorldClockIsAnOscillator() {
        const Board clock = statesOf(".BAC./C...C/.CCC.");
        const Analysis found = identify(worldOf(clock, "WireWorld"));
        QCOMPARE(found.behavior, Behavior::Oscillator);
        QCOMPARE(found.motion, (Motion{8, {}}));
        QCOMPARE(found.apgcode, "");
        const Analysis spent = fateOf(worldOf(overlaid(clock, statesOf("BACCC", {0, 10})), "WireWorld"));
        QCOMPARE(spent.generation, Generation{5});
        QCOMPARE(listed(spent.census), "1 p8, 1 p1");
    }

    void marksAndTrailsDoNotChangeWhatAnObjectIs() {
        for (const char* rule : {"LifeHistory", "LifeSuper", "LifeHistory:T30,30"}) {
            const World glider = advanced(worldOf(statesOf(".C.D/..A./EAA./BBDD"), rule), 9);
            QVERIFY(glider.board.population() > 10);
            const Analysis found = identify(glider);
            QCOMPARE(found.name, "Glider");
            QCOMPARE(found.motion, (Motion{4, {1, 1}}));
            const Board live = liveCells(glider.board, glider.rule);
            QCOMPARE(identifyAt(glider, analysis::cellsOf(glider.withBoard(live)).places.front())->name, "Glider");
        }
        QCOMPARE(identify(worldOf(statesOf("BBD"), "LifeHistory")).behavior, Behavior::Empty);
        const World gun = advanced(worldOf(known("Gosper glider gun").board, "LifeHistory"), 100);
        QCOMPARE(identify(gun).name, "Gosper glider gun");
        QCOMPARE(fateOf(worldOf(known("Die hard").board, "LifeSuper")).generation, Generation{130});
    }

    void wallsCountOnlyWhereTheyAreInTheWay() {
        const Board glider = boardOf(gliderPicture);
        const World stopped = worldOf(overlaid(glider, statesOf("FFF", {6, 6})), "LifeHistory");
        const Analysis fate = fateOf(stopped);
        QCOMPARE(fate.behavior, Behavior::Dies);
        const auto liveAt = [&](Steps age) { return liveCells(referenceStep(stopped, age).board, stopped.rule); };
        QVERIFY(liveAt(fate.generation.number()).isEmpty());
        QVERIFY(!liveAt(fate.generation.number() - 1).isEmpty());

        QVERIFY(fateOf(stopped.withBoard(overlaid(glider, statesOf("FFF", {106, 106})))).generation > Generation{400});
        const Analysis passing = identify(stopped.withBoard(overlaid(glider, statesOf("FFF", {40, 0}))));
        QCOMPARE(passing.behavior, Behavior::Spaceship);
        QCOMPARE(passing.name, "Glider");

        const World gun =
            worldOf(overlaid(known("Gosper glider gun").board, statesOf("FFFFFFFF", {40, 30})), "LifeHistory");
        const Analysis contained = fateOf(gun);
        QCOMPARE(contained.behavior, Behavior::Settles);
        QCOMPARE(listed(contained.census), "1 p30");
        QCOMPARE(cellsInState(contained.census->front().cells, marks::wall), cellsInState(gun.board, marks::wall));
    }

    void aGenerationsCensusSeparatesShipsAndOscillators() {
        const Board ship = statesOf(brainShip);
        const Analysis alone = identify(worldOf(ship, "/2/3:T20,20"));
        QCOMPARE(alone.behavior, Behavior::Spaceship);
        QCOMPARE(alone.motion, (Motion{1, {0, -1}}));

        const Board fleet = overlaid(overlaid(ship, statesOf(brainShip, {4, 0})), statesOf("AB/AB", {-20, 8}));
        const Analysis fate = fateOf(worldOf(overlaid(fleet, statesOf(brainOscillator, {10, 10})), briansBrain));
        QCOMPARE(fate.generation, Generation{0});
        QCOMPARE(listed(fate.census), "3 p1, 1 p3");
        QCOMPARE(fate.census->front().cells, fleet);
    }

    void aWideRuleHasSpaceshipsThatMeetFromAfar() {
        const World bug = known("Bosco's bug");
        const Motion motion = identify(bug).motion.value();
        QVERIFY(motion.travels());
        const Board mirrored = oriented(bug.board, Orientation::halfTurn());
        const Point ahead{motion.shift.x * 30, motion.shift.y * 30};
        const Analysis parting = fateOf(bug.withBoard(overlaid(bug.board, translated(mirrored, -ahead))));
        QCOMPARE(parting.generation, Generation{0});
        QCOMPARE(parting.census.value().size(), std::size_t{1});
        QCOMPARE(parting.census->front().count, 2);
        const World meeting = bug.withBoard(overlaid(bug.board, translated(mirrored, ahead)));
        QVERIFY(fateOf(meeting, AnalysisLimits::quick()).generation > Generation{10 * motion.period});
    }

    void periodsCountTheBackground() {
        // A lone cell stays as it is while the background alternates.
        const World strobing = worldOf(boardOf("O"), "B012345678/S");
        QCOMPARE(referenceStep(strobing).board, strobing.board);
        QCOMPARE(identify(strobing).motion, (Motion{2, {}}));
        QCOMPARE(identify(worldOf(known("Glider").board, "B0123478/S01234678")).motion, (Motion{4, {1, 1}}));
    }

    void everyVerdictHoldsUnderEveryFamily_data() {
        QTest::addColumn<QString>("rule");
        for (const std::string_view rule : settlingRules) {
            QTest::newRow(std::string{rule}.c_str()) << QString::fromUtf8(rule);
        }
    }

    void everyVerdictHoldsUnderEveryFamily() {
        QFETCH(QString, rule);
        int censuses = 0;
        QVERIFY(holds(30, [&](Random& random) {
            const World world = smallSoup(random, rule.toStdString());
            const Analysis fate = fateOf(world, {600, 4'000'000, 5000});
            if (!fate.census) {
                return;
            }
            ++censuses;
            const World settled = advanced(world, fate.generation - world.generation);
            for (const Steps later : {0, 61}) {
                Board sum;
                for (const CensusEntry& entry : *fate.census) {
                    sum = overlaid(sum,
                                   statesThatCount(advanced(settled.withBoard(entry.cells), later).board, world.rule));
                }
                RC_ASSERT(sum == statesThatCount(advanced(settled, later).board, world.rule));
            }
            for (const CensusEntry& entry : *fate.census) {
                RC_ASSERT(!world.rule.alternates() || entry.motion.period % 2 == 0);
                const World alone{entry.specimen, world.rule};
                RC_ASSERT(!world.grid.isUnbounded() ||
                          statesThatCount(referenceStep(alone, entry.motion.period).board, world.rule) ==
                              translated(statesThatCount(alone.board, world.rule), entry.motion.shift));
            }
            RC_ASSERT(fateOf(settled).generation == fate.generation);
        }));
        QVERIFY2(censuses >= 5, qPrintable(QString::number(censuses)));
    }

    void phasesKeepStatesAndTheBackground() {
        const World ship = worldOf(statesOf(brainShip), briansBrain);
        QCOMPARE(previousPhase(ship).value(), statesOf(brainShip, {0, 1}));
        QCOMPARE(nextPhase(ship), statesOf(brainShip, {0, -1}));

        const Board mark = statesOf("D", {20, 0});
        const World marked = worldOf(overlaid(boardOf(gliderPicture), mark), "LifeHistory");
        QCOMPARE(previousPhase(marked).value(), overlaid(previousPhase(worldOf(boardOf(gliderPicture))).value(), mark));

        const World odd = advanced(worldOf(boardOf("OO/O."), "B026/S1"), 1);
        QCOMPARE(nextPhase(odd), referenceStep(odd, 2).board);
    }

    void hexagonalRulesHaveTwelveSymmetries() {
        QCOMPARE(listed(fateOf(worldOf(overlaid(boardOf("OO"), boardOf("O./.O", {10, 0})), "B2/S34H")).census),
                 "2 xp2_3");
        for (const auto& [rule, count] : {std::pair{"B2/S34H", 12},
                                          {"34/2/4H", 12},
                                          {"R2,C0,S4-6,B5,NH", 12},
                                          {"R2,C0,S2,B2,N3", 6},
                                          {"B3/S23", 8},
                                          {"R2,C0,S7-11,B8-9", 8}}) {
            const World world = worldOf(boardOf("OO.O/.OOO/O..O/.OO."), rule);
            const auto symmetries = analysis::symmetriesOf(world.rule);
            QCOMPARE(std::ssize(symmetries), count);
            for (const analysis::Symmetry& way : symmetries) {
                const auto turned = [&](const World& cells) {
                    return toBoard(analysis::turned(analysis::cellsOf(cells), way));
                };
                QCOMPARE(referenceStep(world.withBoard(turned(world)), 2).board, turned(referenceStep(world, 2)));
            }
        }
    }
};

CHROMALIFE_TEST(FamilyAnalysisTest, QCoreApplication)
#include "FamilyAnalysisTest.moc"
