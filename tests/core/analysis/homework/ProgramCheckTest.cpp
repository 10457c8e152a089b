#include "core/analysis/homework/ProgramCheck.h"

#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <rapidcheck.h>

using namespace chromalife;
using namespace chromalife::test;

namespace {

constexpr int columns = 12;
constexpr int rows = 9;
constexpr Grid classroom = Grid::bounded(columns, rows);

Color studentCell(Color own, int count, const std::array<int, 3>& sums, std::optional<Mistake> mistake) {
    if (count != 3 && (count != 2 || !own.isAlive())) {
        return {};
    }
    const int divisor = mistake == Mistake::AveragesAllEight ? 8 : count;
    const bool isBlended = !own.isAlive() || mistake == Mistake::RecolorsSurvivors;
    return isBlended ? Color{sums[0] / divisor, sums[1] / divisor, sums[2] / divisor} : own;
}

/// Conway's Life as a student writes it, with means rounded down.
Board studentStep(const Board& before, std::optional<Mistake> mistake) {
    const Point corner = classroom.area().topLeft();
    Board after = before;
    const Board& source = mistake == Mistake::InPlace ? after : before;
    const auto cell = [&](int x, int y) {
        const int lowest = mistake == Mistake::NegativeIndex ? -1 : 0;
        const bool isThere = mistake == Mistake::Wraps || (x >= lowest && x < columns && y >= lowest && y < rows);
        return isThere ? source.at(corner + Point{(x + columns) % columns, (y + rows) % rows}) : Color{};
    };
    const int margin = mistake == Mistake::SkipsBorder ? 1 : 0;
    for (int y = margin; y < rows - margin; ++y) {
        for (int x = margin; x < columns - margin; ++x) {
            int count = 0;
            std::array<int, 3> sums{};
            for (int index = 0; index < 9; ++index) {
                const Color seen = cell(x + index % 3 - 1, y + index / 3 - 1);
                if (seen.isAlive() && (index != 4 || mistake == Mistake::CountsItself)) {
                    ++count;
                    sums = {sums[0] + seen.red(), sums[1] + seen.green(), sums[2] + seen.blue()};
                }
            }
            after = after.with(corner + Point{x, y}, studentCell(cell(x, y), count, sums, mistake));
        }
    }
    return after;
}

ProgramLog studentLog(Random& random, std::optional<Mistake> mistake, bool mutates = false) {
    ProgramLog log{{randomBoard(random, classroom.area(), 0.4)}, classroom, true, false};
    for (int count = 0; count < 4; ++count) {
        Board next = studentStep(log.boards.back(), mistake);
        if (mutates) {
            const Point place{between(random, 0, columns - 1), between(random, 0, rows - 1)};
            next = next.with(classroom.area().topLeft() + place, random.liveColor());
        }
        log.boards.push_back(next);
    }
    return log;
}

/// Pictures of five by five cells.
ProgramLog logOf(const std::vector<std::string_view>& pictures, bool hasColors = false) {
    ProgramLog log{{}, Grid::bounded(5, 5), hasColors, false};
    for (const std::string_view picture : pictures) {
        log.boards.push_back(boardOf(picture, {-2, -2}));
    }
    return log;
}

} // namespace

class ProgramCheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesEachMistakeEvenAmongMutations() {
        QVERIFY(holds(12, [](Random& random) {
            using enum Mistake;
            for (const Mistake mistake :
                 {InPlace, Wraps, NegativeIndex, CountsItself, SkipsBorder, RecolorsSurvivors, AveragesAllEight}) {
                const ProgramCheck check = checkProgram(studentLog(random, mistake, random.chance(0.5))).value();
                RC_ASSERT(check.first.has_value());
                RC_LOG() << static_cast<int>(mistake) << ' ';
                RC_ASSERT(!check.mistakes.empty());
                RC_ASSERT(check.mistakes.front() == mistake);
            }
        }));
    }

    void rightProgramPassesWithEitherRoundingAndReportsMutations() {
        QVERIFY(holds(20, [](Random& random) {
            const bool mutates = random.chance(0.5);
            const ProgramCheck check = checkProgram(studentLog(random, std::nullopt, mutates)).value();
            RC_ASSERT(!check.first && check.mistakes.empty());
            RC_ASSERT(check.mutations.size() == (mutates ? 4U : 0U));
        }));
    }

    void agreesWithTheReferenceOnAnyRuleAndGrid() {
        QVERIFY(holds(30, [](Random& random) {
            const Grid grid{random.chance(0.5) ? Edges::Torus : Edges::KleinTwistedTopBottom, columns, rows, {}};
            const World start{randomBoard(random, grid.area(), 0.4), randomRule(random, RuleFamily::LifeLike), grid};
            const ProgramLog log{
                {start.board, referenceStep(start).board, referenceStep(start, 2).board}, classroom, true, false};
            const ProgramCheck check = checkProgram(log, start.rule, grid).value();
            RC_ASSERT(!check.first && check.mutations.empty());
        }));
    }

    void explainsTheFirstWrongCellAndNamesNoMistakeThatDoesNotFit() {
        const ProgramCheck check = checkProgram(logOf({"././.OOO", "./..O/..O/..O", "././..OO/./....O"})).value();
        QCOMPARE(check.wrongGenerations, std::vector<std::size_t>{2});
        QVERIFY(check.mistakes.empty());
        const WrongCell cell = check.first.value();
        QVERIFY(cell.generation == 2 && cell.row == 2 && cell.column == 1);
        QVERIFY(cell.expected.isAlive() && !cell.printed.isAlive() && !cell.before.isAlive());
        QCOMPARE(cell.liveNeighbors().size(), std::size_t{3});
    }

    void strayCellIsAMutationOnlyInColorAndOnlyIfAlive() {
        const std::vector<std::string_view> extra{"./.RR/.RR", "./.RR/.RR/./....G"};
        QVERIFY(checkProgram(logOf(extra))->first);
        const ProgramCheck inColor = checkProgram(logOf(extra, true)).value();
        QVERIFY(!inColor.first);
        QVERIFY(inColor.mutations.at(0).row == 4 && inColor.mutations.at(0).column == 4);
        QVERIFY(checkProgram(logOf({"./.RR/.RR", "./.RR/.R."}, true))->first);
    }

    void strayCellThatAMistakePredictsIsNoMutation() {
        const ProgramCheck check = checkProgram(logOf({"././R/R/R", "./././RR..R"}, true)).value();
        QVERIFY(check.mutations.empty() && check.first->column == 4);
        QVERIFY(check.mistakes.front() == Mistake::Wraps);
    }

    void torusIsRightOnlyWhereItIsMeant() {
        const ProgramLog wrapped = logOf({"./O/O/O", "././OO..O"});
        QVERIFY(!checkProgram(wrapped, {}, Grid::torus(5, 5))->first);
        const ProgramCheck check = checkProgram(logOf({"./O/O/O", "././OO"}), {}, Grid::torus(5, 5)).value();
        QVERIFY(std::ranges::count(check.mistakes, Mistake::DoesNotWrap) == 1);
    }

    void listsWithoutASizeLieOnThePlaneOrOnTheRulesGrid() {
        const ProgramLog log{{boardOf("O/O/O", {0, 1}), boardOf("OO", {0, 2})}, Grid{}};
        const WrongCell missing = checkProgram(log)->first.value();
        QVERIFY(missing.row == 2 && missing.column == -1);
        // The program may be right on a board with edges, and is not accused of skipping any.
        QVERIFY(checkProgram(log)->isOnPlane && checkProgram(log)->mistakes.empty());
        QVERIFY(!checkProgram(log, {}, Grid::bounded(5, 5))->isOnPlane);
        QVERIFY(!checkProgram(log, {}, Grid::bounded(5, 5))->first);
        QVERIFY(checkProgram(log, {}, Grid::torus(5, 5))->first->column == 4);
        QVERIFY(checkProgram(log, {}, Grid::bounded(3, 3)).error() == CheckProblem::CellsOffGrid);
        QVERIFY(checkProgram(log, {}, Grid::torus(0, 0)).error() == CheckProblem::TorusWithoutSize);
    }

    void saysWhatItCannotCheck() {
        const ProgramLog log = logOf({"O", "."});
        QVERIFY(checkProgram(logOf({"O"})).error() == CheckProblem::OneBoard);
        QVERIFY(checkProgram(log, ruleOf("/2/3")).error() == CheckProblem::RuleNotLifeLike);
        QVERIFY(checkProgram(log, {}, Grid::torus(6, 5)).error() == CheckProblem::GridOfAnotherSize);
        QVERIFY(checkProgram({log.boards, Grid::bounded(1 << 20, 1 << 20), false, false}).error() ==
                CheckProblem::BoardTooLarge);
    }
};

CHROMALIFE_TEST(ProgramCheckTest, QCoreApplication)
#include "ProgramCheckTest.moc"
