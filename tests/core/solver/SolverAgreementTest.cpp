#include "core/board/BoardBuilder.h"
#include "core/board/Combine.h"
#include "core/solver/Search.h"
#include "tests/support/Boards.h"
#include "tests/support/Property.h"
#include "tests/support/Reference.h"
#include "tests/support/Rules.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <rapidcheck.h>

#include <map>
#include <set>

using namespace chromalife;
using namespace chromalife::solver;
using namespace chromalife::test;

namespace {

/// A second statement of the problems, which shares no code with the solver and tries every pattern.
class TryingAll {
public:
    using Spot = std::pair<Coordinate, Coordinate>;
    using Spots = std::set<Spot>;

    explicit TryingAll(const Problem& problem) : m_problem(problem), m_grid(problem.grid) {
        for (Coordinate y = problem.box.top; y <= problem.box.bottom; ++y) {
            for (Coordinate x = problem.box.left; x <= problem.box.right; ++x) {
                if (const std::optional<Point> cell = m_grid.cellSeenAt({x, y})) {
                    m_box.emplace(cell->x, cell->y);
                }
            }
        }
        if (m_grid.edges == Edges::Dead && problem.move != Point{}) {
            m_grid = {};
        }
    }

    static Spots spotsOf(const Board& board) {
        Spots spots;
        board.forEachCell([&](Point place, Color /*color*/) { spots.emplace(place.x, place.y); });
        return spots;
    }

    std::set<Spots> solutions() const {
        std::set<Spots> found;
        for (unsigned bits = 1; bits < 1U << m_box.size(); ++bits) {
            Spots pattern;
            for (unsigned rest = bits; const Spot& spot : m_box) {
                if ((std::exchange(rest, rest >> 1) & 1) != 0) {
                    pattern.insert(spot);
                }
            }
            if (isSymmetric(pattern) && solves(pattern)) {
                found.insert(pattern);
            }
        }
        return found;
    }

    Spots stepped(const Spots& cells) const {
        std::map<Spot, Surroundings> seen;
        for (const auto& [x, y] : cells) {
            for (int index = 0; index < 9; ++index) {
                const Point offset{index % 3 - 1, index / 3 - 1};
                if (const std::optional<Point> viewer = m_grid.cellSeenAt(Point{x, y} - offset)) {
                    seen[{viewer->x, viewer->y}] |= surroundingsBit(offset);
                }
            }
        }
        Spots next;
        for (const auto& [spot, surroundings] : seen) {
            if (m_problem.rule.lives(surroundings)) {
                next.insert(spot);
            }
        }
        return next;
    }

    /// On the plane: the least of its phases in all their turns, moved to the origin.
    Spots shapeOf(Spots pattern) const {
        std::set<Spots> forms;
        for (int phase = 0; phase < (m_problem.goal == Goal::Predecessor ? 1 : m_problem.generations); ++phase) {
            for (const Orientation way : Orientation::all()) {
                BoardBuilder turned;
                std::ranges::for_each(pattern, [&](Spot spot) { turned.set(way.apply({spot.first, spot.second})); });
                forms.insert(spotsOf(atOrigin(turned.build())));
            }
            pattern = stepped(pattern);
        }
        return *forms.begin();
    }

private:
    Spots moved(const Spots& cells, Point offset) const {
        Spots result;
        for (const auto& [x, y] : cells) {
            Point place{x, y};
            for (Point left = offset; left != Point{};) {
                const Point step{std::clamp<Coordinate>(left.x, -1, 1), std::clamp<Coordinate>(left.y, -1, 1)};
                place = m_grid.cellSeenAt(place + step).value();
                left = left - step;
            }
            result.emplace(place.x, place.y);
        }
        return result;
    }

    bool isSymmetric(const Spots& pattern) const {
        if (m_problem.symmetry == Symmetry::None) {
            return true;
        }
        BoardBuilder builder;
        std::ranges::for_each(pattern, [&](Spot spot) { builder.set({spot.first, spot.second}); });
        const Board cells = builder.build();
        return symmetric(cells, m_problem.symmetry, Pivot::middleOf(m_problem.box)) == cells;
    }

    bool fits(int generation, const Spots& cells) const {
        const bool isPredecessor = m_problem.goal == Goal::Predecessor;
        Spots alive = generation == (isPredecessor ? m_problem.generations : 0) ? spotsOf(m_problem.cells) : Spots{};
        Spots allowed = generation == m_problem.generations ? alive : cells;
        for (const auto& [place, constraint] : m_problem.painted.at(generation)) {
            const Spot spot{place.x, place.y};
            alive.erase(spot);
            allowed.erase(spot);
            if (constraint == Constraint::Alive) {
                alive.insert(spot);
            }
            if (constraint != Constraint::Dead) {
                allowed.insert(spot);
            }
        }
        return std::ranges::includes(cells, alive) && std::ranges::includes(allowed, cells) &&
               (isPredecessor || std::ranges::includes(m_box, cells));
    }

    bool solves(const Spots& pattern) const {
        const int period = m_problem.generations;
        const Point move = m_problem.move;
        Spots cells = pattern;
        for (int generation = 1; generation <= period; ++generation) {
            if (!fits(generation - 1, cells)) {
                return false;
            }
            cells = stepped(cells);
            const int times = period / generation;
            const bool divides = times > 1 && period % generation == 0 && move.x % times == 0 && move.y % times == 0;
            const bool isEarly = divides && cells == moved(pattern, {move.x / times, move.y / times});
            if (m_problem.goal != Goal::Predecessor && (isEarly || (move != Point{} && cells == pattern))) {
                return false;
            }
        }
        return m_problem.goal == Goal::Predecessor ? fits(period, cells) : cells == moved(pattern, move);
    }

    const Problem& m_problem;
    Grid m_grid;
    Spots m_box;
};

Rule tinyRule(Random& random) {
    if (random.chance(0.5)) {
        return randomRule(random, RuleFamily::LifeLike);
    }
    // Few births let more patterns stay in a small box.
    return Rule{CountingRule{random.next() & (random.chance(0.2) ? 0x1fe : 0x1fc), random.next() & 0x1ff}};
}

Grid tinyGrid(Random& random) {
    Grid grid = Grid::torus(between(random, 1, 5), between(random, 1, 5));
    switch (random.below(5)) {
    case 0: return Grid::bounded(grid.width, grid.height);
    case 1: (random.chance(0.5) ? grid.shift.x : grid.shift.y) = 1; return grid;
    case 2: return Grid::torus(grid.width, 0);
    default: return grid;
    }
}

Problem tinyProblem(Random& random, const Grid& grid) {
    Problem problem{.goal = static_cast<Goal>(random.below(3)), .rule = tinyRule(random), .grid = grid};
    const Coordinate width = between(random, 1, 4);
    const Point corner{between(random, -1, 0) - width / 2, between(random, -2, -1)};
    problem.box = Rect::ofSize(corner, width, between(random, 2, width == 4 ? 2 : 3)).intersected(grid.area().grown(1));
    problem.generations = static_cast<int>(between(random, 1, problem.goal == Goal::Predecessor ? 3 : 4));
    problem.painted.resize(problem.generations + 1);
    const Board some = within(inOneColor(randomBoard(random, problem.box, 0.3)), grid.area());
    if (problem.goal == Goal::Periodic && random.chance(0.5)) {
        problem.move = {between(random, -2, 2), between(random, -1, 1)};
    } else if (problem.goal != Goal::Periodic) {
        problem.cells = some;
    }
    if (problem.goal == Goal::Predecessor && random.chance(0.7)) {
        problem.cells = referenceStep({some, problem.rule, grid}, problem.generations).board;
    }
    if (random.chance(0.25) && grid.area().contains(problem.box.grown(2))) {
        problem.symmetry = static_cast<Symmetry>(random.below(8));
        // This fixes where the pattern lies, and so its axes.
        problem.painted[0][problem.box.topLeft()] = Constraint::Free;
    }
    for (auto count = between(random, -3, 2); count > 0; --count) {
        const Point place{between(random, -1, 0), between(random, -1, 0)};
        if (grid.area().contains(place)) {
            problem.painted[random.below(problem.lastGeneration() + 1)][place] =
                static_cast<Constraint>(random.below(3));
        }
    }
    return problem;
}

} // namespace

class SolverAgreementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void foundAndNoneAgreeWithTryingEveryPattern_data() {
        QTest::addColumn<bool>("isOpen");
        QTest::newRow("plane") << true;
        QTest::newRow("tori and bounded planes") << false;
    }

    void foundAndNoneAgreeWithTryingEveryPattern() {
        QFETCH(bool, isOpen);
        const int cases = qEnvironmentVariableIsSet("SOLVER_CASES") ? qEnvironmentVariableIntValue("SOLVER_CASES") : 60;
        int foundCount = 0;
        QVERIFY(holds(cases, [&](Random& random) {
            const Problem problem = tinyProblem(random, isOpen ? Grid{} : tinyGrid(random));
            const SearchOptions options{.encoding = static_cast<Encoding>(std::min<std::uint64_t>(random.below(6), 3))};
            const std::set<TryingAll::Spots> solutions = TryingAll{problem}.solutions();
            const Answer answer = find(problem, {}, options).value();
            RC_ASSERT(answer.outcome == (solutions.empty() ? Outcome::None : Outcome::Found));
            if (solutions.empty()) {
                return;
            }
            ++foundCount;
            RC_ASSERT(solutions.contains(TryingAll::spotsOf(answer.pattern)));
            const Answer fewest = findFewest(problem, answer.pattern, {}, options);
            RC_ASSERT(fewest.outcome == Outcome::Found);
            RC_ASSERT(solutions.contains(TryingAll::spotsOf(fewest.pattern)));
            RC_ASSERT(std::ranges::none_of(
                solutions, [&](const TryingAll::Spots& other) { return other.size() < fewest.pattern.population(); }));
        }));
        QVERIFY(foundCount > cases / 5 && foundCount < cases * 4 / 5);
    }

    void rulingOutCopiesLosesNoPattern() {
        int foundCount = 0;
        QVERIFY(holds(80, [&](Random& random) {
            const Coordinate width = between(random, 2, 4);
            const Coordinate height = width == 4 ? 2 : 3;
            const Grid grid = random.chance(0.6) ? Grid::torus(width, height + between(random, 0, 1)) : Grid{};
            const Point move{between(random, 0, 2) / 2, 0};
            Problem problem =
                periodicIn(tinyRule(random), grid, width, height, static_cast<int>(between(random, 1, 3)), move);
            problem.painted.resize(problem.generations + 1);
            const bool exists = !TryingAll{problem}.solutions().empty();
            RC_ASSERT(find(problem)->outcome == (exists ? Outcome::Found : Outcome::None));
            foundCount += exists ? 1 : 0;
        }));
        QVERIFY(foundCount > 8);
    }

    void anotherGivesEachShapeOnce() {
        std::size_t mostShapes = 0;
        QVERIFY(holds(30, [&](Random& random) {
            const Problem problem = tinyProblem(random, {});
            const TryingAll all{problem};
            std::set<TryingAll::Spots> shapes;
            for (const TryingAll::Spots& solution : all.solutions()) {
                shapes.insert(all.shapeOf(solution));
            }
            mostShapes = std::max(mostShapes, shapes.size());
            std::vector<Board> earlier;
            while (!shapes.empty() && earlier.size() < 12) {
                earlier.push_back(find(problem, {}, {}, earlier)->pattern);
                RC_ASSERT(!earlier.back().isEmpty());
                RC_ASSERT(shapes.erase(all.shapeOf(TryingAll::spotsOf(earlier.back()))) == 1U);
            }
            RC_ASSERT(find(problem, {}, {}, earlier)->outcome == (shapes.empty() ? Outcome::None : Outcome::Found));
        }));
        QVERIFY(mostShapes > 3);
    }
};

CHROMALIFE_TEST(SolverAgreementTest, QCoreApplication)
#include "SolverAgreementTest.moc"
