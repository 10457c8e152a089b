#include "core/engine/CycleSkipper.h"

#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Worlds.h"

#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr Steps trillion = 1'000'000'000'000;

/// One cell that stays in its place, and whose color is a given function of the generations that it has lived.
class ColorClock final : public Engine {
public:
    ColorClock(Steps settling, Steps period) : m_settling(settling), m_period(period) {}

    Board boardAt(Steps age) const {
        const Steps phase = age < m_settling ? age : m_settling + (age - m_settling) % m_period;
        return Board{}.with({}, Color::fromRgb(static_cast<std::uint32_t>(1 + phase)));
    }

    AdvanceEnd advanceTo(Generation target, const Job& /*job*/, const StepObserver& /*observer*/) override {
        computed += target - m_generation;
        m_generation = target;
        return AdvanceEnd::Reached;
    }

    void load(const World& world) override { m_generation = world.generation; }
    Generation generation() const override { return m_generation; }
    World world() override { return {boardAt(computed), {}, {}, {}, m_generation}; }
    std::int64_t mutationCount() const override { return 0; }
    void setMemoryBudget(Bytes /*budget*/) override {}
    Bytes memoryUsed() const override { return 0; }

    Steps computed = 0;

private:
    Steps m_settling;
    Steps m_period;
    Generation m_generation;
};

World worldUnder(std::string_view rule, Board board) {
    const RuleAndGrid parsed = parseRule(rule).value();
    return {std::move(board), parsed.rule, parsed.grid};
}

} // namespace

class CycleSkipperTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsAnyPeriodOfTheColorsSoon() {
        for (const Steps settling : {0, 5000, 3'000'000}) {
            for (const Steps period : {1, 2, 240, 1024, 65537, 3'952'108}) {
                ColorClock clock{settling, period};
                CycleSkipper skipper;
                QCOMPARE(skipper.advance(clock, Generation{trillion}), AdvanceEnd::Reached);
                QCOMPARE(clock.generation(), Generation{trillion});
                QCOMPARE(clock.world().board, clock.boardAt(trillion));
                QVERIFY(clock.computed < 4'000'000 + settling + 20 * period);
            }
        }
    }

    void skipsNothingBeforeTheCycleBegins() {
        ColorClock clock{200'000, 7};
        CycleSkipper skipper;
        skipper.advance(clock, Generation{trillion});
        clock.load({});
        clock.computed = 0;
        skipper.advance(clock, Generation{100'000});
        QCOMPARE(clock.computed, 100'000);
        skipper.advance(clock, Generation{trillion + 3});
        QCOMPARE(clock.world().board, clock.boardAt(trillion + 3));
    }

    void everyEngineSkipsTheLapsOfAColoredGlider() {
        constexpr Steps lap = 240;
        const World start = worldUnder("B3/S23:T30,20", boardOf(".R./..G/BOR"));
        const World blended = referenceStep(start, 2 * lap);
        QCOMPARE(referenceStep(blended, lap).board, blended.board);
        const Board expected = referenceStep(blended, trillion % lap).board;
        for (const EngineKind kind : {EngineKind::Auto, EngineKind::Tiles, EngineKind::HashLife}) {
            const World reached = runWith({kind}, start, trillion);
            QCOMPARE(reached.generation, Generation{trillion});
            QCOMPARE(reached.board, expected);
        }
    }

    void keepsTheBackgroundInStep() {
        for (const char* rule : {"B0/S:T8,8", "B013/S12:T4,4", "B0123478/S01234678:T6,6"}) {
            for (const Board& board : {Board{}, boardOf("OO/.O", {-1, -1})}) {
                const World start = worldUnder(rule, board);
                // A multiple of every period that these boards have.
                constexpr Steps common = 720;
                const World settled = referenceStep(start, common);
                QCOMPARE(referenceStep(settled, common).board, settled.board);
                for (const Steps more : {0, 1}) {
                    QCOMPARE(runWith({}, start, common * trillion + more).board, referenceStep(settled, more).board);
                }
            }
        }
    }

    void anObserverOrMutationGetsEveryGeneration() {
        constexpr Steps far = 2 * CycleSkipper::farAdvance;
        for (const double probability : {0.0, 0.0001}) {
            World start = worldUnder("B3/S23:T6,6", boardOf(gliderPicture));
            start.mutation = {probability, Seed{3}};
            const auto watched = makeEngine();
            watched->load(start);
            Steps reports = 0;
            watched->advanceTo(Generation{far}, {}, [&](const StepReport& /*report*/) { return ++reports > 0; });
            QCOMPARE(reports, far);

            const auto engine = makeEngine();
            engine->load(start);
            engine->advanceTo(Generation{far});
            QVERIFY(engine->world() == watched->world());
            QCOMPARE(engine->mutationCount(), watched->mutationCount());
        }
    }

    void anotherWorldHasOtherCycles() {
        const auto engine = makeEngine();
        engine->load(worldUnder("B3/S23:T7,7", boardOf("OO/OO")));
        engine->advanceTo(Generation{trillion});
        const World glider = worldUnder("B3/S23:T13,11", boardOf(gliderPicture));
        engine->load(glider);
        engine->advanceTo(Generation{trillion});
        QCOMPARE(engine->world().board, referenceStep(glider, trillion % (4 * 13 * 11)).board);
    }
};

CHROMALIFE_TEST(CycleSkipperTest, QCoreApplication)
#include "CycleSkipperTest.moc"
