#include "core/engine/AutoEngine.h"

#include "core/board/Combine.h"
#include "core/engine/TimeBudget.h"
#include "core/engine/hashlife/HashLifeEngine.h"
#include "core/engine/tiles/TileEngine.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Worlds.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

using Seconds = TimeBudget::Seconds;

std::vector<StepReport> reportsOf(const World& world, Steps steps, const EngineOptions& options = {}) {
    std::vector<StepReport> reports;
    const auto engine = makeEngine(options);
    engine->load(world);
    engine->advanceTo(world.generation + steps, {}, [&](const StepReport& report) {
        reports.push_back(report);
        return true;
    });
    return reports;
}

/// Two imaginary engines, to try a TimeBudget without a clock.
struct Model {
    Seconds tileStep;
    Seconds (*jump)(Steps from, Steps steps);
};

Seconds timeTaken(const Model& model, Steps total, Steps perCall) {
    TimeBudget timeBudget{bitTileEngine.tileCosts({})};
    timeBudget.setTileCount(100);
    Seconds time = 0;
    for (Steps now = 0; now < total;) {
        const Steps ahead = perCall - now % perCall;
        if (timeBudget.wantsProbe()) {
            timeBudget.recordProbe(model.tileStep);
        }
        if (timeBudget.favorsJump(ahead)) {
            const Steps steps = std::min(ahead, timeBudget.stride(ahead));
            const bool finishes = model.jump(now, steps) <= timeBudget.timeLeft(ahead);
            const Seconds spent = finishes ? model.jump(now, steps) : timeBudget.timeLeft(ahead);
            now += finishes ? steps : 0;
            time += spent;
            timeBudget.recordJump(finishes ? steps : 0, spent, ahead - (finishes ? steps : 0));
        } else {
            const Steps steps = std::min(ahead, timeBudget.tileTurn());
            now += steps;
            time += model.tileStep * static_cast<double>(steps);
            timeBudget.recordTileTurn(steps, model.tileStep * static_cast<double>(steps));
        }
    }
    return time;
}

Seconds chaotic(Steps /*from*/, Steps steps) {
    return 50e-6 * static_cast<double>(steps);
}

Seconds regular(Steps /*from*/, Steps steps) {
    return 20e-6 + 0.2e-6 * static_cast<double>(steps);
}

/// The length of each of three parts of a run. HashLife is fast in the first and the last, and slow between them.
constexpr Steps partOfRun = 1 << 15;

/// Lets real engines run by a clock that moves as the test says, and notes which one computes which generations.
struct SimulatedTime {
    EngineClock::time_point now;
    std::array<Steps, 3> jumpedByPart{};
} simulated;

template <const EngineType& Real>
class SimulatedEngine final : public ChoosableEngine {
public:
    explicit SimulatedEngine(const EngineOptions& options) : m_real(Real.make(options)) {}

    static EngineType type() {
        return {Real.kind, Real.canRun,
                [](const EngineOptions& options) -> std::unique_ptr<ChoosableEngine> {
                    return std::make_unique<SimulatedEngine>(options);
                },
                Real.tileCosts};
    }

    AdvanceEnd advanceTo(Generation target, const Job& job, const StepObserver& observer) override {
        using std::chrono::microseconds;
        const Steps steps = target - generation();
        const auto part = static_cast<std::size_t>(generation().number() / partOfRun);
        const bool jumps = Real.kind == EngineKind::HashLife;
        const microseconds jumpTime = part == 1 ? microseconds{2000} * steps : microseconds{200 + steps};
        const EngineClock::time_point end = simulated.now + (jumps ? jumpTime : microseconds{100} * steps);
        if (end > m_deadline) {
            simulated.now = std::max(simulated.now, m_deadline);
            return AdvanceEnd::Stopped;
        }
        simulated.now = end;
        if (jumps) {
            simulated.jumpedByPart.at(part) += steps;
        }
        return m_real->advanceTo(target, job, observer);
    }

    void setDeadline(EngineClock::time_point deadline) override { m_deadline = deadline; }
    void load(const World& world) override { m_real->load(world); }
    Generation generation() const override { return m_real->generation(); }
    World world() override { return m_real->world(); }
    std::int64_t mutationCount() const override { return m_real->mutationCount(); }
    void setMemoryBudget(Bytes budget) override { m_real->setMemoryBudget(budget); }
    Bytes memoryUsed() const override { return m_real->memoryUsed(); }

private:
    std::unique_ptr<Engine> m_real;
    EngineClock::time_point m_deadline = EngineClock::time_point::max();
};

} // namespace

class AutoEngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsTheBetterEngine() {
        constexpr Steps total = 1 << 22;
        constexpr Seconds tileStep = 3e-6;
        for (const Steps perCall : {Steps{256}, Steps{1} << 14, total}) {
            const double calls = static_cast<double>(total) / static_cast<double>(perCall);
            QVERIFY(timeTaken({tileStep, chaotic}, total, perCall) < 1.3 * tileStep * total);
            QVERIFY(timeTaken({tileStep, regular}, total, perCall) < 1.3 * calls * regular(0, perCall));
        }
    }

    void timesASmallPatternAndThenAllowsEnoughToLearnIt() {
        constexpr Seconds tileStep = 0.2e-6;
        constexpr Seconds learning = 1.5e-3;
        TimeBudget timeBudget{bitTileEngine.tileCosts({})};
        timeBudget.setTileCount(1);
        QVERIFY(timeBudget.favorsJump(Steps{1} << 30));
        QVERIFY(!timeBudget.favorsJump(50'000));
        for (int turn = 0; turn < 2; ++turn) {
            const Steps steps = timeBudget.tileTurn();
            timeBudget.recordTileTurn(steps, tileStep * static_cast<double>(steps));
        }
        QVERIFY(!timeBudget.favorsJump(500));
        QVERIFY(timeBudget.favorsJump(10'000));
        QVERIFY(timeBudget.timeLeft(10'000) > learning);
    }

    void switchesBothWays() {
        simulated = {};
        const EngineType tiles = SimulatedEngine<bitTileEngine>::type();
        const EngineType hashLife = SimulatedEngine<hashLifeEngine>::type();
        const std::array types{&tiles, &hashLife};
        const auto engine = makeAutoEngine({}, types, [] { return simulated.now; });
        engine->load({boardOf(gliderPicture)});
        while (engine->generation() < Generation{3 * partOfRun}) {
            QCOMPARE(engine->advanceTo(engine->generation() + 1024), AdvanceEnd::Reached);
        }
        QCOMPARE(engine->world().board, boardOf(gliderPicture, {3 * partOfRun / 4, 3 * partOfRun / 4}));
        QVERIFY(simulated.jumpedByPart[0] > partOfRun * 9 / 10);
        QVERIFY(simulated.jumpedByPart[1] < partOfRun / 10);
        QVERIFY(simulated.jumpedByPart[2] > partOfRun / 2);
    }

    void givesTheSameWorldWhicheverEngineRuns() {
        QVERIFY(holds(12, [](Random& random) {
            const Board soup =
                randomBoard(random, Rect::ofSize({-90, 5}, 30, 30), 0.4, static_cast<int>(random.below(3)));
            const World start{
                overlaid(coloredGun(), soup), {}, {}, {random.chance(0.4) ? 0.002 : 0, Seed{random.next()}}, {}};
            const auto engine = makeEngine({.memory = megabytes(random.chance(0.5) ? 4 : 200)});
            const auto tiles = makeEngine(onTiles);
            engine->load(start);
            tiles->load(start);
            for (int round = 0; round < 4; ++round) {
                const Generation target = engine->generation() + between(random, 1, 4000);
                RC_ASSERT(engine->advanceTo(target) == AdvanceEnd::Reached);
                tiles->advanceTo(target);
                RC_ASSERT(engine->mutationCount() == tiles->mutationCount());
                RC_ASSERT(engine->world() == tiles->world());
                if (random.chance(0.5)) {
                    engine->load(engine->world());
                    tiles->load(tiles->world());
                }
            }
        }));
    }

    void reportsEveryGenerationOfAShortAdvance() {
        const std::vector<StepReport> reports = reportsOf({coloredGun()}, 5000);
        QCOMPARE(reports.size(), 5000U);
        QVERIFY(std::ranges::all_of(reports, [](const StepReport& report) { return report.turnover.has_value(); }));
    }

    void jumpsFarEvenWithAnObserver() {
        constexpr Steps far = 1'000'000'000'000;
        const std::vector<StepReport> reports = reportsOf({coloredGun()}, far);
        QCOMPARE(reports.back().generation, Generation{far});
        QVERIFY(std::ranges::is_sorted(reports, {}, &StepReport::generation));
        QVERIFY(reports.back().population == runWith({EngineKind::HashLife}, {coloredGun()}, far).board.population());
    }

    void stopsWhereTheObserverSays() {
        const auto engine = makeEngine();
        engine->load({coloredGun()});
        Generation seen;
        const auto observer = [&](const StepReport& report) {
            return (seen = report.generation) < Generation{1 << 30};
        };
        QCOMPARE(engine->advanceTo(Generation::last(), {}, observer), AdvanceEnd::Stopped);
        QCOMPARE(engine->generation(), seen);
    }

    void reportsRisingProgressUntilCanceled() {
        const auto engine = makeEngine();
        engine->load({squareSoup(200, 1)});
        std::vector<double> fractions;
        engine->advanceTo(Generation{50000}, {{}, [&](double fraction) { fractions.push_back(fraction); }});
        QVERIFY(fractions.size() > 1 && std::ranges::is_sorted(fractions));
        QCOMPARE(fractions.back(), 1.0);

        std::stop_source stop;
        const Job job{stop.get_token(), [&](double /*fraction*/) { stop.request_stop(); }};
        QCOMPARE(engine->advanceTo(Generation::last(), job), AdvanceEnd::Stopped);
    }

    void runsTreesTooLargeForTiles() {
        const World start{tiledWith(boardOf("OOO"), 30)};
        QCOMPARE(runWith({}, start, 3).board, tiledWith(boardOf("O/O/O", {1, -1}), 30));
        QCOMPARE(reportsOf(start, 3).back().generation, Generation{3});
    }

    void runsBoundedGridsOnTiles() {
        const World start{squareSoup(20, 0), {}, Grid::torus(24, 20)};
        QVERIFY(runWith({EngineKind::HashLife}, start, 100) == runWith(onTiles, start, 100));
        QCOMPARE(reportsOf(start, 100, {EngineKind::HashLife}).size(), 100U);
    }

    void handsOverWhenAnEngineRunsOutOfMemory() {
        // Each glider of another color costs the tile engine a plane of colors.
        const World start{tiledWith(boardOf(".R./..G/BBB"), 4)};
        const EngineOptions small{EngineKind::Auto, 1, megabytes(1)};
        QVERIFY(runWith({EngineKind::Tiles, 1, small.memory}, start, 40).generation < Generation{40});
        QCOMPARE(reportsOf(start, 40, small).back().generation, Generation{40});

        // HashLife's empty tables alone take more than this.
        const EngineOptions tiny{EngineKind::Auto, 1, 20000};
        const World glider{boardOf(gliderPicture, {10, 10})};
        QCOMPARE(runWith({EngineKind::HashLife, 1, tiny.memory}, glider, 1).generation, Generation{0});
        const World oscillator{boardOf("OOO", {10, 10})};
        QCOMPARE(runWith(tiny, oscillator, 1'000'000'000).generation, Generation{1'000'000'000});
    }

    void runsOutOfMemoryOnlyWhenBothDo() {
        const World start{squareSoup(12, 1), Rule{CountingRule{0b100, 0}}};
        const auto engine = makeEngine({.memory = megabytes(1)});
        engine->load(start);
        QCOMPARE(engine->advanceTo(Generation{1'000'000}), AdvanceEnd::OutOfMemory);
        QVERIFY(engine->generation() >=
                runWith({EngineKind::Tiles, 1, megabytes(1)}, start, 1'000'000).generation - 64);
        QVERIFY(engine->world() == runWith(onTiles, start, engine->generation().number()));
    }
};

CHROMALIFE_TEST(AutoEngineTest, QCoreApplication)
#include "AutoEngineTest.moc"
