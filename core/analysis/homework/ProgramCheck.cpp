#include "core/analysis/homework/ProgramCheck.h"

#include <algorithm>
#include <utility>

namespace chromalife {
namespace {

/// How well one method explains a log.
struct Fit {
    Method method;
    bool holds = true;
    std::size_t strays = 0;
};

/// Calls `visit(generation, before, printed)` for each board after the first. False if it was canceled.
template <typename Visit>
bool forEachPrintedStep(const ProgramLog& log, const Rect& area, const Job& job, Visit visit) {
    Colors before = colorsOf(log.boards.front(), area);
    for (std::size_t generation = 1; generation < log.boards.size() && !job.isCanceled(); ++generation) {
        Colors printed = colorsOf(log.boards[generation], area);
        visit(generation, before, printed);
        before = std::move(printed);
        job.report(static_cast<double>(generation) / static_cast<double>(log.boards.size()));
    }
    return !job.isCanceled();
}

/// A mutation never kills.
bool mayBeMutation(const std::vector<Deviation>& deviations, const ProgramLog& log, std::size_t generation) {
    return log.hasColors && deviations.size() == 1 && log.boards[generation].contains(deviations.front().place);
}

/// Those that explain every board with fewer than `strayLimit` mutations, the fewest first.
std::vector<Mistake> fittingMistakes(const ProgramLog& log, const ProgramCheck& check, std::size_t strayLimit,
                                     const Job& job) {
    const Assignment& assignment = check.assignment;
    std::vector<Fit> fits;
    for (const Method& method : mistakenMethods()) {
        // The frame around cells on the plane is no border that a program could skip.
        if (!check.isOnPlane || method.mistake != Mistake::SkipsBorder) {
            fits.push_back({method});
        }
    }
    forEachPrintedStep(
        log, assignment.area(), job, [&](std::size_t generation, const Colors& before, const Colors& printed) {
            for (Fit& fit : fits) {
                const std::vector<Deviation> deviations = deviationsFrom(fit.method, assignment, before, printed, 2);
                fit.strays += deviations.size();
                fit.holds =
                    fit.strays < strayLimit && (deviations.empty() || mayBeMutation(deviations, log, generation));
            }
            std::erase_if(fits, [](const Fit& fit) { return !fit.holds; });
        });
    std::ranges::stable_sort(fits, {}, &Fit::strays);
    std::vector<Mistake> mistakes;
    for (const Fit& fit : fits) {
        if (fit.method.mistake && std::ranges::count(mistakes, *fit.method.mistake) == 0) {
            mistakes.push_back(*fit.method.mistake);
        }
    }
    return mistakes;
}

tl::expected<Assignment, CheckProblem> assignmentFor(const ProgramLog& log, const Rule& rule, const Grid& grid) {
    if (log.grid.isFinite()) {
        const Rect area = log.grid.area();
        if (!grid.isUnbounded() && grid.area() != area) {
            return tl::unexpected{CheckProblem::GridOfAnotherSize};
        }
        return Assignment{rule, grid.isUnbounded() ? log.grid : grid, area.topLeft(), area.topLeft()};
    }
    Rect box = Rect::ofSize({}, 1, 1);
    for (const Board& board : log.boards) {
        box = box.united(board.bounds());
    }
    if (grid.isFinite()) {
        if (!Rect::ofSize({}, grid.width, grid.height).contains(box)) {
            return tl::unexpected{CheckProblem::CellsOffGrid};
        }
        return Assignment{rule, grid, {}, {}};
    }
    if (grid != Grid{}) {
        return tl::unexpected{CheckProblem::TorusWithoutSize};
    }
    if (!Rect::ofSize({-mostCheckedCells, -mostCheckedCells}, 2 * mostCheckedCells, 2 * mostCheckedCells)
             .contains(box)) {
        return tl::unexpected{CheckProblem::BoardTooLarge};
    }
    // With a rim for the births around the outermost cells, this is as good as the plane.
    return Assignment{rule, Grid::bounded(box.width() + 2, box.height() + 2), box.topLeft() - Point{1, 1}, {}};
}

} // namespace

std::vector<Color> WrongCell::liveNeighbors() const {
    std::vector<Color> colors;
    for (std::size_t index = 0; index < block.size(); ++index) {
        if (const Color color = block[index].value_or(Color::dead()); index != block.size() / 2 && color.isAlive()) {
            colors.push_back(color);
        }
    }
    return colors;
}

tl::expected<ProgramCheck, CheckProblem> checkProgram(const ProgramLog& log, const Rule& rule, const Grid& grid,
                                                      const Job& job) {
    if (rule.family() != RuleFamily::LifeLike) {
        return tl::unexpected{CheckProblem::RuleNotLifeLike};
    }
    if (log.boards.size() < 2) {
        return tl::unexpected{CheckProblem::OneBoard};
    }
    const tl::expected<Assignment, CheckProblem> assignment = assignmentFor(log, rule, grid);
    if (!assignment || assignment->grid.width > mostCheckedCells / assignment->grid.height) {
        return tl::unexpected{assignment ? CheckProblem::BoardTooLarge : assignment.error()};
    }
    ProgramCheck check{*assignment};
    check.isOnPlane = !log.grid.isFinite() && !grid.isFinite();
    forEachPrintedStep(
        log, assignment->area(), job.part(0, 0.5),
        [&](std::size_t generation, const Colors& before, const Colors& printed) {
            const std::vector<Deviation> deviations = deviationsFrom({}, check.assignment, before, printed, 2);
            if (mayBeMutation(deviations, log, generation)) {
                check.mutations.push_back(explained(deviations.front(), log, check.assignment, generation));
            } else if (!deviations.empty()) {
                check.wrongGenerations.push_back(generation);
            }
        });
    if (!check.wrongGenerations.empty()) {
        check.mistakes = fittingMistakes(log, check, log.boards.size(), job.part(0.5, 1));
    } else if (!check.mutations.empty()) {
        // A random color is never just the one that a mistake would give.
        check.mistakes = fittingMistakes(log, check, 1, job.part(0.5, 1));
        if (!check.mistakes.empty()) {
            for (const WrongCell& stray : std::exchange(check.mutations, {})) {
                check.wrongGenerations.push_back(stray.generation);
            }
        }
    }
    if (job.isCanceled()) {
        return tl::unexpected{CheckProblem::Canceled};
    }
    if (!check.wrongGenerations.empty()) {
        const std::size_t generation = check.wrongGenerations.front();
        check.first =
            explained(deviationsIn(log, check.assignment, generation).front(), log, check.assignment, generation);
    }
    return check;
}

std::vector<Deviation> deviationsIn(const ProgramLog& log, const Assignment& assignment, std::size_t generation) {
    const Colors printed = colorsOf(log.boards[generation], assignment.area());
    return deviationsFrom({}, assignment, colorsOf(log.boards[generation - 1], assignment.area()), printed,
                          printed.size());
}

WrongCell explained(const Deviation& deviation, const ProgramLog& log, const Assignment& assignment,
                    std::size_t generation) {
    const Board& before = log.boards[generation - 1];
    const Point place = deviation.place;
    const Point fromOrigin = place - assignment.origin;
    WrongCell cell{generation,         fromOrigin.y,    fromOrigin.x, log.boards[generation].at(place),
                   deviation.expected, before.at(place)};
    const Surroundings counted = static_cast<Surroundings>(assignment.rule.neighborhood()) | centerBit;
    for (Coordinate index = 0; index < 9; ++index) {
        const Point offset{index % 3 - 1, index / 3 - 1};
        const std::optional<Point> seen = assignment.cellSeenAt(place + offset);
        if (seen && (surroundingsBit(offset) & counted) != 0) {
            cell.block[index] = before.at(*seen);
        }
    }
    return cell;
}

} // namespace chromalife
