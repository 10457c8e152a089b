#include "core/history/Replayer.h"

#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/project/ProjectState.h"
#include "core/rules/Conversion.h"
#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;
using namespace std::chrono_literals;

namespace {

/// A soup on a torus so small that it soon repeats and is quick to step plainly.
World tinyWorld(Random& random, const Rule& rule, Coordinate side) {
    const Grid grid = gridFor(rule, Grid::torus(side, side)).value();
    return {randomStates(random, rule, grid.area(), 0.4, 2), rule, grid, {}, Generation{between(random, 0, 3)}};
}

std::optional<Settling> settlingOf(World world, Steps frame, Steps most) {
    const Timeline timeline{world};
    Replayer replayer;
    while (world.generation < timeline.firstGeneration() + most) {
        const ReplayResult result = replayer.play(timeline, world, {world.generation + frame, 1, 10s, true});
        if (result.settling) {
            return result.settling;
        }
        world = result.world.value();
    }
    return std::nullopt;
}

bool hasOnlyWhatItsRuleHas(const World& world) {
    bool fits = true;
    world.board.visitCells([&](Point /*place*/, Cell cell) {
        fits = fits && world.rule.hasState(cell.state()) && world.rule.cell(cell.state(), cell.color()) == cell;
    });
    return fits;
}

} // namespace

class FamilyHistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rewindsThroughEditsAndChangesOfRule() {
        QVERIFY(holds(40, [](Random& random) {
            World start = tinyWorld(random, anyRandomRule(random), 10);
            start.mutation = {0.2, Seed{random.next()}};
            ProjectState state = ProjectState::of({start});
            std::vector<World> worlds{start};
            for (int count = 0; count < 12; ++count) {
                state.shown = referenceStep(state.shown);
                World wanted = state.shown;
                if (count % 4 == 1) {
                    wanted.board = randomStates(random, wanted.rule, Rect::ofSize({-3, -3}, 7, 7), 0.5, 2);
                } else if (count % 4 == 3) {
                    wanted.rule = anyRandomRule(random);
                    wanted.board = converted(wanted.board, state.shown.rule, wanted.rule).board;
                    wanted.grid = gridFor(wanted.rule, wanted.grid).value();
                }
                state = state.revised({.world = wanted});
                RC_ASSERT(state.shown == wanted);
                worlds.push_back(wanted);
            }
            Replayer replayer;
            for (int count = 0; count < 10; ++count) {
                const World& expected = worlds[random.below(worlds.size())];
                RC_ASSERT(replayer.worldAt(state.project.timeline(), expected.generation) == expected);
                replayer.remember(state.project.timeline(), expected);
            }
        }));
    }

    void changeOfRuleLeavesNothingThatTheRuleLacks() {
        QVERIFY(holds(100, [](Random& random) {
            const World before = tinyWorld(random, anyRandomRule(random), 10);
            World wanted = before;
            wanted.rule = anyRandomRule(random);
            const World after = ProjectState::of({before}).revised({.world = wanted}).shown;
            RC_ASSERT(after.board == converted(before.board, before.rule, wanted.rule).board);
            RC_ASSERT(hasOnlyWhatItsRuleHas(after));
            // An edit that was made for the old rule, and is carried over.
            RC_ASSERT(hasOnlyWhatItsRuleHas(Change{.drawn = before.board}.appliedTo(after)));
        }));
    }

    void carriedRuleNeverMeetsAGridThatItCannotRunOn() {
        const Timeline timeline = Timeline{worldOf(statesOf("AAA"), "B3/S23:K20*,20")}.withEdit(
            Generation{2}, {.rule = ruleOf("R5,C0,M1,S34..58,B34..45,NM")});
        QVERIFY(timeline.lastEdit()->grid == Grid{});
        QVERIFY(Replayer{}.worldAt(timeline, Generation{3})->grid == Grid{});
    }

    void findsWhenEachFamilySettled() {
        const std::vector<std::pair<World, std::optional<Settling>>> cases{
            // An electron in a loop of wire: the same cells are there in every generation.
            {worldOf(statesOf(".BA./C..C/.CC."), "WireWorld"), Settling{Generation{0}, 6, false}},
            {worldOf(statesOf("BACC"), "WireWorld"), Settling{Generation{4}, 1, false}},
            // Trails do not count, neither while they spread nor once nothing lives.
            {worldOf(statesOf("AAA"), "LifeHistory"), Settling{Generation{0}, 2, false}},
            {worldOf(statesOf("AA"), "LifeHistory"), Settling{Generation{1}, 1, true}},
            {worldOf(statesOf("A"), "23/3/5"), Settling{Generation{4}, 1, true}},
            // The background flashes, or is alive.
            {worldOf({}, "B0/S"), Settling{Generation{0}, 2, false}},
            {worldOf({}, "B0/S8"), Settling{Generation{0}, 1, false}},
            {worldOf(statesOf("AAA/AAA/AAA"), "R2,C0,M1,S9..9,B25..25,NM"), Settling{Generation{0}, 1, false}},
            {worldOf(statesOf("AA/BB"), "/2/3"), std::nullopt},
        };
        for (const auto& [world, expected] : cases) {
            for (const Steps frame : {1, 50}) {
                QVERIFY2(settlingOf(world, frame, 100) == expected, ruleText(world.rule, world.grid).c_str());
            }
        }
    }

    void clockOnATorusReachesATrillion() {
        constexpr Steps trillion = 1'000'000'000'000;
        const World clock = worldOf(statesOf(".BA./C..C/.CC."), "WireWorld:T12,12");
        QCOMPARE(Replayer{}.worldAt(Timeline{clock}, Generation{trillion})->board,
                 referenceStep(clock, trillion % 6).board);
    }

    void seriesCountsLiveCellsAndEachState() {
        QVERIFY(holds(30, [](Random& random) {
            World world = tinyWorld(random, anyRandomRule(random), 10);
            Replayer replayer;
            replayer.setCountsStates(true);
            const Series series = replayer.seek(Timeline{world}, world.generation + 6).series;
            RC_ASSERT(series.spans().size() == std::size_t{6});
            for (const Span& span : series.spans()) {
                world = referenceStep(world);
                RC_ASSERT(span.population == Extremes<Population>::of(liveCells(world.board, world.rule).population()));
                RC_ASSERT(std::ssize(span.states) == world.rule.stateCount());
                for (int state = 1; state < world.rule.stateCount(); ++state) {
                    const Population count = cellsInState(world.board, stateNumbered(state)).population();
                    RC_ASSERT(span.states[state] == Extremes<Population>::of(count));
                }
            }
        }));
    }

    void huesAreFoundAmongWideTrails() {
        const Board trails = Board::filled({0, 0, 4095, 4095}, Cell{stateNumbered(2)});
        const HueMix few = HueMix::of(worldOf(trails.with({70, 3000}, red).with({4000, 9}, blue), "LifeHistory"));
        QCOMPARE(few.shares[HueMix::classOf(red)], HueMix::whole / 2);
        QCOMPARE(few.shares[HueMix::classOf(blue)], HueMix::whole / 2);
        const Board live = overlaid(Board::filled({0, 0, 4095, 2047}, blue), Board::filled({0, 0, 1023, 2047}, red));
        const HueMix many = HueMix::of(worldOf(overlaid(trails, live), "LifeHistory"));
        QVERIFY(std::abs(many.shares[HueMix::classOf(red)] - HueMix::whole / 4) <= 3);
    }

    void huesAreThoseOnTheScreen() {
        const Board redWithTrails = statesOf(".BBB").with({0, 0}, red);
        QCOMPARE(HueMix::of(worldOf(redWithTrails, "LifeHistory")).shares[HueMix::classOf(red)], HueMix::whole);
        const World wire = worldOf(statesOf("ACCC"), "WireWorld");
        const int copper = HueMix::classOf(wire.rule.stateColor(stateNumbered(3)));
        QVERIFY(copper != HueMix::grays);
        QCOMPARE(HueMix::of(wire).shares[copper], HueMix::whole * 3 / 4);
    }
};

CHROMALIFE_TEST(FamilyHistoryTest, QCoreApplication)
#include "FamilyHistoryTest.moc"
