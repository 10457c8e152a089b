#include "core/analysis/cells/Cycle.h"

#include <limits>

namespace chromalife::analysis {
namespace {

double velocity(Coordinate shift, Steps period) {
    return static_cast<double>(shift) / static_cast<double>(period);
}

MovingBox movingBoxOf(const std::vector<Rect>& boxes, const Motion& motion) {
    constexpr double far = std::numeric_limits<double>::infinity();
    MovingBox all{far, far, -far, -far};
    for (Steps phase = 0; phase < motion.period; ++phase) {
        const Rect& box = boxes[phase];
        const double x = velocity(motion.shift.x * phase, motion.period);
        const double y = velocity(motion.shift.y * phase, motion.period);
        all = {std::min(all.left, static_cast<double>(box.left) - x),
               std::min(all.top, static_cast<double>(box.top) - y),
               std::max(all.right, static_cast<double>(box.right) - x),
               std::max(all.bottom, static_cast<double>(box.bottom) - y)};
    }
    return all;
}

/// The times from now on at which something holds.
struct Times {
    double from = 0;
    double to = std::numeric_limits<double>::infinity();

    /// Keeps those at which `speed` * time lies between `low` and `high`.
    void narrow(double low, double high, double speed) {
        if (speed != 0) {
            from = std::max(from, std::min(low / speed, high / speed));
            to = std::min(to, std::max(low / speed, high / speed));
        } else if (low > 0 || high < 0) {
            to = -1;
        }
    }
};

bool hasLiveCell(const Cells& cells) {
    return cells.states.empty() || std::ranges::find(cells.states, CellState::Alive) != cells.states.end();
}

} // namespace

std::optional<Cycle> cycleOf(const Cells& cells, Steps maxPeriod, Stepper& stepper, const Grid& grid) {
    // Cells that explode without their partners are no object, and would be costly to follow.
    const std::size_t maxPopulation = 16 * cells.size() + 256;
    std::vector<Rect> boxes;
    bool isWall = stepper.rule().hasMarks();
    Cells now = cells;
    for (Steps period = 1; period <= maxPeriod && !now.isEmpty() && now.size() <= maxPopulation; ++period) {
        boxes.push_back(boundsOf(now));
        isWall = isWall && !hasLiveCell(now);
        now = stepper.stepped(now, grid);
        if (now.size() != cells.size()) {
            continue;
        }
        const Point shift = now.places.front() - cells.places.front();
        if ((shift.x == 0 || grid.width == 0) && (shift.y == 0 || grid.height == 0) && isMovedCopy(now, cells, shift) &&
            canRepeat(stepper.rule(), period, shift)) {
            return Cycle{cells, {period, shift}, movingBoxOf(boxes, {period, shift}), grid, isWall};
        }
    }
    return std::nullopt;
}

bool mayMeet(const Cycle& a, const Cycle& b, Point offset, Coordinate reach, const Grid& grid) {
    constexpr double rounding = 0.001;
    const double near = static_cast<double>(reach) + rounding;
    Times times;
    if (grid.width == 0) {
        const auto x = static_cast<double>(offset.x);
        times.narrow(a.box.left - b.box.right - x - near, a.box.right - b.box.left - x + near,
                     velocity(b.motion.shift.x, b.motion.period) - velocity(a.motion.shift.x, a.motion.period));
    }
    if (grid.height == 0) {
        const auto y = static_cast<double>(offset.y);
        times.narrow(a.box.top - b.box.bottom - y - near, a.box.bottom - b.box.top - y + near,
                     velocity(b.motion.shift.y, b.motion.period) - velocity(a.motion.shift.y, a.motion.period));
    }
    return times.from <= times.to;
}

PlacedObject CycleCache::objectOf(const Cells& cells, const Grid& grid) {
    const Point anchor = m_stepper.anchorOf(cells, grid);
    const auto [entry, isNew] = m_known.try_emplace(moved(cells, -anchor));
    if (auto cycle = isNew ? cycleOf(entry->first, m_maxPeriod, m_stepper) : std::nullopt) {
        entry->second = std::make_shared<const Cycle>(std::move(*cycle));
    }
    return {anchor, entry->second};
}

} // namespace chromalife::analysis
