#include "app/common/text/SolverText.h"

#include "app/common/text/Numbers.h"
#include "core/solver/Space.h"

namespace chromalife {
namespace {

using solver::Goal;
using solver::Outcome;
using solver::Problem;
using solver::Refusal;

QString soughtText(const Problem& problem) {
    if (problem.goal == Goal::Predecessor) {
        return SolverText::tr("predecessor at generation −%1").arg(problem.generations);
    }
    if (problem.move != Point{}) {
        return SolverText::tr("spaceship of period %1 that moves by (%2, %3)")
            .arg(problem.generations)
            .arg(problem.move.x)
            .arg(problem.move.y);
    }
    return problem.generations == 1 ? SolverText::tr("still life")
                                    : SolverText::tr("oscillator of period %1").arg(problem.generations);
}

QStringList searchBoundsText(const Problem& problem) {
    const Rect box = solver::reducedBox(problem.grid, problem.box);
    QStringList bounds;
    if (problem.goal != Goal::Periodic) {
        bounds << SolverText::tr("margin %1").arg(localized(problem.givenBox().left - problem.box.left));
    }
    const bool hasPhases = problem.goal != Goal::Predecessor && problem.generations > 1;
    bounds << (hasPhases ? SolverText::tr("all phases within %1 × %2 cells") : SolverText::tr("within %1 × %2 cells"))
                  .arg(localized(box.width()), localized(box.height()));
    if (problem.symmetry != Symmetry::None) {
        bounds << SolverText::tr("with the chosen symmetry");
    }
    if (!std::ranges::all_of(problem.painted, [](const auto& cells) { return cells.empty(); })) {
        bounds << SolverText::tr("with the painted cells");
    }
    if (!problem.avoided.isEmpty()) {
        bounds << SolverText::tr("clear of the other cells on the board");
    }
    return bounds;
}

} // namespace

QString SolverText::ofRefusal(Refusal refusal) {
    switch (refusal) {
    case Refusal::RuleFamily:
        return tr("The solver takes only rules with two states and the eight nearest neighbors, and their History "
                  "rules. This rule is of another family.");
    case Refusal::BirthWithoutNeighbors:
        return tr("The solver does not take rules with B0, since the cells around its box must stay dead.");
    case Refusal::TwistedGrid: return tr("The solver works only on a plane or a torus.");
    case Refusal::Walls: return tr("The solver does not take the walls (state 6) of a History rule.");
    case Refusal::NoCells: return tr("There are no live cells to start from.");
    case Refusal::Generations: return tr("A search covers from 1 to %1 generations.").arg(solver::mostGenerations);
    case Refusal::Move: return tr("A spaceship may move by up to %1 cells in a period.").arg(solver::mostGenerations);
    case Refusal::TooLarge:
        return tr("This is too large for the solver: the box may cover up to %1 cells, summed over all generations.")
            .arg(localized(solver::mostCells));
    case Refusal::EdgeOfUniverse: return tr("This is too near the edge of the universe for the solver.");
    }
    return {};
}

QString SolverText::ofFound(const Problem& problem, const Board& pattern) {
    return tr("Found: %1. Cells: %2.").arg(soughtText(problem), localized(pattern.population()));
}

QString SolverText::ofNone(const Problem& problem, bool isAnother) {
    QStringList bounds = searchBoundsText(problem);
    if (isAnother && problem.move != Point{}) {
        bounds << tr("with no earlier result flying beside it");
    }
    return (isAnother ? tr("No other %1 exists (%2).") : tr("None: no such %1 exists (%2)."))
        .arg(soughtText(problem), bounds.join(tr(", ")));
}

QString SolverText::ofUnknown(Outcome outcome) {
    if (outcome == Outcome::OutOfMemory) {
        return tr("Unknown: the search reached the memory limit.");
    }
    return outcome == Outcome::FailedCheck
               ? tr("Unknown: the engine did not confirm what the solver found. This is a fault of Chromalife.")
               : tr("Unknown: the search was stopped.");
}

QString SolverText::ofFewest(Outcome outcome) {
    return outcome == Outcome::Found ? tr("Proved minimal within these bounds.")
                                     : tr("Not proved minimal. %1").arg(ofUnknown(outcome));
}

} // namespace chromalife
