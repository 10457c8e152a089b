#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/board/Transform.h"
#include "core/engine/Engine.h"
#include "core/rules/Conversion.h"
#include "core/rules/NextCell.h"
#include "core/rules/RuleTable.h"
#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Worlds.h"

#include <QTest>
#include <hwy/targets.h>
#include <rapidcheck.h>

#include <set>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr std::array allEngineKinds{EngineKind::Tiles, EngineKind::HashLife, EngineKind::Auto};
constexpr EngineOptions oneThreadOfTiles{EngineKind::Tiles, 1};
constexpr std::string_view boscosRule = "R5,C0,M1,S34..58,B34..45,NM";

int casesOr(int usual) {
    return std::max(usual, qEnvironmentVariableIntValue("CHROMALIFE_CASES"));
}

/// LifeLike stands for B0 here, since the plain rules have tests of their own.
Rule ruleOfFamily(Random& random, RuleFamily family) {
    return family == RuleFamily::LifeLike ? randomB0Rule(random) : randomRule(random, family);
}

/// A table whose tree has too many nodes to be walked a vector at a time.
Rule ruleWithLargeTree(Random& random, int stateCount, std::vector<Point> inputs) {
    constexpr std::uint64_t nodesInLevel = 40;
    RuleTree tree;
    tree.stateCount = stateCount;
    tree.inputs = std::move(inputs);
    std::size_t below = 0;
    for (std::size_t level = 0; level < tree.inputs.size(); ++level) {
        const std::size_t first = tree.entries.size();
        for (std::size_t index = 0; index < nodesInLevel * stateCount; ++index) {
            // The first entry of each level is the one for empty space.
            const std::uint64_t choice = index == 0 ? 0 : random.below(level == 0 ? stateCount : nodesInLevel);
            tree.entries.push_back(static_cast<std::uint32_t>(level == 0 ? choice : below + choice * stateCount));
        }
        below = first;
    }
    tree.root = static_cast<std::uint32_t>(below);
    return Rule{std::make_shared<const RuleTable>("Large", "", std::move(tree), std::vector<StateStyle>(stateCount))};
}

void checkReport(const StepReport& report, const World& before, const World& now) {
    const Board liveBefore = liveCells(before.board, before.rule);
    const Board live = liveCells(now.board, now.rule);
    std::vector<Population> counts = stateCounts(now.board);
    counts.resize(now.rule.stateCount());
    RC_ASSERT(decimalText(report.population) == decimalText(live.population()));
    RC_ASSERT(decimalText(report.occupied) == decimalText(now.board.population()));
    const bool areCountsRight = report.stateCounts == counts;
    RC_ASSERT(areCountsRight);
    if (report.turnover) {
        RC_ASSERT(now.generation - before.generation == 1);
        RC_ASSERT(decimalText(report.turnover->births) == decimalText(without(live, liveBefore).population()));
        RC_ASSERT(decimalText(report.turnover->deaths) == decimalText(without(liveBefore, live).population()));
    }
}

/// Runs in uneven strides, with and without an observer, and now and then loads its own result.
void checkEveryEngine(const World& start, Steps steps, Random& random) {
    RC_LOG() << ruleText(start.rule, start.grid) << " from " << start.generation.number() << ", " << start.board;
    std::vector<World> expected{start};
    while (std::ssize(expected) <= steps) {
        expected.push_back(referenceStep(expected.back()));
    }
    const auto at = [&](Generation generation) -> const World& { return expected[generation - start.generation]; };
    const StepObserver observer = [&](const StepReport& report) {
        checkReport(report, at(report.generation - 1), at(report.generation));
        return true;
    };
    for (const EngineKind kind : allEngineKinds) {
        const auto engine = makeEngine({.kind = kind, .countsStates = true});
        engine->load(start);
        while (engine->generation() < expected.back().generation) {
            const Generation target =
                std::min(engine->generation() + between(random, 1, 9), expected.back().generation);
            RC_ASSERT(engine->advanceTo(target, {}, random.chance(0.5) ? observer : StepObserver{}) ==
                      AdvanceEnd::Reached);
            RC_ASSERT(engine->world().board == at(target).board);
            if (random.chance(0.1)) {
                engine->load(at(target));
            }
        }
    }
}

std::vector<std::uint64_t> hashesOfRun(const World& world, Steps steps, int threads = 1) {
    std::vector<std::uint64_t> hashes;
    const auto engine = makeEngine({EngineKind::Tiles, threads});
    engine->load(world);
    engine->advanceTo(world.generation + steps, {}, [&](const StepReport& report) {
        hashes.push_back(report.shapeHash.value());
        return true;
    });
    return hashes;
}

} // namespace

class FamilyEngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyEngineFollowsTheReference_data() {
        QTest::addColumn<int>("family");
        for (int family = 0; const char* name :
                             {"B0", "Generations", "History", "Super", "Investigator", "Larger than Life", "table"}) {
            QTest::newRow(name) << family++;
        }
    }

    void everyEngineFollowsTheReference() {
        QFETCH(int, family);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const auto property = [&](Random& random) {
                Random own{Seed{random.next()}, static_cast<std::uint64_t>(target)};
                const World start = randomWorld(own, ruleOfFamily(own, static_cast<RuleFamily>(family)));
                checkEveryEngine(start, start.rule.range() > 1 ? 4 : 10, own);
            };
            QVERIFY2(holds(casesOr(4), property), hwy::TargetName(target));
        }
    }

    void everyEngineWalksLargeTrees() {
        const std::vector<Point> cross{{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
        const std::vector<Point> square{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}};
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const auto property = [&](Random& random) {
                for (const Rule& rule : {ruleWithLargeTree(random, 9, cross), ruleWithLargeTree(random, 20, cross),
                                         ruleWithLargeTree(random, 256, square)}) {
                    checkEveryEngine(randomWorld(random, rule), 5, random);
                }
            };
            QVERIFY2(holds(casesOr(2), property), hwy::TargetName(target));
        }
    }

    // A fresh engine computes every cell, so it shows whether one that skips cells or drops tiles goes wrong.
    void aLongRunEqualsItsSingleSteps() {
        const std::vector<std::string_view> calmRules{"23/3/3",
                                                      "345/2/4:T70,130",
                                                      "LifeHistory",
                                                      "LifeSuper:K67*,131",
                                                      "LifeHistory:S65",
                                                      "LifeHistory:C130,66",
                                                      "23/3/5:T131+7,64",
                                                      "WireWorld",
                                                      "R2,C0,S6-9,B7-8:T129,70",
                                                      "B0123478/S01234678",
                                                      "B026/S1:P70,70"};
        std::size_t round = 0;
        QVERIFY(holds(casesOr(11), [&](Random& random) {
            const RuleAndGrid parsed = parseRule(calmRules[round++ % calmRules.size()]).value();
            const Rect area = parsed.grid.area({-64, -64, 64, 64});
            Board soup;
            for (const Point center : {area.topLeft(), Point{0, area.bottom}, Point{}}) {
                soup = overlaid(soup, randomBoard(random, Rect::spanning(center, center).grown(7), 0.4,
                                                  static_cast<int>(round % 3)));
            }
            World world{converted(within(soup, parsed.grid.area()), {}, parsed.rule).board,
                        parsed.rule,
                        parsed.grid,
                        {random.chance(0.5) ? 0.03 : 0, Seed{random.next()}}};
            const World start = world;
            for (int steps = 0; steps < 200; ++steps) {
                world = runWith(oneThreadOfTiles, world, 1);
            }
            for (const EngineKind kind : allEngineKinds) {
                RC_ASSERT(runWith({kind}, start, 200).board == world.board);
            }
        }));
    }

    void wideRangesMatchSingleCells() {
        // Each sum is likely in a soup of this density, so that cells are born and survive.
        for (const std::string_view text :
             {"R17,C3,S400-500,B450-600", "R130,C0,S0-30000,B3000-9000", "R20,C0,S200-340,B300-400,NN:T150,131",
              "R20,C0,S300-520,B480-600,NC", "R18,C0,S200-280,B250-300,NB", "R18,C0,S30-58,B50-70,N*",
              "R18,C0,S300-420,B380-500,NH", "R9,C0,S150-220,B190-240,NL", "R17,C0,S30000-42000,B38000-50000,NG"}) {
            const RuleAndGrid parsed = parseRule(text).value();
            Random random{Seed{11}};
            const World start{randomBoard(random, {-60, -50, 70, 60}, 0.4), parsed.rule, parsed.grid};
            const Board next = runWith({}, start, 1).board;
            const Rect area = start.board.bounds();
            int newborns = 0;
            for (int sample = 0; sample < (parsed.rule.range() > 100 ? 12 : 80); ++sample) {
                const Point place{between(random, area.left, area.right), between(random, area.top, area.bottom)};
                QVERIFY2(next.cellAt(place) == nextCell(start, place), text.data());
                newborns += next.contains(place) && !start.board.contains(place) ? 1 : 0;
            }
            QVERIFY2(newborns > 0, text.data());
        }
    }

    void threadsChangeNothing() {
        for (const std::string_view text : {std::string_view{"345/2/4"}, boscosRule}) {
            Random random{Seed{5}};
            const World world{
                randomBoard(random, {-200, -200, 0, 200}, 0.45), ruleOf(text), Grid::torus(500, 401), {0.3, Seed{5}}};
            QCOMPARE(runWith({EngineKind::Tiles, 2}, world, 12).board, runWith(oneThreadOfTiles, world, 12).board);
            QCOMPARE(hashesOfRun(world, 8, 2), hashesOfRun(world, 8, 1));
        }
    }

    void theShapeHashKnowsStatesAndParity() {
        // The electron goes round a wire of six cells, which always has the same outline.
        const auto clock = hashesOfRun({statesOf(".BA/C..C/.CC"), ruleOf("WireWorld")}, 7);
        QCOMPARE(std::set(clock.begin(), clock.end()).size(), 6U);
        QCOMPARE(clock[0], clock[6]);

        const auto flashing = hashesOfRun({{}, ruleOf("B026/S1")}, 3);
        QVERIFY(flashing[0] != flashing[1]);
        QCOMPARE(flashing[0], flashing[2]);
    }

    void jumpsFarUnderEveryFamilyOfRangeOne() {
        constexpr Steps far = 1'200'000'000'001;
        const World clock{statesOf(".BA/C..C/.CC"), ruleOf("WireWorld")};
        QCOMPARE(runWith({}, clock, far).board, referenceStep(clock).board);
        // Brian's Brain moves this ship one cell to the left in each generation.
        const Board ship = withEachCell(statesOf("AB/AB"), [](Cell cell) { return Cell{cell.state(), red}; });
        QCOMPARE(runWith({}, {ship, ruleOf("/2/3")}, far).board, translated(ship, {-far, 0}));
        const World glider{boardOf(gliderPicture), ruleOf("B0123478/S01234678")};
        QCOMPARE(runWith({}, glider, far - 1).board, translated(glider.board, {far / 4, far / 4}));
    }

    void goesOnExactlyAfterRunningOutOfMemory() {
        const World world{overlaid(inOneColor(squareSoup(20, 1), Color::white()), boardOf("GG/RB", {50, 50})),
                          ruleOf("345/2/4"),
                          Grid::torus(300, 200),
                          {0.5, Seed{4}}};
        const Steps steps = 120;
        const std::vector<std::uint64_t> expected = hashesOfRun(world, steps);
        std::vector<std::uint64_t> hashes;
        const auto observer = [&](const StepReport& report) {
            hashes.push_back(report.shapeHash.value());
            return true;
        };
        Bytes budget = 0;
        const auto engine = makeEngine({EngineKind::Tiles, 2, budget});
        engine->load(world);
        std::set<Generation> stops;
        while (engine->advanceTo(Generation{steps}, {}, observer) == AdvanceEnd::OutOfMemory) {
            QVERIFY(engine->memoryUsed() <= budget);
            if (stops.insert(engine->generation()).second) {
                QCOMPARE(engine->world().board, runWith(oneThreadOfTiles, world, engine->generation().number()).board);
            }
            engine->setMemoryBudget(budget += 9000);
        }
        QVERIFY(stops.size() > 3);
        QCOMPARE(hashes, expected);
        QCOMPARE(engine->world().board, runWith(oneThreadOfTiles, world, steps).board);
    }

    void hashLifeStaysExactWhileCollectingGarbage() {
        const World start{squareSoup(50, 2), ruleOf("LifeHistory")};
        const Generation target{600};
        const Board expected = runWith(oneThreadOfTiles, start, target.number()).board;
        Bytes budget = megabytes(256);
        for (int round = 0; round < 2; ++round) {
            const auto engine = makeEngine({EngineKind::HashLife, 1, budget});
            engine->load(start);
            QCOMPARE(engine->advanceTo(target), AdvanceEnd::Reached);
            QCOMPARE(engine->world().board, expected);
            QVERIFY(engine->memoryUsed() <= budget + budget / 4);
            budget = engine->memoryUsed() / 4;
        }
    }

    void canBeCanceledAndGoesOnExactly() {
        const World world{squareSoup(300, 0), ruleOf("345/2/4")};
        const auto engine = makeEngine(oneThreadOfTiles);
        engine->load(world);
        std::stop_source source;
        const Job job{source.get_token(), [&](double /*fraction*/) { source.request_stop(); }};
        QCOMPARE(engine->advanceTo(Generation{1'000'000}, job), AdvanceEnd::Stopped);
        const Generation later = engine->generation() + 3;
        QCOMPARE(engine->advanceTo(later), AdvanceEnd::Reached);
        QCOMPARE(engine->world().board, runWith(oneThreadOfTiles, world, later.number()).board);
    }

    void memoryFollowsTheCells() {
        const Grid huge = Grid::torus(2'000'000'000, 2'000'000'000);
        const Board ship = statesOf("AB/AB", huge.area().topLeft());
        const World later = runWith({EngineKind::Tiles, 1, megabytes(1) / 4}, {ship, ruleOf("/2/3"), huge}, 20'000);
        QCOMPARE(later.board, translated(ship, {huge.width - 20'000, 0}));

        const World tooLarge{Board::filled(Rect::universe().grown(-9)), ruleOf(boscosRule)};
        QVERIFY(runWith({}, tooLarge, 1) == tooLarge);
    }

    void stopsWhereNeighborsWouldHaveNoCoordinates() {
        for (const EngineKind kind : allEngineKinds) {
            const auto engine = makeEngine({kind});
            engine->load({statesOf("AB/AB", {100 - coordinateLimit, 0}), ruleOf("/2/3")});
            QCOMPARE(engine->advanceTo(Generation{1000}), AdvanceEnd::EdgeOfUniverse);
            QCOMPARE(engine->world().board, statesOf("AB/AB", {-coordinateLimit, 0}));
            engine->load({boardOf("O", {0, coordinateLimit - 4}), ruleOf(boscosRule)});
            QCOMPARE(engine->advanceTo(Generation{1}), AdvanceEnd::EdgeOfUniverse);
        }
    }

    void takesAStateThatTheRuleLacksAsStateOne() {
        for (const EngineKind kind : allEngineKinds) {
            for (const std::string_view text : {"B3/S23", "23/3/3", "WireWorld"}) {
                const Rule rule = ruleOf(text);
                QCOMPARE(runWith({kind}, {statesOf("XAX"), rule}, 1).board,
                         referenceStep({statesOf("AAA"), rule}).board);
            }
        }
    }
};

CHROMALIFE_TEST(FamilyEngineTest, QCoreApplication)
#include "FamilyEngineTest.moc"
