#include "core/solver/NarrowerProblems.h"

#include "core/board/Combine.h"
#include "core/solver/Space.h"

namespace chromalife::solver {
namespace {

/// The least box of this size or more that has the same middle as `box`, and no more than that.
Rect middlePart(const Rect& box, Coordinate width, Coordinate height) {
    const Coordinate across = std::max<Coordinate>(0, (box.width() - width) / 2);
    const Coordinate down = std::max<Coordinate>(0, (box.height() - height) / 2);
    return {box.left + across, box.top + down, box.right - across, box.bottom - down};
}

} // namespace

std::vector<Problem> smallerProblems(const Problem& problem) {
    const bool isPredecessor = problem.goal == Goal::Predecessor;
    const Rect given = problem.givenBox();
    const auto areaOf = [&](const Rect& box) {
        const Rect reduced = reducedBox(problem.grid, box);
        return reduced.width() * reduced.height();
    };
    const Rect whole = reducedBox(problem.grid, problem.box);
    std::vector<Problem> problems;
    for (Coordinate extra = isPredecessor || given.isEmpty() ? 6 : 2;; extra += std::max<Coordinate>(2, extra / 2)) {
        const Rect part = hasMovableSolutions(problem)
                              ? Rect::ofSize(whole.topLeft(), extra, extra).intersected(whole)
                              : middlePart(problem.box, given.width() + extra, given.height() + extra);
        if (5 * areaOf(part) >= 3 * areaOf(problem.box)) {
            break;
        }
        problems.emplace_back(problem).box = part;
    }
    if (isPredecessor && problem.generations > 1 && effectiveGrid(problem).isUnbounded()) {
        const Board around = without(Board::filled(problem.box.grown(problem.generations)), Board::filled(problem.box));
        problems.emplace_back(problem).avoided = overlaid(problem.avoided, around);
    }
    return problems;
}

std::vector<Problem> symmetricProblems(const Problem& problem) {
    std::vector<Problem> problems;
    const Rect box = reducedBox(problem.grid, problem.box);
    const auto add = [&](Symmetry symmetry, Coordinate width, Coordinate height) {
        const auto suits = [&](Orientation way) { return keepsSolutions(problem, way); };
        if (width > 0 && height > 0 && std::ranges::all_of(orientationsOf(symmetry), suits)) {
            Problem& narrower = problems.emplace_back(problem);
            narrower.box = Rect::ofSize(box.topLeft(), width, height);
            narrower.symmetry = symmetry;
        }
    };
    if (hasMovableSolutions(problem)) {
        // A mirror may run through cells or between them.
        for (const Coordinate less : {0, 1}) {
            const Coordinate side = std::min(box.width(), box.height()) - less;
            add(Symmetry::Eightfold, side, side);
            add(Symmetry::BothMirrors, box.width() - less, box.height());
            add(Symmetry::BothMirrors, box.width() - less, box.height() - 1);
            add(Symmetry::LeftRight, box.width() - less, box.height());
            add(Symmetry::TopBottom, box.width(), box.height() - less);
        }
    }
    return problems;
}

std::vector<Problem> withEachAxis(const Problem& problem) {
    std::vector<Problem> problems{problem};
    const Symmetry symmetry = std::exchange(problems.front().symmetry, Symmetry::None);
    const bool mayMove = hasMovableSolutions(problems.front());
    problems.front().symmetry = symmetry;
    if (!mayMove || symmetry == Symmetry::None) {
        return problems;
    }
    const Rect box = reducedBox(problem.grid, problem.box);
    const auto add = [&](Coordinate width, Coordinate height) {
        const Rect part =
            Rect::ofSize(box.topLeft() + Point{(box.width() - width) / 2, (box.height() - height) / 2}, width, height);
        if (!part.isEmpty() && part != problem.box) {
            problems.emplace_back(problem).box = part;
        }
    };
    for (const Coordinate less : {0, 1}) {
        if (const Coordinate side = std::min(box.width(), box.height()) - less; swapsAxes(symmetry)) {
            add(side, side);
        } else if (symmetry == Symmetry::TopBottom) {
            add(box.width(), box.height() - less);
        } else {
            add(box.width() - less, box.height());
            add(box.width() - less, symmetry == Symmetry::LeftRight ? 0 : box.height() - 1);
        }
    }
    return problems;
}

bool isUnconstrained(const Problem& problem) {
    return problem.goal == Goal::Periodic && problem.symmetry == Symmetry::None && problem.cells.isEmpty() &&
           problem.avoided.isEmpty() &&
           std::ranges::all_of(problem.painted, [](const auto& cells) { return cells.empty(); });
}

bool keepsSolutions(const Problem& problem, Orientation way) {
    return problem.rule.isSymmetric(way) && way.applyToOffset(problem.move) == problem.move;
}

bool hasMovableSolutions(const Problem& problem) {
    return isUnconstrained(problem) && effectiveGrid(problem).isUnbounded();
}

} // namespace chromalife::solver
