#include "core/engine/hashlife/HashLifeEngine.h"

#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Worlds.h"

#include <QTest>
#include <hwy/targets.h>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr Bytes plenty = megabytes(256);
constexpr EngineOptions onHashLife{EngineKind::HashLife};

Rule randomRule(Random& random) {
    const auto neighborhood =
        std::array{Neighborhood::Moore, Neighborhood::Hexagonal, Neighborhood::VonNeumann}[random.below(3)];
    Rule::Table table;
    for (std::size_t entry = 1; entry < table.size(); ++entry) {
        table[entry] = random.chance(0.4);
    }
    const CountingRule counts{random.next() << 1, random.next()};
    return std::array{Rule{}, Rule{counts}, Rule{counts, neighborhood}, Rule{table, neighborhood}}[random.below(4)];
}

/// A few patches, each of one color or several, at any offset from the squares of the tree.
Board randomPatches(Random& random, Coordinate size) {
    const Point base = random.chance(0.3) ? Point{between(random, -100000, 100000), Coordinate{1} << 40} : Point{};
    Board board;
    for (std::int64_t count = between(random, 1, 3); count > 0; --count) {
        const Point corner = base + Point{between(random, -70, 60), between(random, -70, 60)};
        const int colors = random.chance(0.5) ? 1 : static_cast<int>(random.below(4));
        const Board patch = randomBoard(random, Rect::ofSize(corner, size, size), 0.4, colors);
        board = overlaid(board, random.chance(0.2) ? inOneColor(patch, random.liveColor()) : patch);
    }
    return board;
}

Mutation randomMutation(Random& random, double probability) {
    return {random.chance(0.3) ? probability : 0, Seed{random.next()}};
}

} // namespace

class HashLifeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void matchesTheReferenceOnEveryInstructionSet() {
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const bool matches = holds(16, [](Random& random) {
                const World start{randomPatches(random, 7), randomRule(random), {}, randomMutation(random, 0.2), {}};
                const Steps steps = between(random, 1, 18);
                RC_ASSERT(runWith(onHashLife, start, steps) == referenceStep(start, steps));
            });
            QVERIFY2(matches, hwy::TargetName(target));
        }
    }

    void matchesTheTileEngineThroughEditsAndChangesOfRule() {
        QVERIFY(holds(25, [](Random& random) {
            HashLifeEngine engine{{.memory = plenty}};
            World world{
                randomPatches(random, 20), {}, {}, randomMutation(random, 0.02), Generation{between(random, 0, 5000)}};
            for (int round = 0; round < 5; ++round) {
                world.rule = random.chance(0.2) ? randomRule(random) : Rule{};
                const Steps steps = between(random, 1, world.rule == Rule{} ? 300 : 30);
                engine.load(world);
                engine.advanceTo(world.generation + steps / 3);
                RC_ASSERT(engine.advanceTo(world.generation + steps) == AdvanceEnd::Reached);
                world = runWith(onTiles, world, steps);
                RC_ASSERT(engine.world() == world);
                const Board edited = random.chance(0.5) ? engine.world().board : randomPatches(random, 9);
                world.board = edited.with({between(random, -3000, 3000), 7}, red);
            }
        }));
    }

    void staysExactWhileCollectingGarbage() {
        QVERIFY(holds(8, [](Random& random) {
            const World start{randomPatches(random, 100), {}, {}, randomMutation(random, 0.005), {}};
            const Steps steps = between(random, 1000, 2500);
            HashLifeEngine roomy{{.memory = plenty}};
            roomy.load(start);
            roomy.advanceTo(Generation{steps});
            const Bytes budget = std::max(roomy.memoryUsed() / between(random, 3, 8), Bytes{250} << 10);
            RC_PRE(roomy.memoryUsed() > 2 * budget);
            HashLifeEngine engine{{.memory = budget}};
            engine.load(start);
            RC_ASSERT(engine.advanceTo(Generation{steps}) == AdvanceEnd::Reached);
            RC_ASSERT(engine.memoryUsed() <= budget + budget / 4);
            RC_ASSERT(engine.world() == runWith(onTiles, start, steps));
        }));
    }

    void shrinksToASmallerBudget() {
        HashLifeEngine engine{{.memory = plenty}};
        engine.load({squareSoup(100, 0)});
        engine.advanceTo(Generation{1000});
        QVERIFY(engine.memoryUsed() > Bytes{400} << 10);
        engine.setMemoryBudget(Bytes{200} << 10);
        QVERIFY(engine.memoryUsed() <= Bytes{200} << 10);
        engine.advanceTo(Generation{1100});
        QCOMPARE(engine.world().board, runWith(onTiles, {squareSoup(100, 0)}, 1100).board);
    }

    void keepsAWholeGenerationWhenMemoryRunsOut() {
        const World start{squareSoup(12, 1), Rule{CountingRule{0b100, 0}}};
        HashLifeEngine engine{{.memory = megabytes(1)}};
        engine.load(start);
        engine.advanceTo(Generation{50});
        QCOMPARE(engine.advanceTo(Generation{100000}), AdvanceEnd::OutOfMemory);
        QVERIFY(engine.generation() >= Generation{50});
        QCOMPARE(engine.world().board, runWith(onTiles, start, engine.generation().number()).board);

        engine.setMemoryBudget(plenty);
        const Generation later = engine.generation() + 200;
        QCOMPARE(engine.advanceTo(later), AdvanceEnd::Reached);
        QCOMPARE(engine.world().board, runWith(onTiles, start, later.number()).board);

        engine.setMemoryBudget(1000);
        engine.load(start);
        QCOMPARE(engine.advanceTo(Generation{1}), AdvanceEnd::OutOfMemory);
        QVERIFY(engine.world() == start);
    }

    void goesOnExactlyAfterBeingInterrupted() {
        const World start{squareSoup(100, 3)};
        HashLifeEngine engine{{.memory = megabytes(2)}};
        engine.load(start);
        engine.setDeadline(HashLifeEngine::Clock::now());
        QCOMPARE(engine.advanceTo(Generation{2500}), AdvanceEnd::Stopped);
        QVERIFY(engine.world() == start);
        std::chrono::microseconds slice{20};
        do {
            slice += slice / 4;
            engine.setDeadline(HashLifeEngine::Clock::now() + slice);
        } while (engine.advanceTo(Generation{2500}) == AdvanceEnd::Stopped);
        QVERIFY(engine.world() == runWith(onTiles, start, 2500));
    }

    void reportsProgressAndCanBeCanceledInMidJump() {
        const World start{squareSoup(64, 1), Rule{CountingRule{0b100, 0}}, {}, {}, Generation{Steps{1} << 40}};
        HashLifeEngine engine{{.memory = plenty}};
        engine.load(start);
        std::stop_source stop;
        std::vector<double> fractions;
        const Job job{stop.get_token(), [&](double fraction) {
                          fractions.push_back(fraction);
                          if (fractions.size() == 2) {
                              stop.request_stop();
                          }
                      }};
        QCOMPARE(engine.advanceTo(start.generation + (Steps{1} << 40), job), AdvanceEnd::Stopped);
        QVERIFY(engine.world() == start);
        QVERIFY(std::ranges::is_sorted(fractions) && fractions.front() > 0 && fractions.back() < 1);
    }

    void reportsEachJumpAndStopsAtEachMutation() {
        const World start{coloredGun(), {}, {}, {0.05, Seed{4}}, {}};
        HashLifeEngine engine{{.memory = plenty}};
        engine.load(start);
        World expected = start;
        std::int64_t mutations = 0;
        const AdvanceEnd end = engine.advanceTo(Generation{5000}, {}, [&](const StepReport& report) {
            const Generation strike = start.mutation.nextStrike(expected.generation, Generation::last());
            expected = referenceStep(expected, strike - expected.generation);
            return report.generation == strike && report.population == expected.board.population() && report.mutation &&
                   expected.board.at(report.mutation->cell) == report.mutation->color && ++mutations < 6;
        });
        QCOMPARE(end, AdvanceEnd::Stopped);
        QCOMPARE(mutations, 6);
        QCOMPARE(engine.mutationCount(), 6);
        QVERIFY(engine.world() == expected);
    }

    void takesAColoredGunToATrillion() {
        constexpr Steps far = 1'000'000'000'000;
        constexpr Steps near = 3000 + far % 30;
        const Board early = runWith(onTiles, {coloredGun()}, near).board;
        const Board late = runWith(onHashLife, {coloredGun()}, far).board;
        QVERIFY(!late.isOneColor());
        QCOMPARE(decimalText(late.population()), decimalText(early.population() + (far - near) / 30 * 5));
        const Rect aroundGun{-10, -10, 100, 100};
        QCOMPARE(within(late, aroundGun), within(early, aroundGun));
    }

    void runsAGliderToTheLastGeneration() {
        const Board glider = boardOf(gliderPicture);
        const World last = runWith(onHashLife, {glider}, Generation::last().number());
        QCOMPARE(last.generation, Generation::last());
        QCOMPARE(last.board, boardOf(gliderPicture, {Coordinate{1} << 60, Coordinate{1} << 60}));
    }

    void stopsWhereTheTileEngineDoesAtTheLimitOfTheCoordinates() {
        for (const auto& [picture, corner] : {std::pair{gliderPicture, Point{coordinateLimit - 100000, 0}},
                                              {"OOO/O../.O.", Point{0, 100000 - coordinateLimit}}}) {
            HashLifeEngine engine{{.memory = plenty}};
            engine.load({boardOf(picture, corner)});
            QCOMPARE(engine.advanceTo(Generation::last()), AdvanceEnd::EdgeOfUniverse);
            const Board board = engine.world().board;
            QCOMPARE(decimalText(board.population()), "5");
            QVERIFY(board.bounds().right == coordinateLimit || board.bounds().top == -coordinateLimit);
            QCOMPARE(engine.advanceTo(engine.generation() + 1), AdvanceEnd::EdgeOfUniverse);
        }
        const World near{boardOf(gliderPicture, {coordinateLimit - 100, 0})};
        for (Steps steps = 388; steps < 400; ++steps) {
            QVERIFY(runWith(onHashLife, near, steps) == runWith(onTiles, near, steps));
        }
        QVERIFY(runWith(onHashLife, near, 400).generation < Generation{396});
        const World atLimit{boardOf("OO/OO", {0, -coordinateLimit})};
        QCOMPARE(runWith(onHashLife, atLimit, 10).generation, Generation{0});
    }

    void looksForNoMutationsOnceAllHasDied() {
        HashLifeEngine engine{{.memory = plenty}};
        engine.load({boardOf("O"), {}, {}, {0.01, Seed{1}}, {}});
        int jumps = 0;
        QCOMPARE(engine.advanceTo(Generation::last(), {}, [&](const StepReport& /*report*/) { return ++jumps < 100; }),
                 AdvanceEnd::Reached);
        QCOMPARE(engine.mutationCount(), 0);
    }

    void sharesWhatHasNotChanged() {
        const Board start = overlaid(boardOf("OO/OR", {-500, 300}), boardOf(gliderPicture));
        HashLifeEngine engine{{.memory = plenty}};
        engine.load({start});
        for (const Steps generation : {4, 100000}) {
            engine.advanceTo(Generation{generation});
            QVERIFY(engine.world().board.leafAt({-500, 300}) == start.leafAt({-500, 300}));
        }

        engine.load({tiledWith(boardOf("RGB"), 40)});
        engine.advanceTo(Generation{1001});
        QCOMPARE(engine.world().board, tiledWith(referenceStep({boardOf("RGB")}, 1001).board, 40));
        QVERIFY(engine.world().board.bytesBeyond() < 20000);
    }

    void remembersResultsAcrossLoads() {
        HashLifeEngine engine{{.memory = plenty}};
        const auto squaresComputedFor = [&](const World& world) {
            engine.load(world);
            const std::uint64_t before = engine.computedCount();
            engine.advanceTo(Generation{12345});
            return engine.computedCount() - before;
        };
        const std::uint64_t atFirst = squaresComputedFor({coloredGun()});
        QVERIFY(atFirst > 100);
        const Board result = engine.world().board;
        QVERIFY(squaresComputedFor({boardOf("OOO")}) > 0);

        const std::uint64_t known = engine.computedCount();
        QVERIFY(squaresComputedFor({coloredGun()}) < atFirst / 10);
        QVERIFY(engine.computedCount() >= known);
        QCOMPARE(engine.world().board, result);

        squaresComputedFor({boardOf("OOO"), Rule{CountingRule{0b1001000, 0b1100}}});
        QCOMPARE(squaresComputedFor({coloredGun()}), atFirst);
    }
};

CHROMALIFE_TEST(HashLifeTest, QCoreApplication)
#include "HashLifeTest.moc"
