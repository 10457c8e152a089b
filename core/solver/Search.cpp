#include "core/solver/Search.h"

#include "core/solver/Check.h"
#include "core/solver/Fewest.h"
#include "core/solver/NarrowerProblems.h"
#include "core/solver/PatternSolver.h"
#include "core/solver/Presentation.h"

#include <list>

namespace chromalife::solver {
namespace {

enum class Excluded {
    EarlierPatterns,
    AlsoTheirExtensions, ///< Those with cells added. Such a search gives up after a while, and then says None.
};

/// Gives ever longer turns to a problem and to narrower ones. The first pattern from any of them ends it.
class Search {
public:
    Search(const Problem& problem, const SearchLimits& limits, Encoding encoding, const std::vector<Board>& earlier,
           Excluded excluded)
        : m_limits(limits), m_encoding(encoding), m_earlier(earlier), m_known(problem, earlier), m_excluded(excluded),
          m_whole{problem} {}

    Answer run() {
        constexpr int longestTurnForNewKind = 8 * firstTurn;
        std::list<Attempt> otherAxes;
        for (const Problem& problem : withEachAxis(m_whole.problem)) {
            otherAxes.push_back({.problem = problem, .hasOwnAxis = true});
        }
        otherAxes.pop_front();
        bool isWholeOpen = true;
        addAttempts(smallerProblems(m_whole.problem));
        for (int conflicts = firstTurn; !m_answer; conflicts = nextTurn(conflicts)) {
            const int share = std::max(firstTurn, conflicts / 2 / std::max(1, static_cast<int>(m_narrower.size())));
            m_narrower.remove_if([&](Attempt& attempt) { return !takeTurn(attempt, share); });
            isWholeOpen = isWholeOpen && takeTurn(m_whole, conflicts);
            otherAxes.remove_if([&](Attempt& attempt) { return !takeTurn(attempt, conflicts); });
            const bool isOpen = isWholeOpen || !otherAxes.empty();
            if (!isOpen || (m_excluded == Excluded::AlsoTheirExtensions && conflicts >= longestTurnForNewKind)) {
                break;
            }
            if (conflicts == firstTurn) {
                addAttempts(symmetricProblems(m_whole.problem));
            }
        }
        return m_answer.value_or(Answer{Outcome::None, {}});
    }

private:
    struct Attempt {
        Problem problem;
        std::unique_ptr<PatternSolver> solver; ///< From its first turn on.
        std::size_t knownPatternsMet = 0;
        bool hasOwnAxis = false; ///< Its solutions need not have the symmetry about the middle of the whole box.
    };

    void addAttempts(const std::vector<Problem>& problems) {
        for (const Problem& problem : problems) {
            m_narrower.push_back({problem});
        }
    }

    PatternSolver& solverOf(Attempt& attempt) {
        if (!attempt.solver) {
            attempt.solver = std::make_unique<PatternSolver>(attempt.problem, m_limits, m_encoding);
            if (m_excluded == Excluded::AlsoTheirExtensions) {
                std::ranges::for_each(m_earlier, [&](const Board& known) { attempt.solver->forbidContaining(known); });
            }
        }
        return *attempt.solver;
    }

    /// Returns false once the attempt has nothing more to give.
    bool takeTurn(Attempt& attempt, int conflicts) {
        while (!m_answer &&
               (m_excluded == Excluded::EarlierPatterns || attempt.knownPatternsMet < 32 + 8 * m_earlier.size())) {
            PatternSolver& solver = solverOf(attempt);
            switch (solver.solve(conflicts)) {
            case Verdict::Undecided: return true;
            case Verdict::Unsatisfiable: return false;
            case Verdict::Interrupted: m_answer = {*solver.sat().interruption(), {}}; break;
            case Verdict::Satisfiable: takePattern(attempt); break;
            }
        }
        return false;
    }

    void takePattern(Attempt& attempt) {
        PatternSolver& solver = *attempt.solver;
        Board pattern = solver.pattern();
        if (m_earlier.empty() || m_excluded == Excluded::AlsoTheirExtensions) {
            // A symmetry that nobody asked for may have brought copies of one object.
            pattern =
                (attempt.problem.symmetry == m_whole.problem.symmetry ? solver : solverOf(m_whole)).trimmed(pattern);
        }
        if (!m_known.contains(pattern) && !m_known.containsPartOf(m_whole.problem, pattern)) {
            m_answer = checkedAnswer(attempt.hasOwnAxis ? attempt.problem : m_whole.problem, pattern);
        } else if (m_excluded == Excluded::AlsoTheirExtensions) {
            solver.forbidContaining(pattern);
        } else {
            solver.forbid(pattern);
        }
        ++attempt.knownPatternsMet;
    }

    const SearchLimits& m_limits;
    Encoding m_encoding;
    const std::vector<Board>& m_earlier;
    KnownShapes m_known;
    Excluded m_excluded;
    Attempt m_whole;
    std::list<Attempt> m_narrower;
    std::optional<Answer> m_answer;
};

} // namespace

tl::expected<Answer, Refusal> find(const Problem& problem, const Job& job, const SearchOptions& options,
                                   const std::vector<Board>& earlier) {
    if (const std::optional<Refusal> refusal = refusalOf(problem)) {
        return tl::unexpected{*refusal};
    }
    const SearchLimits limits{job, options};
    if (!earlier.empty()) {
        Answer answer = Search{problem, limits, options.encoding, earlier, Excluded::AlsoTheirExtensions}.run();
        if (answer.outcome != Outcome::None) {
            return answer;
        }
    }
    Answer answer = Search{problem, limits, options.encoding, earlier, Excluded::EarlierPatterns}.run();
    if (answer.outcome == Outcome::Found && problem.goal == Goal::Completion && earlier.empty()) {
        answer.pattern = leaner(problem, answer.pattern, limits, options.encoding);
    }
    return answer;
}

} // namespace chromalife::solver
