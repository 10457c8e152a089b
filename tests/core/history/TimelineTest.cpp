#include "core/history/Replayer.h"

#include "core/board/Combine.h"
#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

World smallSoup(Random& random) {
    const Grid grid = Grid::torus(14, 12);
    return {randomBoard(random, grid.area(), 0.35, 3), {}, grid, {0.2, Seed{random.next()}}, {}};
}

Change anyChange(Random& random) {
    Change change;
    switch (random.below(8)) {
    case 0: change.rule = parseRule(random.chance(0.5) ? "B36/S23" : "B3/S23")->rule; break;
    case 1: change.grid = Grid::torus(between(random, 6, 14), between(random, 6, 14)); break;
    case 2: change.mutation = Mutation{random.fraction(), Seed{random.next()}}; break;
    case 3: return Change::toWorld(smallSoup(random));
    default: break;
    }
    const Rect area = Rect::ofSize({-7, -7}, 14, 14);
    change.drawn = randomBoard(random, area, 0.1, 2);
    change.erased = inOneColor(without(randomBoard(random, area, 0.1), change.drawn));
    return change;
}

/// One generation and one change at a time. The changes are in order.
World plainReplay(World world, const std::vector<PinnedChange>& changes, Generation target) {
    for (const auto& [generation, change] : changes) {
        if (generation <= target) {
            world = change.appliedTo(referenceStep(world, generation - world.generation));
        }
    }
    return referenceStep(world, target - world.generation);
}

Change drawing(std::string_view picture, Point topLeft) {
    return {.drawn = boardOf(picture, topLeft)};
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changeHoldsOnlyWhatChanged() {
        const World before = World{}.withBoard(overlaid(boardOf("RGB/OOO"), boardOf("OO", {5000, 5000})));
        const World after = before.withBoard(before.board.with({0, 0}, blue).with({1, 1}, Cell{}).with({-70, 0}, red));
        const Change change = Change::between(before, after);
        QCOMPARE(change.drawn, Board{}.with({0, 0}, blue).with({-70, 0}, red));
        QCOMPARE(change.erased, boardOf("O", {1, 1}));
        QVERIFY(!change.rule && !change.grid && !change.mutation && !change.replacesBoard);
        QCOMPARE(differingPlaces(before.board, after.board), inOneColor(overlaid(change.drawn, change.erased)));
    }

    void changeLeadsFromOneWorldToTheOther() {
        QVERIFY(holds(60, [](Random& random) {
            const Rect area = Rect::ofSize({-70, -20}, 140, 40);
            const World before = World{}.withBoard(randomBoard(random, area, 0.3, static_cast<int>(random.below(3))));
            World after = before.withBoard(randomBoard(random, area, 0.3, static_cast<int>(random.below(3))));
            after = validated(anyChange(random).appliedTo(after));
            RC_ASSERT(Change::between(before, after).appliedTo(before) == after);
        }));
    }

    void changeOfAHugeBoardCostsByItsNodes() {
        const World full = World{}.withBoard(Board::filled(Rect::ofSize({}, 1 << 30, 1 << 30)));
        const Change change = Change::between(full, full.withBoard(full.board.with({77, 77}, red)));
        QCOMPARE(change.drawn, boardOf("R", {77, 77}));
        QVERIFY(Change::between(full, World{}).erased == full.board);
    }

    void replayMatchesAPlainListOfChanges() {
        QVERIFY(holds(8, [](Random& random) {
            const World start = smallSoup(random);
            // Each change has a generation of its own, so that the list's indexes are the timeline's.
            std::vector<PinnedChange> changes;
            Timeline timeline{start};
            Replayer replayer;
            for (int round = 0; round < 25; ++round) {
                const Generation generation{between(random, 1, 24)};
                const bool isFree = timeline.editsAt(generation).empty();
                const auto index = static_cast<std::ptrdiff_t>(random.below(changes.size() + 1));
                const std::uint64_t choice = random.below(6);
                if (choice == 0 && index < std::ssize(changes)) {
                    timeline = timeline.withoutEdit(index + 1);
                    changes.erase(changes.begin() + index);
                } else if (choice == 1 && index < std::ssize(changes) && isFree) {
                    timeline = timeline.withEditMoved(index + 1, generation);
                    changes[index].generation = generation;
                } else if (isFree) {
                    changes.push_back({generation, anyChange(random)});
                    timeline = timeline.withEditsAdded({changes.back()});
                }
                std::ranges::sort(changes, {}, &PinnedChange::generation);
                const Generation target{between(random, 0, 27)};
                const World expected = plainReplay(start, changes, target);
                RC_ASSERT(replayer.worldAt(timeline, target) == expected);
                const Generation known{between(random, 0, 27)};
                replayer.remember(timeline, plainReplay(start, changes, known));
            }
        }));
    }

    void changesAtOneGenerationAreMadeInOrder() {
        QVERIFY(holds(60, [](Random& random) {
            const World start = smallSoup(random);
            std::vector<PinnedChange> changes;
            Timeline timeline{start};
            for (const Generation generation : {Generation{0}, Generation{3}}) {
                for (int count = 0; count < 4; ++count) {
                    changes.push_back({generation, anyChange(random)});
                    timeline = timeline.withEdit(generation, changes.back().change);
                }
            }
            RC_ASSERT(timeline.editsAt(Generation{0}).size() == std::size_t{1});
            RC_ASSERT(Replayer{}.worldAt(timeline, Generation{5}) == plainReplay(start, changes, Generation{5}));
        }));
    }

    void strokesAtOneGenerationAreOneEdit() {
        const Timeline timeline = Timeline{}
                                      .withEdit(Generation{3}, drawing("RR", {}))
                                      .withEdit(Generation{3}, {.erased = boardOf("O")})
                                      .withEdit(Generation{3}, drawing("G", {2, 0}));
        QCOMPARE(timeline.edits().size(), std::size_t{2});
        QCOMPARE(timeline.lastEdit()->change.drawn, boardOf(".RG"));
        QCOMPARE(timeline.lastEdit()->change.erased, boardOf("O"));
    }

    void timelinesAreComparedByValue() {
        const auto make = [](std::string_view last) {
            return Timeline{}.withEdit(Generation{3}, drawing("RR", {})).withEdit(Generation{8}, drawing(last, {}));
        };
        QVERIFY(make("G") == make("G"));
        QVERIFY(!forkOf(make("G"), make("G")));
        QCOMPARE(commonEditCount(make("G"), make("B")), std::size_t{2});
        QVERIFY(forkOf(make("G"), make("B")) == Generation{8});
        QVERIFY(forkOf(make("G"), Timeline{}) == Generation{3});
    }

    void rememberedWorldSavesTheReplay() {
        Random random{Seed{1}};
        const Generation far{1'000'000'000'000};
        const Timeline timeline = Timeline{smallSoup(random)}.withEdit(far, drawing("R", {}));
        const World left = timeline.worldWith(boardOf(gliderPicture), far);
        Replayer replayer;
        replayer.remember(timeline, left);
        QVERIFY(replayer.worldAt(timeline, far + 9) == referenceStep(left, 9));
        QVERIFY(replayer.worldAt(timeline, far) == left);
        // Another future that parts at this generation starts from the same keyframe.
        const Change smaller{.grid = Grid::torus(4, 4)};
        QVERIFY(replayer.worldAt(timeline.withEdit(far, smaller), far + 1) == referenceStep(smaller.appliedTo(left)));
    }

    void runReportsEachGenerationAsItsEditsLeftIt() {
        Random random{Seed{2}};
        const World start = smallSoup(random);
        const std::vector<PinnedChange> changes{{Generation{4}, drawing("RRR/RRR", {})},
                                                {Generation{30}, drawing("G", {})}};
        const Timeline timeline = Timeline{start}.withEditsAdded(changes);
        std::vector<StepReport> reports;
        const ReplayResult result =
            Replayer{{.keepsKeyframes = false}}.run(timeline, start, Generation{30}, {}, [&](const StepReport& report) {
                reports.push_back(report);
                return true;
            });
        QCOMPARE(result.end, AdvanceEnd::Reached);
        QVERIFY(result.world == plainReplay(start, changes, Generation{30}));
        QCOMPARE(reports.size(), std::size_t{30});
        std::int64_t strikes = 0;
        for (const StepReport& report : reports) {
            QVERIFY(report.population == plainReplay(start, changes, report.generation).board.population());
            QCOMPARE(report.turnover.has_value(), timeline.editsAt(report.generation).empty());
            QCOMPARE(report.mutation.has_value(), start.mutation.strikes(report.generation));
            strikes += report.mutation ? 1 : 0;
        }
        QVERIFY(strikes > 0);
        QCOMPARE(result.mutationCount, strikes);
    }

    void keyframesOfManyEditsThinEvenly() {
        std::vector<PinnedChange> changes;
        for (int count = 1; count <= 1000; ++count) {
            changes.push_back({Generation{count}, drawing("R", {})});
        }
        const Timeline timeline = Timeline{}.withEditsAdded(changes);
        Keyframes keyframes;
        for (const EditPtr& edit : timeline.edits()) {
            keyframes.add(edit, edit->withBoard(boardOf("RG")));
            keyframes.thin(100'000, timeline, edit->generation);
        }
        QVERIFY(keyframes.count() < 200);
        const auto evenGap = static_cast<Steps>(1000 / keyframes.count());
        for (const EditPtr& edit : timeline.edits()) {
            QVERIFY(edit->generation - keyframes.latest(timeline, edit->generation).generation < 4 * evenGap);
        }
    }
};

CHROMALIFE_TEST(TimelineTest, QCoreApplication)
#include "TimelineTest.moc"
