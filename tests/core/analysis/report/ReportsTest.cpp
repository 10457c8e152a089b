#include "core/analysis/report/PresentCensus.h"
#include "core/analysis/report/Reaction.h"
#include "core/analysis/report/Statistics.h"
#include "core/engine/Engine.h"
#include "tests/core/analysis/Censuses.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

Board eaterAt(Point corner) {
    return boardOf("OO../O.O./..O./..OO", corner);
}

Reaction reactionIn(const World& world) {
    return reactionOf(world, fateOf(world, AnalysisLimits::quick()), AnalysisLimits::quick());
}

ObjectStatistics measured(const World& world) {
    return statisticsOf(world, identify(world)).value();
}

} // namespace

class ReportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGunDestroysRestoresOrMissesAnEater() {
        for (const char* rule : {"B3/S23", "LifeHistory"}) {
            const auto withEaterAt = [&](Coordinate x) {
                return reactionIn(worldOf(overlaid(known("Gosper glider gun").board, eaterAt({x, 40})), rule));
            };
            for (const Coordinate x : {52, 53, 55, 56}) {
                const Reaction reaction = withEaterAt(x);
                QCOMPARE(listed(reaction.destroyed), "1 Eater 1");
                QCOMPARE(reaction.destroyed.front().cells, eaterAt({x, 40}));
            }
            QCOMPARE(listed(withEaterAt(54).destroyed), "");
            QCOMPARE(listed(withEaterAt(54).restoredEachTime), "1 Eater 1");
            QVERIFY(withEaterAt(70).isEmpty());
        }
    }

    void aCatalystIsRestoredAtTheRightGeneration() {
        const Board eater = eaterAt({10, 10});
        const World world = worldOf(overlaid(overlaid(boardOf(gliderPicture), eater), placed("Blinker", {40, 0})));
        const Reaction reaction = reactionIn(world);
        QCOMPARE(listed(reaction.restored), "1 Eater 1");
        QCOMPARE(listed(reaction.destroyed), "");
        QCOMPARE(within(advanced(world, reaction.restoredAt.number()).board, eater), eater);
        QVERIFY(within(advanced(world, reaction.restoredAt.number() - 1).board, eater) != eater);
    }

    void theEnvelopeIsEveryPlaceThatChanges() {
        QCOMPARE(envelopeOf(worldOf(boardOf("OO/O.")), fateOf(worldOf(boardOf("OO/O.")))), boardOf("O", {1, 1}));
        const World wire = worldOf(statesOf("ACC.C"), "WireWorld");
        QCOMPARE(envelopeOf(wire, fateOf(wire)), boardOf("OOO"));
    }

    void statisticsAreAsPublished() {
        const ObjectStatistics pulsar = measured(known("Pulsar"));
        QCOMPARE(pulsar.mod, 3);
        QCOMPARE(std::lround(10 * pulsar.heat), 427);
        QCOMPARE(std::lround(100 * pulsar.volatility.value()), 73);
        QVERIFY(pulsar.leastPopulation == 48 && pulsar.greatestPopulation == 72);
        QCOMPARE(pulsar.width, 15);

        const ObjectStatistics glider = measured(worldOf(known("Glider").board, "LifeHistory:T9,9"));
        QCOMPARE(glider.mod, 2);
        QCOMPARE(glider.heat, 4.0);
        QVERIFY(!glider.volatility && glider.width == 3);
        QVERIFY(!statisticsOf(known("Die hard"), identify(known("Die hard"))));
    }

    void aChangeOfStateIsHeat() {
        const ObjectStatistics clock = measured(worldOf(statesOf(".BAC./C...C/.CCC."), "WireWorld"));
        QCOMPARE(clock.heat, 3.0);
        QCOMPARE(clock.volatility.value(), 1.0);
    }

    void aPresentCensusCountsWhatIsAboutToCollide() {
        for (Steps age = 0; age < 15; ++age) {
            const Board objects = overlaid(overlaid(placed("Glider", {}), boardOf("OO.OO/OO.OO", {14, 14})),
                                           placed("Pentadecathlon", {60, 0}));
            const Board acorn = placed("Acorn", {0, 60});
            const PresentCensus census =
                presentCensusOf(worldOf(overlaid(advanced(worldOf(objects), age).board, acorn))).value();
            QCOMPARE(listed(census.objects), "2 Block, 1 Glider, 1 Pentadecathlon");
            QCOMPARE(census.rest, acorn);
        }
    }

    void aPresentCensusAccountsForEveryCell() {
        QVERIFY(holds(30, [](Random& random) {
            constexpr std::array rules{"B3/S23", "B3/S23:T40,40", "345/2/4:T40,40", "B026/S1", "R2,C0,S7-11,B8-9"};
            const Board soup = inOneColor(randomBoard(random, {-15, -15, 15, 15}, 0.35, 1));
            const World world = advanced(worldOf(soup, rules[random.below(rules.size())]), between(random, 20, 120));
            const PresentCensus census = presentCensusOf(world).value();
            RC_ASSERT(overlaid(allCellsOf(census.objects), census.rest) == world.board);
        }));
    }
};

CHROMALIFE_TEST(ReportsTest, QCoreApplication)
#include "ReportsTest.moc"
