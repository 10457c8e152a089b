#include "core/solver/Presentation.h"

#include "core/solver/Check.h"
#include "core/solver/Colors.h"
#include "core/solver/NarrowerProblems.h"
#include "core/solver/Space.h"

#include <span>

namespace chromalife::solver {
namespace {

Board centered(const Problem& problem, const Board& pattern) {
    Rect used;
    const std::vector<Board> phases = generationsOf(problem, pattern);
    for (const Board& phase : std::span{phases}.first(problem.generations)) {
        used = used.united(phase.bounds());
    }
    const Rect box = reducedBox(problem.grid, problem.box);
    const Point slack{box.width() - used.width(), box.height() - used.height()};
    return translated(pattern, box.topLeft() + Point{slack.x / 2, slack.y / 2} - used.topLeft());
}

} // namespace

Answer checkedAnswer(const Problem& problem, const Board& pattern) {
    const Board shown = inFittingColors(problem, hasMovableSolutions(problem) ? centered(problem, pattern) : pattern);
    return isSolution(problem, shown) ? Answer{Outcome::Found, shown} : Answer{Outcome::FailedCheck, {}};
}

} // namespace chromalife::solver
