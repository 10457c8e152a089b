#include "core/board/Combine.h"
#include "core/edit/Wrapping.h"
#include "core/engine/Engine.h"
#include "core/solver/Check.h"
#include "core/solver/Counter.h"
#include "core/solver/Search.h"
#include "tests/support/Boards.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace chromalife;
using namespace chromalife::solver;
using namespace chromalife::test;

namespace {

Outcome outcomeOf(const Problem& problem, const SearchOptions& options = {}) {
    return find(problem, {}, options).value().outcome;
}

Board solutionOf(const Problem& problem, const std::vector<Board>& earlier = {}) {
    return find(problem, {}, {}, earlier).value().pattern;
}

Problem lifeIn(Coordinate width, Coordinate height, int period, Point move = {}) {
    return periodicIn({}, {}, width, height, period, move);
}

/// Far too hard to be answered.
Problem hardProblem() {
    return lifeIn(14, 14, 19);
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGliderIsFoundInTheMiddleOfALargeBox() {
        const Board glider = solutionOf(lifeIn(30, 30, 4, {-1, 1}));
        QCOMPARE(glider.population(), 5);
        QCOMPARE(advanced({glider}, 4).board, translated(glider, {-1, 1}));
        QVERIFY((Rect{-2, -2, 1, 1}.grown(1).contains(glider.bounds())));
    }

    void thePeriodIsExact() {
        QCOMPARE(outcomeOf(lifeIn(3, 3, 2)), Outcome::Found);
        QCOMPARE(outcomeOf(lifeIn(3, 3, 4)), Outcome::None);
        QCOMPARE(outcomeOf(lifeIn(3, 3, 6)), Outcome::None);
        // This rule moves every cell to the right, so each pattern has period 1.
        Rule::Table table;
        for (Surroundings cells = 0; cells < table.size(); ++cells) {
            table[cells] = (cells & surroundingsBit({-1, 0})) != 0;
        }
        QCOMPARE(outcomeOf(periodicIn(Rule{table}, {}, 6, 2, 1, {1, 0})), Outcome::Found);
        QCOMPARE(outcomeOf(periodicIn(Rule{table}, {}, 6, 2, 2, {2, 0})), Outcome::None);
        QCOMPARE(outcomeOf(periodicIn(Rule{table}, Grid::torus(5, 1), 5, 1, 5)), Outcome::Found);
    }

    void aLargeOscillatorIsFoundThroughItsSymmetry() {
        const Board found = solutionOf(lifeIn(8, 8, 5));
        QVERIFY(!found.isEmpty());
        QCOMPARE(advanced({found}, 5).board, found);
        QVERIFY(advanced({found}, 1).board != found);
    }

    void theAxisOfASymmetryMayRunThroughCellsOrBetweenThem() {
        for (const Coordinate side : {4, 5}) {
            for (const Symmetry symmetry : {Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::BothMirrors}) {
                Problem blinker = lifeIn(side, side, 2);
                blinker.symmetry = symmetry;
                const Answer fewest = findFewest(blinker, solutionOf(blinker));
                QCOMPARE(fewest.outcome, Outcome::Found);
                QCOMPARE(fewest.pattern.population(), 3);
            }
        }
        Problem still = lifeIn(3, 5, 1);
        still.symmetry = Symmetry::Eightfold;
        std::vector<Board> blockAndTub{solutionOf(still)};
        blockAndTub.push_back(solutionOf(still, blockAndTub));
        QCOMPARE(blockAndTub.back().population(), 4);
        QCOMPARE(find(still, {}, {}, blockAndTub)->outcome, Outcome::None);
    }

    void memoryThatOtherWorkTakesDoesNotEndASearch() {
        const SearchLimits limits{{}, {.memory = megabytes(16)}};
        const std::vector<char> other(megabytes(64), 1);
        QCOMPARE(limits.reached(0), std::nullopt);
        limits.allowFor(other.size());
        QCOMPARE(limits.reached(0), Outcome::OutOfMemory);
    }

    void aPredecessorMaySpreadBeyondItsBoxOnTheWay() {
        // Two generations of a blinker, which lies across its box in between.
        const Board blinker = boardOf("OOO");
        QCOMPARE(solutionOf(predecessorOf({blinker}, 2, 0)), blinker);
        QCOMPARE(outcomeOf(completionOf({blinker}, 2, 0)), Outcome::None);
        QCOMPARE(solutionOf(completionOf({blinker}, 2, 1)), blinker);
    }

    void aCompletionKeepsTheDrawingAndTakesItsNearestColors() {
        const Board drawing = boardOf("RR.......BB/R.........B");
        QCOMPARE(solutionOf(completionOf({drawing}, 1, 0)), boardOf("RR.......BB/RR.......BB"));
    }

    void aPredecessorsColorsBlendIntoTheTarget() {
        const auto reachedFor = [](const Board& target) {
            return advanced({solutionOf(predecessorOf({target}))}, 1).board;
        };
        const Board letters = boardOf("RRR.......B../.R........B../.R........BBB");
        QCOMPARE(reachedFor(letters), letters);
        // Neighbors share parents, so a random color for each cell can only be approached.
        Random random{Seed{3}};
        const Board target = advanced({randomBoard(random, {0, 0, 6, 6}, 0.4)}, 1).board;
        const auto errorOf = [&](const Board& reached) {
            int error = 0;
            target.forEachCell([&](Point place, Color wanted) {
                const Color got = reached.at(place);
                error += std::abs(got.red() - wanted.red()) + std::abs(got.green() - wanted.green()) +
                         std::abs(got.blue() - wanted.blue());
            });
            return error;
        };
        QVERIFY(4 * errorOf(reachedFor(target)) < errorOf(inOneColor(target, target.color())));
        QCOMPARE(solutionOf(predecessorOf({boardOf("GGG")})).color(), green);
    }

    void historyWorksThroughItsBaseRule() {
        // A marked cell stays marked, and a trail is no live cell.
        const World drawing = worldOf(statesOf("CA/AB"), "LifeHistory");
        QCOMPARE(statePictureOf(solutionOf(completionOf(drawing, 1, 0))), "CA/AA");
    }

    void avoidedPlacesStayDeadUnlessPainted() {
        Problem problem = completionOf({boardOf("OO/O.")}, 1, 0);
        problem.avoided = boardOf("O", {1, 1});
        QCOMPARE(outcomeOf(problem), Outcome::None);
        problem.painted = {{{{1, 1}, Constraint::Free}}};
        QCOMPARE(outcomeOf(problem), Outcome::Found);
    }

    void anotherPrefersANewObjectToAnOldOneWithSomethingBeside() {
        const Problem problem = lifeIn(9, 9, 1);
        std::vector<Board> earlier;
        for (int count = 0; count < 6; ++count) {
            const Board next = solutionOf(problem, earlier);
            QVERIFY(!next.isEmpty());
            next.forEachCell([&](Point place, Color /*color*/) {
                const Board block = Board::filled(Rect::ofSize(place, 2, 2));
                QVERIFY(next == block || within(next, block.bounds().grown(2)) != block);
            });
            earlier.push_back(next);
        }
    }

    void spaceshipsSideBySideAreNotAnother() {
        const Problem problem = lifeIn(10, 4, 4, {1, 1});
        const Board glider = boardOf(".O./..O/OOO", problem.box.topLeft());
        QVERIFY(isSolution(problem, overlaid(glider, translated(glider, {6, 0}))));
        QCOMPARE(find(problem, {}, {}, {glider})->outcome, Outcome::None);
    }

    void aSpaceshipWithATagalongIsAnother() {
        const Problem problem = lifeIn(30, 30, 12, {-6, 0});
        const Board schickEngine = boardOf(".O..O.............../O.................../O...O.............../"
                                           "OOOO.........OO...../......OOO.....OO..../......OO.OO......OOO/"
                                           "......OOO.....OO..../OOOO.........OO...../O...O.............../"
                                           "O.................../.O..O...............",
                                           {-5, -5});
        const Board escort = within(schickEngine, Rect::ofSize({-5, -5}, 5, 4));
        const KnownShapes known{problem, {escort}};
        QVERIFY(isSolution(problem, schickEngine));
        QVERIFY(!known.containsPartOf(problem, schickEngine));
        QVERIFY(known.containsPartOf(problem, overlaid(schickEngine, translated(escort, {0, -9}))));
    }

    void aDrawingAcrossTheSeamGetsTheSmallBox() {
        for (const Point shift : {Point{}, Point{7, 0}, Point{0, -7}}) {
            const Grid grid{Edges::Torus, 1000, 1000, shift};
            for (const Point corner : {Point{499, 0}, Point{0, 499}, Point{499, 499}, Point{0, 0}}) {
                const Board drawing = wrapped(boardOf("OO/.O", corner), grid);
                const Problem problem = completionOf({drawing, {}, grid}, 1, 0);
                QVERIFY(problem.box.width() == 2 && problem.box.height() == 2);
                QCOMPARE(solutionOf(problem), wrapped(boardOf("OO/OO", corner), grid));
            }
        }
    }

    void aPatternAcrossTheSeamIsNotAnother() {
        const Problem problem = periodicIn({}, Grid::torus(7, 5), 7, 5, 2);
        const KnownShapes known{problem, {boardOf("OOO")}};
        QVERIFY(known.contains(boardOf("OO....O", {-3, 1})));
        QVERIFY(known.contains(boardOf("O/././O/O", {0, -2})));
        QVERIFY(!known.contains(boardOf("OO...O", {-3, 1})));
    }

    void theCheckRejectsWhatIsNoSolution() {
        const Board block = boardOf("OO/OO");
        QVERIFY(isSolution(lifeIn(4, 4, 1), block));
        QVERIFY(!isSolution(lifeIn(4, 4, 2), block));
        QVERIFY(!isSolution(lifeIn(2, 2, 1), block));
        QVERIFY(!isSolution(lifeIn(4, 4, 1), {}));
        QVERIFY(!isSolution(lifeIn(4, 4, 1), boardOf("OO/O.")));
        QVERIFY(!isSolution(predecessorOf({boardOf("OO/O.")}), block));
    }

    void fewerCellsReportsEachStepAndProvesTheLast() {
        const Problem problem = completionOf({boardOf("O")}, 1, 8);
        const Board start = boardOf(".OO....OO/O..O...OO/.OO", {-1, 0});
        std::vector<Population> counts{start.population()};
        const Answer fewest =
            findFewest(problem, start, {}, {}, [&](const Board& better) { counts.push_back(better.population()); });
        QCOMPARE(fewest.outcome, Outcome::Found);
        QCOMPARE(fewest.pattern.population(), 4);
        QCOMPARE(counts.back(), 4);
        QVERIFY(std::ranges::adjacent_find(counts, std::less_equal{}) == counts.end());
    }

    void longCountsAreExact() {
        SatSolver sat{SearchLimits{{}, {}}};
        Literals inputs(203);
        std::ranges::generate(inputs, [&] { return sat.newVariable(); });
        const Literals count = countOf(sat, inputs, 150);
        QCOMPARE(count.size(), 150U);
        Random random{Seed{1}};
        for (const int trues : {1, 2, 33, 64, 101, 148, 149}) {
            for (std::size_t index = 1; index < inputs.size(); ++index) {
                std::swap(inputs[index], inputs[random.below(index + 1)]);
            }
            Literals assumed{inputs.begin(), inputs.begin() + trues};
            assumed.push_back(-count[trues]);
            QCOMPARE(sat.solve(assumed, firstTurn), Verdict::Satisfiable);
            assumed.back() = -count[trues - 1];
            QCOMPARE(sat.solve(assumed, firstTurn), Verdict::Unsatisfiable);
        }
    }

    void whatIsCutShortIsUnknown() {
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(find(lifeIn(2, 2, 2), {stop.get_token()})->outcome, Outcome::Stopped);
        QCOMPARE(outcomeOf(hardProblem(), {.timeLimit = std::chrono::milliseconds{100}}), Outcome::Stopped);
        QCOMPARE(outcomeOf(hardProblem(), {.memory = megabytes(4)}), Outcome::OutOfMemory);
        const Board pond = boardOf(".OO/O..O/O..O/.OO");
        const Answer fewest = findFewest(lifeIn(40, 40, 1), pond, {stop.get_token()});
        QCOMPARE(fewest.outcome, Outcome::Stopped);
        QCOMPARE(fewest.pattern, pond);
    }

    void otherProblemsAreRefusedWithTheReason() {
        const auto under = [](std::string_view rule) { return refusalOf(completionOf(worldOf(boardOf("O"), rule))); };
        QCOMPARE(under("B2/S/C3"), Refusal::RuleFamily);
        QCOMPARE(under("WireWorld"), Refusal::RuleFamily);
        QCOMPARE(under("LifeSuper"), Refusal::RuleFamily);
        QCOMPARE(under("R2,C0,M0,S2..3,B3..3,NM"), Refusal::RuleFamily);
        QCOMPARE(under("B03/S23"), Refusal::BirthWithoutNeighbors);
        QCOMPARE(under("B3/S23:K8*,6"), Refusal::TwistedGrid);
        QCOMPARE(refusalOf(completionOf(worldOf(statesOf("A.F"), "LifeHistory"))), Refusal::Walls);
        QCOMPARE(refusalOf(predecessorOf({})), Refusal::NoCells);
        QCOMPARE(refusalOf(lifeIn(3, 3, 0)), Refusal::Generations);
        QCOMPARE(refusalOf(lifeIn(3, 3, 1, {coordinateLimit, 0})), Refusal::Move);
        QCOMPARE(refusalOf(lifeIn(100, 100, 5)), std::nullopt);
        QCOMPARE(refusalOf(lifeIn(100, 100, 6)), Refusal::TooLarge);
        QCOMPARE(refusalOf(predecessorOf({boardOf("O")}, 40)), Refusal::TooLarge);
        QCOMPARE(find(completionOf({Board::filled(Rect::universe())})).error(), Refusal::TooLarge);
        QCOMPARE(refusalOf(completionOf({boardOf("O", {coordinateLimit, 0})})), Refusal::EdgeOfUniverse);
    }
};

CHROMALIFE_TEST(SolverTest, QCoreApplication)
#include "SolverTest.moc"
