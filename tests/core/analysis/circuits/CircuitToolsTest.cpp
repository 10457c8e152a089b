#include "core/analysis/circuits/Lanes.h"
#include "core/analysis/circuits/ObjectSearch.h"
#include "core/analysis/circuits/Streams.h"
#include "core/analysis/circuits/TimeShift.h"
#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "core/rules/RuleText.h"
#include "tests/support/Boards.h"
#include "tests/support/Known.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

Board gliderAt(Point corner, Orientation way = {}) {
    return translated(atOrigin(oriented(boardOf(gliderPicture), way)), corner);
}

Board objectAt(const char* name, Point corner) {
    return translated(atOrigin(known(name).board), corner);
}

Board allOf(std::initializer_list<Board> boards) {
    Board all;
    for (const Board& board : boards) {
        all = overlaid(all, board);
    }
    return all;
}

Rule ruleNamed(const char* text) {
    return parseRule(text).value().rule;
}

} // namespace

class CircuitToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rewindingMovesEachObjectByItself() {
        const Board colliding = allOf({inOneColor(gliderAt({0, 0}), red), gliderAt({6, 1}, Orientation::clockwise()),
                                       gliderAt({3, 8}, Orientation::halfTurn())});
        const Board board = allOf({colliding, objectAt("Pulsar", {-5, 40}), objectAt("Block", {3, -20}),
                                   objectAt("Lightweight spaceship", {0, 120})});
        for (const Steps steps : {1, 7, 100}) {
            const TimeShift shift = shiftedInTime(World{board}, board, -steps);
            QCOMPARE(shift.problem, TimeShiftProblem::None);
            QCOMPARE(referenceStep(World{shift.cells}, steps).board, board);
        }
        QCOMPARE(shiftedInTime(World{gliderAt({})}, gliderAt({}), -longestTimeShift).cells,
                 gliderAt({-longestTimeShift / 4, -longestTimeShift / 4}));
    }

    void anObstacleStopsIt() {
        const Board block = boardOf("OO/OO");
        const Board glider = gliderAt({10, 10});
        const World world{overlaid(block, glider)};
        const TimeShift shift = shiftedInTime(world, glider, -100);
        QCOMPARE(shift.problem, TimeShiftProblem::Obstacle);
        QVERIFY(shift.obstacle.grown(1).intersects(block.bounds()));
        const auto arrives = [&](Steps steps) {
            const Board earlier = shiftedInTime(World{glider}, glider, -steps).cells;
            return referenceStep(World{overlaid(block, earlier)}, steps).board == world.board;
        };
        QVERIFY(arrives(-shift.steps) && !arrives(1 - shift.steps));
        // One step at a time gets just as far, and so does a selection that has the obstacle in it.
        QCOMPARE(shiftedInTime(World{overlaid(block, shift.cells)}, shift.cells, -1).steps, 0);
        QCOMPARE(shiftedInTime(world, world.board, -100).steps, shift.steps);
        QCOMPARE(shiftedInTime(World{overlaid(block, gliderAt({-20, -20}))}, gliderAt({-20, -20}), 200).problem,
                 TimeShiftProblem::Obstacle);
    }

    void edgesAndOtherRules() {
        const Board glider = gliderAt({});
        QCOMPARE(shiftedInTime({glider, {}, Grid::torus(20, 20)}, glider, -100).problem, TimeShiftProblem::None);
        const Grid plane = parseRule("B3/S23:P20,20").value().grid;
        const TimeShift stopped = shiftedInTime({glider, {}, plane}, glider, -100);
        QVERIFY(stopped.problem == TimeShiftProblem::Obstacle && plane.area().contains(stopped.cells.bounds()));
        QCOMPARE(shiftedInTime({glider, ruleNamed("LifeHistory")}, glider, -8).cells, gliderAt({-2, -2}));
        QCOMPARE(shiftedInTime({glider, ruleNamed("B026/S1")}, glider, -1).problem, TimeShiftProblem::OddSteps);
        const World brain{boardOf("OO").with({0, 1}, Cell{stateNumbered(2)}).with({1, 1}, Cell{stateNumbered(2)}),
                          ruleNamed("/2/3")};
        QCOMPARE(shiftedInTime(brain, brain.board, -5).cells, translated(brain.board, {0, 5}));
    }

    void otherCellsOnlyGoForward() {
        const World world = known("R-pentomino");
        QCOMPARE(shiftedInTime(world, world.board, -1).problem, TimeShiftProblem::NotObjects);
        QCOMPARE(shiftedInTime(world, world.board, 50).cells, referenceStep(world, 50).board);
    }

    void tilingMakesRowsAndStreams() {
        const World glider{gliderAt({})};
        QCOMPARE(tiled(glider, 3, {{10, -1}, -8}).cells, allOf({gliderAt({}), gliderAt({8, -3}), gliderAt({16, -6})}));
        QCOMPARE(streamsIn(World{tiled(glider, 5, {{}, -30}).cells}, {-99, -99, 99, 99}).streams.at(0).period(), 30);
        QCOMPARE(tiled(known("R-pentomino"), 2, {{}, -1}).problem, TimeShiftProblem::NotObjects);
        QCOMPARE(tiled(World{Board::filled({0, 0, 999, 999})}, 10'000, {{1000, 0}}).problem,
                 TimeShiftProblem::TooLarge);
    }

    void theNumbersOfALaneStayAsItFlies() {
        for (const char* name : {"Glider", "Lightweight spaceship", "Copperhead"}) {
            for (const Orientation way : Orientation::all()) {
                World world{oriented(objectAt(name, {7, -30}), way)};
                const Flight first = flightsOf(world).at(0);
                for (int step = 0; step < 10; ++step) {
                    world = advanced(world, 1);
                    const Flight now = flightAt(world, analysis::cellsOf(world).places.back()).value();
                    QVERIFY2(now.heading == first.heading && now.lane == first.lane && now.timing == first.timing,
                             name);
                }
            }
        }
        // The example in the manual.
        const Flight example = flightAt(World{gliderAt({})}, {1, 1}).value();
        QVERIFY(example.heading == (Point{1, 1}) && example.lane == 0 && example.timing == -5);
        QCOMPARE(flightAt(World{gliderAt({0, 3})}, {1, 4})->lane, 3);
        QVERIFY(!flightAt(World{objectAt("Blinker", {})}, {}) && !flightAt(World{gliderAt({})}, {9, 9}));
    }

    void twoGlidersHaveASeparationAndADelay() {
        const auto relation = [](const Board& other) {
            const std::vector<Flight> flights = flightsOf(World{overlaid(gliderAt({}), other)});
            return relationOf(flights.at(0), flights.at(1));
        };
        const FlightRelation parallel = relation(advanced(World{gliderAt({10, 17})}, 1).board);
        QVERIFY(parallel.separation == 7 && parallel.delay == -55);
        const FlightRelation headOn = relation(gliderAt({20, 20}, Orientation::halfTurn()));
        QVERIFY(headOn.kind == FlightRelation::Kind::HeadOn && headOn.separation == 1 && !headOn.delay);
        // Mirror images reach the crossing together.
        QCOMPARE(relation(gliderAt({20, 0}, Orientation::flipLeftRight())).delay, 0);
        QCOMPARE(relation(advanced(World{gliderAt({20, 0}, Orientation::flipLeftRight())}, 3).board).delay, -3);
    }

    void aGunListsItsOutputs() {
        const SignalMap gosper = outputsOf(known("Gosper glider gun"));
        QCOMPARE(gosper.streams.size(), 1U);
        QCOMPARE(gosper.streams[0].period(), 30);
        QCOMPARE(outputsOf(known("Bi-gun")).streams.size(), 2U);
        QVERIFY(outputsOf(World{tiled(World{gliderAt({})}, 5, {{}, -30}).cells}).streams.empty());
    }

    void findsEveryOrientationAndPhaseAndReplacesAlike() {
        const Board sample = gliderAt({-1, -1});
        // A boat tells each orientation from the others, and the blinker the phases.
        const Board replacement = allOf({boardOf("OO./O.O/.O.", {-5, -5}), boardOf("OOO", {3, 5})});
        const Board bystanders = allOf({objectAt("Pulsar", {-50, -50}), objectAt("Block", {-80, 0})});
        Board board = bystanders;
        Board expected = bystanders;
        Coordinate column = 0;
        for (const Orientation way : analysis::quarterTurns) {
            for (Steps phase = 0; phase < 4; ++phase, column += 30) {
                const auto placed = [&](const Board& cells) {
                    return translated(oriented(advanced(World{cells}, phase).board, way), {column, 0});
                };
                board = overlaid(board, inOneColor(placed(sample), green));
                expected = overlaid(expected, placed(replacement));
            }
        }
        const ObjectSearch search = ObjectSearch::of(World{sample}).value();
        const std::vector<Occurrence> found = search.occurrencesIn(World{board}).value();
        QCOMPARE(found.size(), 16U);
        QCOMPARE(search.replaced(World{board}, found, replacement).value(), expected);
        for (Steps phase = 0; phase < 3; ++phase) {
            QVERIFY(ObjectSearch::of(known("Blinker"))->occurrencesIn(advanced(World{board}, phase))->empty());
        }
        QVERIFY(!ObjectSearch::of({}));
    }

    void findsAndReplacesAcrossJoinedEdges() {
        const ObjectSearch gliders = ObjectSearch::of(World{boardOf(gliderPicture)}).value();
        for (const char* grid : {"T12,10", "T12+3,10", "T0,10", "T12,0", "K12*,10", "K12,10*"}) {
            World world = worldOf(gliderAt({0, -1}), std::string{"B3/S23:"} + grid);
            for (int generation = 0; generation < 60; ++generation, world = referenceStep(world, 1)) {
                const std::vector<Occurrence> found = gliders.occurrencesIn(world).value();
                QVERIFY2(found.size() == 1, (std::to_string(generation) + ' ' + grid).c_str());
                QCOMPARE(gliders.replaced(world, found, boardOf("RR/RR")).value().population(), 4);
                QCOMPARE(gliders.replaced(world, found, boardOf(gliderPicture)).value(), world.board);
            }
        }
    }

    void aShapeThatTouchesCellsAcrossAnEdgeIsNotAlone() {
        const Board board = allOf({boardOf("OO/OO", {4, 0}), boardOf("O", {-6, 0})});
        const ObjectSearch blocks = ObjectSearch::of(known("Block")).value();
        QCOMPARE(blocks.occurrencesIn({board, {}, Grid::bounded(12, 10)})->size(), 1U);
        QVERIFY(blocks.occurrencesIn({board, {}, Grid::torus(12, 10)})->empty());
    }

    void findsTheTurnsOfAHexagon() {
        const Rule rule = ruleNamed("B2/S34H");
        const World world{allOf({boardOf("OO"), boardOf("O./.O", {10, 0}), boardOf("O/O", {20, 0})}), rule};
        QCOMPARE(ObjectSearch::of({boardOf("OO"), rule})->occurrencesIn(world)->size(), 3U);
    }
};

CHROMALIFE_TEST(CircuitToolsTest, QCoreApplication)
#include "CircuitToolsTest.moc"
