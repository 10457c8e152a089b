#include "core/engine/tiles/TileEngine.h"

#include "core/board/Combine.h"
#include "core/board/Node.h"
#include "core/board/Transform.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <hwy/targets.h>
#include <rapidcheck.h>

#include <set>
#include <thread>

using namespace chromalife;
using namespace chromalife::test;

namespace {

std::unique_ptr<Engine> engineWith(const World& world, const EngineOptions& options = {.threads = 1}) {
    std::unique_ptr<Engine> engine = bitTileEngine.make(options);
    engine->load(world);
    return engine;
}

World after(const World& world, Steps steps, const EngineOptions& options = {.threads = 1}) {
    const auto engine = engineWith(world, options);
    engine->advanceTo(world.generation + steps);
    return engine->world();
}

Board soup(Coordinate size, int colorCount) {
    Random random{Seed{7}};
    return randomBoard(random, Rect::ofSize({-size / 2, -size / 2}, size, size), 0.35, colorCount);
}

/// A shared tree of this level.
Board inEveryTile(std::string_view picture, int level) {
    NodePtr node = boardOf(picture).leafAt({0, 0});
    while (node->level() < level) {
        node = Node::branch({node, node, node, node});
    }
    return Board{node};
}

Rule someRule(Random& random) {
    constexpr std::array neighborhoods{Neighborhood::Moore, Neighborhood::Moore, Neighborhood::Hexagonal,
                                       Neighborhood::VonNeumann};
    const Neighborhood neighborhood = neighborhoods[random.below(neighborhoods.size())];
    const std::uint64_t family = random.below(5);
    if (family == 0) {
        return Rule{CountingRule{(random.next() & random.next()) << 1, random.next()}, neighborhood};
    }
    if (family > 2) {
        return {};
    }
    // Changing few entries of Life keeps still and blinking regions, which the engine skips.
    Rule::Table table = Rule{}.table();
    for (int flips = family == 1 ? 12 : 1000; flips > 0; --flips) {
        table.flip(random.below(table.size()));
    }
    return Rule{table.reset(0), neighborhood};
}

Grid someGrid(Random& random) {
    const auto someSize = [&] {
        return random.chance(0.5) ? between(random, 1, 24) : 128 * between(random, 1, 2) + between(random, -3, 3);
    };
    Grid grid{static_cast<Edges>(random.below(6)), someSize(), someSize(), {}};
    const bool shiftsX =
        grid.edges == Edges::KleinTwistedTopBottom || (grid.edges == Edges::Torus && random.chance(0.5));
    if (grid.edges == Edges::Sphere) {
        grid.height = grid.width;
    } else if (grid.edges <= Edges::Torus && random.chance(0.3)) {
        (random.chance(0.5) ? grid.width : grid.height) = 0;
    } else if (grid.edges != Edges::Dead && grid.edges != Edges::CrossSurface && random.chance(0.5)) {
        (shiftsX ? grid.shift.x : grid.shift.y) = between(random, -30, 30);
    }
    return random.chance(0.25) ? Grid{} : grid;
}

/// Small soups where it is hardest: on the grid's edges and corners, and where tiles meet.
World someWorld(Random& random) {
    World world{{}, someRule(random), someGrid(random), {}, Generation{between(random, 0, 9)}};
    const Rect area = world.grid.area({-64, -64, 64, 64});
    const int colorCount = static_cast<int>(random.below(6));
    for (std::int64_t patches = between(random, 1, 4); patches > 0; --patches) {
        const Point center{std::array{area.left, Coordinate{0}, area.right}[random.below(3)],
                           std::array{area.top, Coordinate{0}, area.bottom}[random.below(3)]};
        Board patch = randomBoard(random, Rect::spanning(center, center).grown(between(random, 2, 6)), 0.4, colorCount);
        patch = colorCount == 2 ? inOneColor(patch, random.liveColor()) : patch;
        world.board = overlaid(world.board, within(patch, world.grid.area()));
    }
    if (random.chance(0.4)) {
        world.mutation = {random.chance(0.5) ? 0.05 : 0.6, Seed{random.next()}};
    }
    return world;
}

/// Runs in uneven strides, with and without an observer, and now and then loads its own result.
void checkAgainstReference(Engine& engine, Random& random) {
    World expected = someWorld(random);
    const Generation end = expected.generation + (expected.rule == Rule{} ? 60 : 10);
    RC_LOG() << "edges " << static_cast<int>(expected.grid.edges) << ", " << expected.grid.width << " by "
             << expected.grid.height << ", rule " << expected.rule.table() << ", " << expected.board;
    engine.load(expected);
    while (expected.generation < end) {
        const Generation target = expected.generation + between(random, 1, 7);
        const StepObserver observer = [&](const StepReport& report) {
            const Board before = expected.board;
            expected = referenceStep(expected);
            const Turnover turnover{without(expected.board, before).population(),
                                    without(before, expected.board).population()};
            RC_ASSERT(report.generation == expected.generation);
            RC_ASSERT(decimalText(report.population) == decimalText(expected.board.population()));
            RC_ASSERT(report.turnover == turnover);
            const bool hasRoom = expected.grid.isFinite() || !expected.board.isEmpty();
            RC_ASSERT(report.mutation.has_value() == (hasRoom && expected.mutation.strikes(expected.generation)));
            if (report.mutation) {
                RC_ASSERT(expected.board.at(report.mutation->cell) == report.mutation->color);
            }
            return true;
        };
        RC_ASSERT(engine.advanceTo(target, {}, random.chance(0.5) ? observer : StepObserver{}) == AdvanceEnd::Reached);
        expected = referenceStep(expected, target - expected.generation);
        RC_ASSERT(engine.world().board == expected.board);
        if (random.chance(0.1)) {
            engine.load(engine.world());
        }
    }
}

/// Small soups on the corners of a lattice of tiles, which keep enough tiles awake for leaps of several generations.
Board latticeOfSoups(Random& random, int tilesAcross, int colorCount) {
    std::vector<Board> soups(5);
    for (Board& some : soups) {
        const Point center{between(random, -12, 12), between(random, -12, 12)};
        some = randomBoard(random, Rect::spanning(center, center).grown(9), 0.4, colorCount);
        // Colors then meet in tiles that have only one.
        some = colorCount == 2 ? inOneColor(some, random.liveColor()) : some;
    }
    Board board;
    for (Coordinate y = 0; y < tilesAcross; y += 2) {
        for (Coordinate x = 0; x < tilesAcross; x += 2) {
            board = overlaid(board, translated(soups[random.below(soups.size())], {x * Tile::size, y * Tile::size}));
        }
    }
    return board;
}

/// An observer makes the engine finish each generation before it begins the next.
Board afterSingleSteps(const World& world, Steps steps) {
    const auto engine = engineWith(world);
    engine->advanceTo(world.generation + steps, {}, [](const StepReport&) { return true; });
    return engine->world().board;
}

std::vector<std::uint64_t> shapeHashes(const World& world, Steps steps, int threads = 1) {
    std::vector<std::uint64_t> hashes;
    engineWith(world, {.threads = threads})->advanceTo(world.generation + steps, {}, [&](const StepReport& report) {
        hashes.push_back(report.shapeHash.value());
        return true;
    });
    return hashes;
}

} // namespace

class TileEngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void followsTheReferenceOnEveryInstructionSet() {
        const int cases = std::max(40, qEnvironmentVariableIntValue("CHROMALIFE_CASES"));
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const auto engine = bitTileEngine.make({});
            const auto property = [&](Random& random) {
                Random own{Seed{random.next()}, static_cast<std::uint64_t>(target)};
                checkAgainstReference(*engine, own);
            };
            QVERIFY2(holds(cases, property), hwy::TargetName(target));
        }
    }

    // A fresh engine computes every tile, so it shows whether one that sleeps, sweeps or drops colors goes wrong.
    void aLongRunEqualsItsSingleSteps() {
        QVERIFY(holds(std::max(30, qEnvironmentVariableIntValue("CHROMALIFE_CASES")), [](Random& random) {
            World world = someWorld(random);
            world.rule = {};
            world.mutation.probability /= 10;
            const auto engine = engineWith(world);
            for (int stride = 0; stride < 3; ++stride) {
                for (std::int64_t steps = between(random, 100, 300); steps > 0; --steps) {
                    world = after(world, 1);
                }
                engine->advanceTo(world.generation);
                RC_ASSERT(engine->world().board == world.board);
            }
        }));
    }

    void leapsEqualSingleSteps() {
        QVERIFY(holds(std::max(8, qEnvironmentVariableIntValue("CHROMALIFE_CASES") / 10), [](Random& random) {
            const int colorCount = static_cast<int>(random.below(3));
            World world{latticeOfSoups(random, colorCount == 0 ? 14 : 34, colorCount)};
            world.rule = std::array{Rule{}, Rule{}, ruleOf("B36/S23"), ruleOf("B2-a/S12")}[random.below(4)];
            world.grid = std::array{Grid{}, Grid::bounded(4300, 4200), Grid::torus(4400, 4400)}[random.below(3)];
            world.board = within(world.board, world.grid.area());
            const auto engine = engineWith(world, {.threads = static_cast<int>(between(random, 1, 2))});
            for (int stride = 0; stride < 2; ++stride) {
                engine->advanceTo(engine->generation() + between(random, 5, 40));
                RC_ASSERT(engine->world().board == afterSingleSteps(world, engine->generation().number()));
            }
        }));
    }

    // These rules carry cells, and so colors, a whole cell further in each generation.
    void leapsMakeRoomForTheFastestGrowth() {
        const Board dots = inEveryTile("O", 11);
        for (const char* rule : {"B1/S012345678", "B0/S"}) {
            for (const Coordinate offset : {14, 15, 16, 17}) {
                const Board board = translated(dots, {offset, offset});
                const bool hasColors = ruleOf(rule).isPlain();
                const World world{hasColors ? board.with({47, 47}, red).with({200, 80}, blue) : board, ruleOf(rule)};
                QCOMPARE(after(world, 33, {.threads = 2}).board, afterSingleSteps(world, 33));
            }
        }
    }

    void aLeapKeepsToTheBudget() {
        Random random{Seed{6}};
        const World world{latticeOfSoups(random, 30, 2)};
        Bytes budget = megabytes(3);
        const auto engine = engineWith(world, {.threads = 2, .memory = budget});
        while (engine->advanceTo(Generation{60}) == AdvanceEnd::OutOfMemory) {
            QVERIFY(engine->memoryUsed() <= budget);
            engine->setMemoryBudget(budget += budget / 4);
        }
        QVERIFY(engine->memoryUsed() <= budget);
        QCOMPARE(engine->world().board, afterSingleSteps(world, 60));
    }

    void blendsEveryNumberOfParents() {
        for (const Rule& rule : {Rule{CountingRule{0b111111110, 0}}, Rule{CountingRule{0b111100000, 0b1111}}}) {
            Random random{Seed{3}};
            const World world{randomBoard(random, {-40, -40, 40, 40}, 0.6), rule};
            QCOMPARE(after(world, 2).board, referenceStep(world, 2).board);
        }
    }

    // So many rows are awake that Life steps whole tiles.
    void followsTheReferenceInADenseSoup() {
        const World world{soup(150, 0)};
        const Board expected = referenceStep(world, 6).board;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QCOMPARE(after(world, 6).board, expected);
        }
    }

    void threadsChangeNothing() {
        const World world{soup(900, 0), {}, Grid::torus(1000, 900), {0.3, Seed{5}}};
        const World alone = after(world, 40);
        for (const int threads : {0, 2, 7}) {
            QCOMPARE(after(world, 40, {.threads = threads}).board, alone.board);
        }
        QCOMPARE(shapeHashes(world, 20, 2), shapeHashes(world, 20, 1));
    }

    void theShapeHashKnowsPlacesButNotColors() {
        const auto blinking = shapeHashes({boardOf("RGB", {-1, 0})}, 4);
        QCOMPARE(blinking[0], blinking[2]);
        QCOMPARE(blinking[1], blinking[3]);
        QVERIFY(blinking[0] != blinking[1]);
        const auto gliding = shapeHashes({boardOf(gliderPicture)}, 600);
        QCOMPARE(std::set(gliding.begin(), gliding.end()).size(), gliding.size());
    }

    void aSettledBoardReachesAnyGenerationAtOnce() {
        const Board blinker = boardOf("RGB", {62, 63});
        QCOMPARE(after({blinker}, 1'000'000'000'001).board, referenceStep({blinker}, 101).board);
        QCOMPARE(after({.mutation = {0.5, Seed{1}}}, Generation::last().number()).generation, Generation::last());
    }

    void countsMutationsSinceLoading() {
        const World world{{}, {}, Grid::bounded(50, 50), {1, Seed{2}}};
        const auto engine = engineWith(world);
        engine->advanceTo(Generation{25});
        QCOMPARE(engine->mutationCount(), 25);
        engine->load(world);
        QCOMPARE(engine->mutationCount(), 0);
    }

    void sharesWhatHasNotChanged() {
        const Board blocks = overlaid(boardOf("RG/BO", {1000, 1000}), boardOf("OO/OO", {1100, 1000}));
        const auto engine = engineWith({overlaid(blocks, boardOf(gliderPicture, {-500, -500}))});
        const Board loaded = engine->world().board;
        for (const int generation : {1, 2, 7, 400}) {
            engine->advanceTo(Generation{generation});
            QCOMPARE(engine->world().board.root()->quadrants()[3], loaded.root()->quadrants()[3]);
        }
    }

    void stopsAtAWholeGeneration() {
        const World world{soup(100, 0)};
        const auto engine = engineWith(world);
        const auto untilFive = [](const StepReport& report) { return report.generation < Generation{5}; };
        QCOMPARE(engine->advanceTo(Generation{99}, {}, untilFive), AdvanceEnd::Stopped);
        QCOMPARE(engine->world().board, referenceStep(world, 5).board);

        std::stop_source source;
        double progress = 0;
        const Job job{source.get_token(), [&](double fraction) {
                          progress = fraction;
                          source.request_stop();
                      }};
        QCOMPARE(engine->advanceTo(Generation{1'000'000}, job), AdvanceEnd::Stopped);
        QVERIFY(progress > 0 && progress < 1);
        QCOMPARE(engine->world().board, after(world, engine->generation().number()).board);
    }

    void goesOnExactlyAfterAStopWithinAStep() {
        // So many tiles under so intricate a rule take several slices for each step.
        Random random{Seed{9}};
        Rule::Table table;
        for (std::size_t entry = 0; entry < table.size(); ++entry) {
            table[entry] = random.chance(0.5);
        }
        const World world{inEveryTile(gliderPicture, 13), Rule{table.reset(0)}};
        const auto engine = engineWith(world);
        engine->advanceTo(Generation{1});
        for (const int microseconds : {300, 1000, 3000}) {
            std::stop_source source;
            const std::jthread stopper{[&] {
                std::this_thread::sleep_for(std::chrono::microseconds{microseconds});
                source.request_stop();
            }};
            engine->advanceTo(Generation{4}, {source.get_token()});
        }
        engine->advanceTo(Generation{4});
        QCOMPARE(engine->world().board, after(world, 4).board);
    }

    void goesOnExactlyAfterRunningOutOfMemory() {
        const World world{overlaid(inOneColor(soup(20, 1), red), boardOf("GGG/G../.G.", {70, 70})),
                          Rule{CountingRule{0b1100, 0b1100}},
                          Grid::torus(300, 200),
                          {0.5, Seed{4}}};
        const Generation target{160};
        Bytes budget = 0;
        const auto engine = engineWith(world, {.threads = 1, .memory = budget});
        std::set<Generation> stops;
        while (engine->advanceTo(target) == AdvanceEnd::OutOfMemory) {
            QVERIFY(engine->memoryUsed() <= budget);
            if (stops.insert(engine->generation()).second) {
                QCOMPARE(engine->world().board, after(world, engine->generation().number()).board);
            }
            engine->setMemoryBudget(budget += 2000);
        }
        QVERIFY(stops.size() > 3);
        engine->setMemoryBudget(budget / 2);
        QVERIFY(engine->memoryUsed() <= budget / 2);
        QCOMPARE(engine->world().board, after(world, target.number()).board);
    }

    void keepsABoardThatIsTooLargeToUnpack() {
        for (const Board& board : {Board::filled(Rect::universe().grown(-5)), inEveryTile("O", 50)}) {
            const auto engine = engineWith({board});
            QCOMPARE(engine->advanceTo(Generation{1}), AdvanceEnd::OutOfMemory);
            QCOMPARE(engine->memoryUsed(), 0);
            QVERIFY(engine->world() == World{board});
        }
    }

    void memoryFollowsTheLiveCells() {
        const Grid huge = Grid::torus(2'000'000'000, 2'000'000'000);
        const Board glider = boardOf(gliderPicture, huge.area().bottomRight() - Point{2, 2});
        const World later = after({glider, {}, huge}, 100'000, {.threads = 1, .memory = megabytes(1) / 8});
        QCOMPARE(later.board, boardOf(gliderPicture, huge.area().topLeft() + Point{24'997, 24'997}));
    }

    void stopsAtTheLimitOfTheCoordinates() {
        for (const Orientation way : Orientation::all()) {
            const World world{oriented(boardOf(gliderPicture, {coordinateLimit - 100, 0}), way)};
            const auto engine = engineWith(world);
            QCOMPARE(engine->advanceTo(Generation{1000}), AdvanceEnd::EdgeOfUniverse);
            QCOMPARE(engine->advanceTo(Generation{1000}), AdvanceEnd::EdgeOfUniverse);
            const Board board = engine->world().board;
            QCOMPARE(board, referenceStep(world, engine->generation().number()).board);
            QVERIFY(!Rect::universe().grown(-1).contains(board.bounds()));
        }
    }
};

CHROMALIFE_TEST(TileEngineTest, QCoreApplication)
#include "TileEngineTest.moc"
