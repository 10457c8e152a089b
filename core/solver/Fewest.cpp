#include "core/solver/Fewest.h"

#include "core/rules/Conversion.h"
#include "core/solver/Check.h"
#include "core/solver/Counter.h"
#include "core/solver/NarrowerProblems.h"
#include "core/solver/PatternSolver.h"
#include "core/solver/Presentation.h"
#include "core/solver/Search.h"
#include "core/solver/Space.h"

#include <unordered_set>

namespace chromalife::solver {
namespace {

/// Lowers the population of a pattern step by step.
class Minimizer {
public:
    Minimizer(const Problem& problem, Board found, const SearchLimits& limits, Encoding encoding,
              const std::function<void(const Board&)>& onBetter)
        : m_problem(problem), m_onBetter(onBetter), m_solver(problem, limits, encoding), m_best(std::move(found)) {
        Literals cells;
        for (const Point place : m_solver.cells().places) {
            const Literal cell = m_solver.cells().at(place);
            if (cell == alwaysTrue) {
                ++m_fixedCount;
            } else if (cell != alwaysFalse) {
                cells.push_back(cell);
            }
        }
        m_count = countOf(m_solver.sat(), cells, std::max<std::size_t>(freeCount(), 1));
        requireFewer();
    }

    Answer run() {
        Coordinate windowSide = 8;
        for (int conflicts = firstTurn; !m_outcome; conflicts = nextTurn(conflicts)) {
            while (take(m_solver.solveForAnyPhase(conflicts), true)) {
            }
            while (!m_outcome && !hasMovableSolutions(m_problem) && improveInWindows(windowSide, conflicts / 4)) {
            }
            windowSide += 2;
        }
        return {*m_outcome, m_best};
    }

    Board runBriefly() {
        constexpr int mostSteps = 16;
        constexpr int mostConflicts = 300;
        for (int step = 0; step < mostSteps && take(m_solver.solveForAnyPhase(mostConflicts), true); ++step) {
        }
        return m_best;
    }

private:
    std::size_t freeCount() const {
        return static_cast<std::size_t>(populationOf(m_best, m_problem.rule)) - m_fixedCount;
    }

    void requireFewer() {
        if (!m_solver.sat().interruption()) {
            m_solver.sat().require({freeCount() == 0 ? alwaysFalse : -m_count[freeCount() - 1]});
        }
    }

    /// Returns whether there is a better pattern now. Only a verdict on the whole box proves anything.
    bool take(Verdict verdict, bool isWhole) {
        if (verdict == Verdict::Interrupted) {
            m_outcome = m_solver.sat().interruption();
        } else if (verdict == Verdict::Unsatisfiable && isWhole) {
            m_outcome = Outcome::Found;
        }
        if (verdict != Verdict::Satisfiable) {
            return false;
        }
        const Answer better = checkedAnswer(m_problem, m_solver.pattern());
        if (better.outcome != Outcome::Found) {
            m_outcome = better.outcome;
            return false;
        }
        m_best = better.pattern;
        requireFewer();
        if (m_onBetter) {
            m_onBetter(m_best);
        }
        return true;
    }

    /// Solves each small square anew while the rest stays, which goes on working where the whole is too hard.
    bool improveInWindows(Coordinate side, int conflicts) {
        const Rect box = reducedBox(m_problem.grid, m_problem.box);
        bool isBetter = false;
        for (Coordinate y = box.top; y <= box.bottom; y += side / 2) {
            for (Coordinate x = box.left; x <= box.right && !m_outcome; x += side / 2) {
                const Rect window = Rect::ofSize({x - side / 4, y - side / 4}, side, side);
                if (!window.contains(box)) {
                    isBetter = take(m_solver.sat().solve(cellsOutside(window), conflicts), false) || isBetter;
                }
            }
        }
        return isBetter && !m_outcome;
    }

    /// As they are in the best pattern, unless they are images of cells in the window.
    Literals cellsOutside(const Rect& window) const {
        const GenerationCells& cells = m_solver.cells();
        std::unordered_set<Literal> loose{alwaysTrue, alwaysFalse};
        for (const Point place : placesIn(m_problem.grid, window.intersected(m_problem.box))) {
            loose.insert(cells.at(place));
        }
        Literals kept;
        for (const Point place : cells.places) {
            if (!loose.contains(cells.at(place))) {
                kept.push_back(m_best.contains(place) ? cells.at(place) : -cells.at(place));
            }
        }
        return kept;
    }

    const Problem& m_problem;
    const std::function<void(const Board&)>& m_onBetter;
    PatternSolver m_solver;
    Board m_best;
    std::size_t m_fixedCount = 0; ///< Of the cells that must be alive, which m_count leaves out.
    Literals m_count;
    std::optional<Outcome> m_outcome;
};

} // namespace

Board leaner(const Problem& problem, const Board& found, const SearchLimits& limits, Encoding encoding) {
    constexpr Coordinate mostCellsOfSmallProblem = 500;
    const Rect box = reducedBox(problem.grid, problem.box);
    const bool isSmall = box.width() * box.height() * problem.generations <= mostCellsOfSmallProblem;
    return isSmall ? Minimizer{problem, found, limits, encoding, {}}.runBriefly() : found;
}

Answer findFewest(const Problem& problem, const Board& found, const Job& job, const SearchOptions& options,
                  const std::function<void(const Board&)>& onBetter) {
    if (refusalOf(problem)) {
        return {Outcome::FailedCheck, found};
    }
    std::vector<Problem> problems = withEachAxis(problem);
    const auto own = std::ranges::find_if(problems, [&](const Problem& one) { return isSolution(one, found); });
    if (own == problems.end()) {
        return {Outcome::FailedCheck, found};
    }
    std::iter_swap(own, problems.begin());
    const SearchLimits limits{job, options};
    Answer best{Outcome::Found, found};
    for (auto next = problems.begin(); next != problems.end() && best.outcome == Outcome::Found; ++next) {
        best = Minimizer{*next, best.pattern, limits, options.encoding, onBetter}.run();
    }
    return best;
}

} // namespace chromalife::solver
