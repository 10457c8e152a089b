#include "core/history/Replayer.h"
#include "core/history/RunRecord.h"
#include "core/history/SeriesCsv.h"

#include "core/board/Combine.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

#include <sstream>

using namespace chromalife;
using namespace chromalife::test;
using namespace std::chrono_literals;

namespace {

StepReport reportOf(std::int64_t generation, Population population) {
    return {Generation{generation}, population, Turnover{population / 2, 1}};
}

World worldOf(std::string_view picture, const Grid& grid = {}) {
    return {boardOf(picture), {}, grid, {}, {}};
}

World soup(int side, double mutation) {
    Random random{Seed{7}};
    const Grid grid = Grid::torus(side, side);
    return {randomBoard(random, grid.area(), 0.35), {}, grid, {mutation, Seed{3}}, {}};
}

/// Plays frame by frame, as the editor does.
ReplayResult playUntilSettled(Replayer& replayer, const Timeline& timeline, World from, Steps frame, Steps most) {
    const Generation limit = from.generation + most;
    ReplayResult result;
    while (!result.settling && from.generation < limit) {
        result = replayer.play(timeline, from, {from.generation + frame, 1, 10s, true});
        from = result.world.value();
    }
    return result;
}

std::string csvOf(const Series& series) {
    std::ostringstream out;
    writeCsv(out, series);
    return out.str();
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void seriesKeepsEveryExtremeInAFixedSize() {
        QVERIFY(holds(6, [](Random& random) {
            std::vector<std::uint64_t> populations(static_cast<std::size_t>(between(random, 1, 90'000)));
            std::ranges::generate(populations, [&] { return random.below(1'000'000); });
            // In batches that overlap, as after a rewind.
            Series series;
            for (std::int64_t next = 0; next < std::ssize(populations);) {
                Series batch;
                const std::int64_t end =
                    std::min<std::int64_t>(next + between(random, 1, 20'000), std::ssize(populations));
                for (next = std::max<std::int64_t>(0, next - between(random, 0, 3000)); next < end; ++next) {
                    batch.add(reportOf(next, populations[next]));
                }
                series.merge(batch);
                RC_ASSERT(series.spans().size() <= Series::capacity);
            }
            std::int64_t expectedFirst = 0;
            for (const Span& span : series.spans()) {
                RC_ASSERT(span.first.number() == expectedFirst);
                expectedFirst = span.last.number() + 1;
                const auto [least, most] =
                    std::minmax_element(populations.begin() + span.first.number(), populations.begin() + expectedFirst);
                RC_ASSERT((span.population == Extremes<Population>{*least, *most}));
                RC_ASSERT((span.births == Extremes<std::uint64_t>{*least / 2, *most / 2}));
                RC_ASSERT(span.last - span.first < 32);
            }
            RC_ASSERT(expectedFirst == std::ssize(populations));
        }));
    }

    void seriesIsFineAgainAfterALongRunIsDropped() {
        Series series;
        for (std::int64_t generation = 0; generation < 20'000; ++generation) {
            series.add(reportOf(generation * 1'000'000, 5));
        }
        series.dropFrom(Generation{10});
        series.add(reportOf(10, 1));
        series.add(reportOf(11, 2));
        QCOMPARE(csvOf(series), "generation,population,births,deaths\n10,1,0,1\n11,2,1,1\n");
    }

    void csvGivesExtremesOnceSpansHaveJoined() {
        Series series;
        series.add(worldOf("OOO"));
        QCOMPARE(csvOf(series), "generation,population,births,deaths\n0,3,,\n");
        for (std::int64_t generation = 1; generation <= std::int64_t{Series::capacity}; ++generation) {
            series.add(reportOf(generation, 10));
        }
        QVERIFY(csvOf(series).starts_with("first_generation,last_generation,min_population,max_population,min_births,"
                                          "max_births,min_deaths,max_deaths\n0,1,3,10,5,5,1,1\n2,3,10,10,"));
    }

    void hueMixFollowsThePopulation() {
        const Board board = overlaid(Board::filled(Rect::ofSize({-100, 0}, 300, 100), red),
                                     Board::filled(Rect::ofSize({5000, 7}, 100, 100), blue));
        HueMix expected;
        expected.shares[0] = HueMix::whole * 3 / 4;
        expected.shares[8] = HueMix::whole / 4;
        QVERIFY(HueMix::of(World{board}) == expected);
        QCOMPARE(HueMix::of(worldOf("RGOO")).shares[HueMix::grays], HueMix::whole / 2);
        QCOMPARE(HueMix::classOf({255, 255, 0}), 2);
        QCOMPARE(HueMix::classOf({255, 0, 20}), 0);
        QCOMPARE(HueMix::classOf({255, 0, 255}), 10);
    }

    void recordKeepsAReplacedFutureAndBringsItBack() {
        const Timeline original{worldOf("OOO")};
        RunRecord record{original};
        record.add(original, Replayer{}.seek(original, Generation{40}).series);
        World edited = worldOf("OO/OO");
        edited.generation = Generation{10};

        record.follow(original.withEdit(edited));
        QCOMPARE(record.series().last(), Generation{10});
        QVERIFY(record.series().spanAt(Generation{10})->population == Extremes<Population>::of(4));
        QCOMPARE(record.replaced()->fork, Generation{10});
        QCOMPARE(record.replaced()->series->last(), Generation{40});

        record.follow(original);
        QCOMPARE(record.series().spans().size(), std::size_t{41});
        QVERIFY(record.series().spanAt(Generation{10})->population == Extremes<Population>::of(3));
        QVERIFY(!record.replaced());
    }

    void keyframesThinEvenlyAndLeastNearTheCursor() {
        const Timeline timeline{soup(32, 0)};
        Keyframes keyframes;
        constexpr Bytes limit = 200'000;
        World world = timeline.start();
        for (int count = 1; count <= 3000; ++count) {
            world.generation = Generation{count * 10};
            world.board = world.board.with({1, 1}, Color::fromRgb(static_cast<std::uint32_t>(count)));
            keyframes.add(timeline.lastEdit(), world);
            keyframes.thin(limit, timeline, world.generation);
            QVERIFY(keyframes.bytes() <= limit);
        }
        const auto replayFor = [&](std::int64_t number) {
            return Generation{number} - keyframes.latest(timeline, Generation{number}).generation;
        };
        const auto evenGap = static_cast<Steps>(30'000 / keyframes.count());
        for (std::int64_t number = 0; number <= 30'000; number += 7) {
            QVERIFY(replayFor(number) < 4 * evenGap);
        }
        QVERIFY(replayFor(29'975) < evenGap / 2);
        keyframes.thin(0, timeline, {});
        QCOMPARE(keyframes.count(), std::size_t{0});
        QCOMPARE(keyframes.bytes(), Bytes{0});
    }

    void seekIsExactThroughKeyframes() {
        const Timeline timeline{soup(200, 0.2)};
        Replayer replayer;
        replayer.setMemory({megabytes(1)});
        for (Generation target{1000}; replayer.keyframes().count() < 2; target = target + 1000) {
            QVERIFY(replayer.seek(timeline, target).world);
        }
        for (const Steps target : {999, 998, 997, 3, 1700, 850, 0, 1001}) {
            QVERIFY(replayer.seek(timeline, Generation{target}).world == advanced(timeline.start(), target));
            QVERIFY(replayer.keyframes().bytes() <= megabytes(1));
        }
    }

    void finiteGridReachesATrillionAndComesBack() {
        constexpr Steps trillion = 1'000'000'000'000;
        constexpr Steps lap = 48;
        const World glider = worldOf(".R./..G/BOR", Grid::torus(12, 12));
        const World blended = referenceStep(glider, 10 * lap);
        QVERIFY(referenceStep(blended, lap).board == blended.board);
        World blinker = worldOf("RRR", glider.grid);
        blinker.generation = Generation{2 * trillion};
        const Timeline timeline = Timeline{glider}.withEdit(blinker);

        Replayer replayer;
        for (const Steps target : {trillion, trillion - 1, 3 * trillion + 1, trillion / 7, Steps{5}}) {
            const World expected = target > 2 * trillion ? referenceStep(blinker, target % 2)
                                                         : referenceStep(target < lap ? glider : blended, target % lap);
            const World reached = replayer.seek(timeline, Generation{target}).world.value();
            QCOMPARE(reached.generation, Generation{target});
            QVERIFY(reached.board == expected.board);
        }
    }

    void canceledSeekGivesNoBoardAndLosesNothing() {
        const Timeline timeline{soup(32, 0.5)};
        Replayer replayer;
        std::stop_source stop;
        const Job job{stop.get_token(), [&](double fraction) {
                          if (fraction > 0) {
                              stop.request_stop();
                          }
                      }};
        const ReplayResult result = replayer.seek(timeline, Generation{1'000'000'000}, job);
        QCOMPARE(result.end, AdvanceEnd::Stopped);
        QVERIFY(!result.world);
        QVERIFY(replayer.seek(timeline, Generation{30}).world == referenceStep(timeline.start(), 30));
    }

    void surveyMeetsEditsAndMutations() {
        const World start = soup(16, 0.2);
        const World edited = referenceStep(start, 20).withBoard(boardOf(gliderPicture));
        const Series series =
            Replayer{}.survey(Timeline{start}.withEdit(edited), Generation{5}, Generation{90}, 10s).series;
        QCOMPARE(series.spans().size(), std::size_t{86});
        World world = referenceStep(start, 4);
        for (const Span& span : series.spans()) {
            const Board before = world.board;
            const bool isEdit = span.first == edited.generation;
            world = isEdit ? edited : referenceStep(world);
            QCOMPARE(span.first, world.generation);
            QVERIFY(span.population == Extremes<Population>::of(world.board.population()));
            QVERIFY(span.hues == HueMix::of(world));
            QCOMPARE(span.hasMutation, !isEdit && world.mutation.strikes(world.generation));
            QVERIFY(isEdit ? span.births.isEmpty() : span.births.most == without(world.board, before).population());
        }
    }

    void findsWhenAPatternSettled() {
        const std::vector<std::pair<World, std::optional<Settling>>> cases{
            {worldOf("OO/OO"), Settling{Generation{0}, 1, false}},
            {worldOf("OO/O."), Settling{Generation{1}, 1, false}},
            {worldOf("RGB"), Settling{Generation{0}, 2, false}},
            {worldOf("OOOOOOOOOO"), Settling{Generation{2}, 15, false}},
            {worldOf("......O./OO....../.O...OOO"), Settling{Generation{130}, 1, true}},
            {worldOf(gliderPicture, Grid::torus(8, 8)), Settling{Generation{0}, 32, false}},
            // Its population never changes, but its cells do.
            {worldOf(gliderPicture), std::nullopt},
        };
        for (const auto& [world, expected] : cases) {
            for (const Steps frame : {1, 7, 1000}) {
                Replayer replayer;
                QVERIFY2(playUntilSettled(replayer, Timeline{world}, world, frame, 300).settling == expected,
                         pictureOf(world.board).c_str());
            }
        }
    }

    void settlingMatchesAListOfEveryBoard() {
        QVERIFY(holds(25, [](Random& random) {
            const Grid grid = Grid::bounded(10, 10);
            const World start{randomBoard(random, grid.area(), 0.4), {}, grid, {}, Generation{between(random, 0, 99)}};
            std::vector<Board> shapes;
            World world = start;
            for (; std::ranges::count(shapes, inOneColor(world.board)) == 0; world = referenceStep(world)) {
                shapes.push_back(inOneColor(world.board));
            }
            const Steps since = std::ranges::find(shapes, inOneColor(world.board)) - shapes.begin();
            const Settling expected{start.generation + since, std::ssize(shapes) - since, world.board.isEmpty()};
            Replayer replayer;
            RC_ASSERT(playUntilSettled(replayer, Timeline{start}, start, between(random, 1, 200), 5000).settling ==
                      expected);
        }));
    }

    void settledRunGoesOnUntilAMutationDisturbsIt() {
        World block = worldOf("OO/OO", Grid::bounded(500, 500));
        block.mutation = {0.01, Seed{1}};
        const Generation strike = block.mutation.nextStrike({}, Generation::last());
        QVERIFY(strike > Generation{5});
        const Timeline timeline{block};
        Replayer replayer;
        const ReplayResult first = playUntilSettled(replayer, timeline, block, 50, 5000);
        QCOMPARE(first.settling->since, Generation{0});
        // The mutant dies alone a generation later.
        QCOMPARE(playUntilSettled(replayer, timeline, *first.world, 50, 5000).settling->since, strike + 1);
    }
};

CHROMALIFE_TEST(HistoryTest, QCoreApplication)
#include "HistoryTest.moc"
