#include "core/analysis/Analysis.h"
#include "core/analysis/Forecast.h"
#include "core/analysis/IdentifyAt.h"
#include "core/analysis/Phase.h"
#include "core/analysis/run/Obstacles.h"
#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "tests/core/analysis/Censuses.h"
#include "tests/support/Boards.h"
#include "tests/support/Known.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr std::array<std::string_view, 12> assortedRules{
    "B3/S23",     "B3/S23:P14,12", "B3/S23:T14,12", "B3/S23:T14+3,12", "B3/S23:K14*,12", "B3/S23:C14,12",
    "B3/S23:S13", "B3/S23:T0,12",  "B36/S23",       "B36/S125",        "B2/S34H",        "B2-a/S12"};

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRPentominoSettlesAsPublished() {
        const Analysis fate = fateOf(known("R-pentomino"));
        QCOMPARE(fate.behavior, Behavior::Settles);
        QCOMPARE(fate.generation, Generation{1103});
        QCOMPARE(listed(fate.census), "8 Block, 6 Glider, 4 Beehive, 4 Blinker, 1 Boat, 1 Loaf, 1 Ship");
    }

    void theAcornSettlesAsPublished() {
        const Analysis fate = fateOf(known("Acorn"));
        QCOMPARE(fate.generation, Generation{5206});
        QCOMPARE(listed(fate.census),
                 "41 Blinker, 34 Block, 30 Beehive, 13 Glider, 8 Boat, 5 Loaf, 3 Ship, 2 Barge, 2 Pond, 1 Mango");
    }

    void dieHardDiesCountingFromItsOwnGeneration() {
        const Analysis fate = identify(known("Die hard"));
        QCOMPARE(fate.behavior, Behavior::Dies);
        QCOMPARE(fate.generation, Generation{130});
        QCOMPARE(fate.name, "Die hard");
        QCOMPARE(fateOf(advanced(known("Die hard"), 100)).generation, Generation{130});
        QCOMPARE(fateOf({}).behavior, Behavior::Empty);
    }

    void theGosperGunIsKnownInAnyPhase() {
        for (const Steps age : {0, 7, 1000}) {
            const Board cells = oriented(advanced(known("Gosper glider gun"), age).board, Orientation::clockwise());
            const Analysis gun = identify(worldOf(cells));
            QCOMPARE(gun.behavior, Behavior::Gun);
            QCOMPARE(gun.motion, (Motion{30, {}}));
            QCOMPARE(gun.name, "Gosper glider gun");
        }
    }

    void aGunThatFiresIntoAFarEaterIsNoGun() {
        const Board gun = known("Gosper glider gun").board;
        const Analysis fate = fateOf(worldOf(overlaid(gun, boardOf("OO../O.O./..O./..OO", {126, 112}))));
        QCOMPARE(fate.behavior, Behavior::Settles);
        QCOMPARE(fate.census.value().size(), std::size_t{1});
        QCOMPARE(fate.census->front().motion, (Motion{30, {}}));
    }

    void aSourceThatWillBeStoppedDoesNotGrowForever() {
        const Board gun = known("Gosper glider gun").board;
        const Board puffer = known("Pufferfish").board;
        const auto fateWith = [](const Board& source, const Board& other, Steps generations) {
            return fateOf(worldOf(overlaid(source, other)), {.generations = generations}).behavior;
        };
        QCOMPARE(fateWith(gun, placed("Copperhead", {2, 300}), 10'000), Behavior::Settles);
        QCOMPARE(fateWith(puffer, placed("30P5H2V0", {0, -300}), 10'000), Behavior::Settles);
        QCOMPARE(fateWith(gun, placed("Eater 1", {3126, 3112}), 2000), Behavior::Unknown);
        QCOMPARE(fateWith(puffer, placed("Block", {6, -3000}), 2000), Behavior::Unknown);
        for (Steps age = 0; age < 10; ++age) {
            const Board ship = advanced(known("Copperhead"), age).board;
            QCOMPARE(fateWith(gun, translated(ship, {2, 300}), 600), Behavior::Unknown);
            const World miss = advanced(worldOf(overlaid(gun, translated(ship, {-60, 300}))), 600);
            analysis::Stepper stepper{miss.rule};
            QVERIFY(!analysis::hasObstacle(miss.board, advanced(miss, 30), {30, {}}, stepper));
        }
        QCOMPARE(fateWith(gun, placed("Copperhead", {-60, 300}), 10'000), Behavior::Gun);
        QCOMPARE(fateWith(gun, placed("Eater 1", {3126, 3000}), 2000), Behavior::Gun);
        QCOMPARE(fateWith(puffer, placed("Block", {60, -3000}), 2000), Behavior::Puffer);
    }

    void phaseOrientationPlaceAndColorMakeNoDifference() {
        QVERIFY(holds(40, [](Random& random) {
            constexpr std::array names{"Glider",         "Loafer",  "Sir Robin", "Pulsar",
                                       "Pentadecathlon", "Eater 2", "Beacon"};
            const std::string name = names[random.below(names.size())];
            const Board turned =
                oriented(advanced(known(name), between(random, 0, 20)).board, Orientation::all()[random.below(8)]);
            Board cells = translated(turned, {between(random, -100, 1LL << 60), between(random, -100, 100)});
            Board{cells}.forEachCell(
                [&](Point cell, Color /*color*/) { cells = cells.with(cell, random.liveColor()); });
            World world = worldOf(cells);
            world.mutation.probability = 1;
            RC_ASSERT(identify(world).name == name);
            RC_ASSERT(listed(fateOf(world).census).toStdString() == "1 " + name);
        }));
    }

    void objectsThatMerelySitCloseCountSeparately() {
        const Analysis biBlock = identify(worldOf(boardOf("OO.OO/OO.OO")));
        QCOMPARE(biBlock.apgcode, "xs8_rr");
        QCOMPARE(listed(biBlock.census), "2 Block");
        QCOMPARE(listed(fateOf(worldOf(boardOf("OOO/.O."))).census), "4 Blinker");
        QCOMPARE(listed(fateOf(known("Aircraft carrier")).census), "1 Aircraft carrier");
        QCOMPARE(listed(fateOf(worldOf(boardOf("O..O/OOOO/..../OOOO/O..O"))).census), "1 xs12_raar");
    }

    void settlingWaitsForAGliderThatWillStillHit() {
        const Board glider = known("Glider").board;
        const Analysis hit = fateOf(worldOf(overlaid(glider, placed("Block", {500, 500}))));
        QVERIFY(hit.generation > Generation{1900});
        const Analysis miss = fateOf(worldOf(overlaid(glider, placed("Block", {500, 508}))));
        QCOMPARE(miss.generation, Generation{0});
        QCOMPARE(listed(miss.census), "1 Block, 1 Glider");
    }

    void manyPeriodsSideBySideAreOneOscillator() {
        Board row;
        for (const char* name : {"204P41", "Beluchenko's p37", "David Hilbert", "Cribbage"}) {
            row = overlaid(row, placed(name, {row.bounds().right + 10, 0}));
        }
        const Analysis all = identify(worldOf(row), {.generations = 8000});
        QCOMPARE(all.motion, (Motion{41 * 37 * 23 * 19, {}}));
        QCOMPARE(all.census.value().size(), std::size_t{4});
    }

    void atItsLimitOrWhenCanceledItDoesNotKnow() {
        const Analysis early = identify(known("Acorn"), {.generations = 1000});
        QCOMPARE(early.behavior, Behavior::Unknown);
        QCOMPARE(early.generation, Generation{1000});
        QVERIFY(!early.census);
        QCOMPARE(fateOf(known("Max"), AnalysisLimits::quick()).behavior, Behavior::Unknown);
        QCOMPARE(identify(worldOf(Board::filled({0, 0, 1LL << 40, 1LL << 40}))).behavior, Behavior::Unknown);
        std::stop_source source;
        const Job job{source.get_token(), [&](double /*fraction*/) { source.request_stop(); }};
        QCOMPARE(fateOf(known("Acorn"), {}, job).behavior, Behavior::Unknown);
    }

    void edgesDecideAFateButNotAnIdentity() {
        const World dish = worldOf(known("Glider").board, "B3/S23:P20,20");
        QCOMPARE(identify(dish).name, "Glider");
        QCOMPARE(listed(fateOf(dish).census), "1 Block");
        const World torus = worldOf(known("Glider").board, "B3/S23:T2000,1999");
        QCOMPARE(listed(fateOf(torus).census), "1 Glider");
        const World seam = worldOf(overlaid(boardOf("O/O", {-10, 0}), boardOf("O/O", {9, 0})), "B3/S23:T20,20");
        QCOMPARE(identify(seam).name, "Block");
    }

    void otherRulesHaveCodesButNoNames() {
        const Analysis glider = identify(worldOf(known("Glider").board, "B36/S23"));
        QCOMPARE(glider.apgcode, "xq4_153");
        QCOMPARE(glider.name, "");
    }

    void listsOfCellsFollowTheRules() {
        QVERIFY(holds(120, [](Random& random) {
            const World world = worldOf({}, assortedRules[random.below(assortedRules.size())]);
            const Board start = inOneColor(randomBoard(random, world.grid.area({-9, -9, 9, 9}), random.fraction(), 1));
            const Board next = analysis::toBoard(
                analysis::Stepper{world.rule}.stepped(analysis::cellsOf(world.withBoard(start)), world.grid));
            RC_ASSERT(next == referenceStep(world.withBoard(start)).board);
        }));
    }

    void aCensusAccountsForEveryCellFromThenOn() {
        int settledCount = 0;
        QVERIFY(holds(150, [&](Random& random) {
            const Board soup = inOneColor(randomBoard(random, {-5, -5, 5, 5}, 0.4, 1));
            const World world = worldOf(soup, assortedRules[random.below(assortedRules.size())]);
            const Analysis fate = fateOf(world, AnalysisLimits::quick());
            if (fate.behavior != Behavior::Settles) {
                return;
            }
            ++settledCount;
            const World settled = advanced(world, fate.generation.number());
            for (const Steps later : {0, 301}) {
                Board sum;
                for (const CensusEntry& entry : fate.census.value()) {
                    sum = overlaid(sum, advanced(world.withBoard(entry.cells), later).board);
                }
                RC_ASSERT(sum == advanced(settled, later).board);
            }
            RC_ASSERT(fateOf(settled).generation == fate.generation);
        }));
        QVERIFY(settledCount > 75);
    }

    void aPhaseBackIsUndoneByAStep() {
        for (const char* name : {"Glider", "Pentadecathlon", "2-engine Cordership", "Block"}) {
            const World world = known(name).withBoard(inOneColor(placed(name, {-70, 9}), red));
            QCOMPARE(advanced(world.withBoard(previousPhase(world).value()), 1).board, world.board);
        }
        QVERIFY(!previousPhase(known("Acorn")));
    }

    void anAnimationKeepsAShipInView() {
        const ShortAnimation animation = shortAnimationOf(known("Coe ship"));
        QCOMPARE(animation.frames.size(), std::size_t{16});
        QVERIFY(std::abs(animation.frames.back().bounds().right - animation.frames.front().bounds().right) <= 1);
    }

    void anAnimationEndsSoonAfterTheAction() {
        QCOMPARE(shortAnimationOf(advanced(known("Die hard"), 120)).frames.size(), std::size_t{10 + 12});
        QCOMPARE(shortAnimationOf(known("Century")).frames.size(), std::size_t{103 + 12});
        QCOMPARE(shortAnimationOf(known("Acorn")).frames.size(), std::size_t{240});
    }

    void pointingAtALoosePartFindsTheWhole() {
        for (Steps age = 0; age < 15; ++age) {
            const Board cells = advanced(known("Pentadecathlon"), age).board;
            const World world = worldOf(overlaid(cells, placed("Acorn", {60, 0})));
            QCOMPARE(identifyAt(world, analysis::cellsOf(worldOf(cells)).places.front())->name, "Pentadecathlon");
        }
        QCOMPARE(identifyAt(known("Gosper glider gun"), {10, 5})->name, "Gosper glider gun");
        QVERIFY(!identifyAt(known("Block"), {5, 5}));
    }
};

CHROMALIFE_TEST(AnalysisTest, QCoreApplication)
#include "AnalysisTest.moc"
