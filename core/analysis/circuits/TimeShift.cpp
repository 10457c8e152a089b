#include "core/analysis/circuits/TimeShift.h"

#include "core/analysis/cells/Simplified.h"
#include "core/analysis/circuits/SeparateObjects.h"
#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "core/edit/Limits.h"

#include <algorithm>

namespace chromalife {
namespace analysis {
namespace {

constexpr Population mostShiftedCells = 2'000'000;

/// Compares a run of the selected cells among the others with what each would do alone.
class ShiftCheck {
public:
    ShiftCheck(const World& world, const Board& selected, const TimeShifter& shifter, Job job)
        : m_world(world), m_others(simplified(world)), m_shifter(shifter), m_job(std::move(job)) {
        m_others.board = without(m_others.board, onGrid(selected));
    }

    /// Whether a run was canceled or out of reach, so that no answer counts.
    bool hasFailed() const { return m_hasFailed; }

    bool works(Steps steps) { return differences(std::min<Steps>(steps, 0), std::abs(steps)).isEmpty(); }

    /// The places that go wrong when the selected cells start as they are at time `from`, and run for `duration`.
    Board differences(Steps from, Steps duration) {
        const Board start = onGrid(checked(m_shifter.after(from, m_job)));
        const Board end = onGrid(checked(m_shifter.after(from + duration, m_job)));
        const Rect area = m_world.grid.area();
        Board wrong = overlaid(within(start, m_others.board), without(start, within(start, area)));
        if (!wrong.isEmpty()) {
            return wrong;
        }
        // What a cut does to the others is the same in both runs, and cannot get to the selected cells in time.
        const Coordinate reach = (duration + 2) * m_world.rule.range();
        const Rect near = start.bounds().united(end.bounds()).grown(2 * reach);
        const Board others = m_world.grid.isUnbounded() ? within(m_others.board, near) : m_others.board;
        const Board alone = checked(boardAfterRun(m_others.withBoard(others), duration, m_job));
        const Board together = checked(boardAfterRun(m_others.withBoard(overlaid(others, start)), duration, m_job));
        const Board expected = overlaid(alone, end);
        wrong = overlaid(toggled(together, expected), within(alone, end));
        return wrong.isEmpty() && together != expected ? end : wrong;
    }

private:
    Board checked(const std::optional<Board>& board) {
        m_hasFailed = m_hasFailed || !board;
        return board.value_or(Board{});
    }

    Board onGrid(const Board& cells) const {
        const World plain = simplified(m_world.withBoard(cells));
        return isPlainTorus(m_world.grid) ? toBoard(wrapped(cellsOf(plain), m_world.grid)) : plain.board;
    }

    World m_world;
    World m_others;
    const TimeShifter& m_shifter;
    Job m_job;
    bool m_hasFailed = false;
};

/// A number from `good` to below `bad` for which `holds`, while it does not for the next.
template <typename Test>
Steps lastThatHolds(Steps good, Steps bad, Test holds) {
    while (bad - good > 1) {
        const Steps middle = good + (bad - good) / 2;
        (holds(middle) ? good : bad) = middle;
    }
    return good;
}

TimeShiftProblem problemBeforehand(const World& world, Steps steps) {
    if (world.board.population() > mostShiftedCells || steps > longestTimeShift || steps < -longestTimeShift) {
        return TimeShiftProblem::TooLarge;
    }
    return world.rule.alternates() && steps % 2 != 0 ? TimeShiftProblem::OddSteps : TimeShiftProblem::None;
}

TimeShift failedShift(const Job& job, TimeShiftProblem unlessCanceled) {
    return {job.isCanceled() ? TimeShiftProblem::Canceled : unlessCanceled};
}

} // namespace
} // namespace analysis

TimeShift shiftedInTime(const World& world, const Board& selected, Steps steps, const Job& job) {
    if (const auto problem = analysis::problemBeforehand(world.withBoard(selected), steps);
        problem != TimeShiftProblem::None) {
        return {problem};
    }
    const analysis::TimeShifter shifter{world.withBoard(selected), job};
    if (steps < 0 && !shifter.isMadeOfObjects()) {
        return analysis::failedShift(job, TimeShiftProblem::NotObjects);
    }
    analysis::ShiftCheck check{world, selected, shifter, job};
    TimeShift shift{TimeShiftProblem::None, steps};
    if (!check.works(steps)) {
        const Steps unit = world.rule.alternates() ? 2 : 1;
        const Steps stride = steps < 0 ? -unit : unit;
        const Steps good = analysis::lastThatHolds(0, steps / stride, [&](Steps n) { return check.works(n * stride); });
        const Steps from = std::min<Steps>(0, (good + 1) * stride);
        const auto differencesAfter = [&](Steps units) { return check.differences(from, units * unit); };
        const Steps calm =
            analysis::lastThatHolds(-1, good + 1, [&](Steps n) { return differencesAfter(n).isEmpty(); });
        shift = {TimeShiftProblem::Obstacle, good * stride, {}, differencesAfter(calm + 1).bounds()};
    }
    const std::optional<Board> cells = shifter.after(shift.steps, job);
    if (!cells || check.hasFailed() || job.isCanceled()) {
        return analysis::failedShift(job, TimeShiftProblem::TooLarge);
    }
    shift.cells = *cells;
    return shift;
}

TimeShift tiled(const World& world, int count, const TileOffset& offset, const Job& job) {
    const auto passes = [&](std::int64_t each, std::int64_t limit) {
        return each > limit / std::max(1, count) || each < -limit / std::max(1, count);
    };
    constexpr Coordinate farthest = coordinateLimit / 4;
    if (world.board.population() * static_cast<Population>(std::max(1, count)) > editCellLimit ||
        passes(offset.steps, longestTimeShift) || passes(offset.shift.x, farthest) ||
        passes(offset.shift.y, farthest)) {
        return {TimeShiftProblem::TooLarge};
    }
    std::optional<analysis::TimeShifter> shifter;
    if (offset.steps != 0) {
        if (const auto problem = analysis::problemBeforehand(world, offset.steps); problem != TimeShiftProblem::None) {
            return {problem};
        }
        shifter.emplace(world, job);
        if (offset.steps < 0 && !shifter->isMadeOfObjects()) {
            return analysis::failedShift(job, TimeShiftProblem::NotObjects);
        }
    }
    TimeShift all{.cells = world.board};
    for (int index = 1; index < count; ++index) {
        const std::optional<Board> copy = shifter ? shifter->after(index * offset.steps, job) : world.board;
        if (!copy || job.isCanceled() || all.cells.population() + copy->population() > editCellLimit) {
            return analysis::failedShift(job, TimeShiftProblem::TooLarge);
        }
        all.cells = overlaid(all.cells, translated(*copy, {index * offset.shift.x, index * offset.shift.y}));
        job.report(static_cast<double>(index) / count);
    }
    return all;
}

} // namespace chromalife
