#include "core/analysis/collisions/Contacts.h"

#include <cmath>
#include <numbers>

namespace chromalife::analysis {
namespace {

Point times(Point point, Steps factor) {
    return {point.x * factor, point.y * factor};
}

bool haveCellsWithin(const Cells& a, const Cells& b, Coordinate distance) {
    auto first = b.places.begin();
    for (const Point place : a.places) {
        first = std::find_if(first, b.places.end(), [&](Point other) { return other.y >= place.y - distance; });
        for (auto other = first; other != b.places.end() && other->y <= place.y + distance; ++other) {
            if (std::abs(other->x - place.x) <= distance) {
                return true;
            }
        }
    }
    return false;
}

std::optional<int> angleBetween(const Motion& a, const Motion& b) {
    if (!a.travels() || !b.travels()) {
        return std::nullopt;
    }
    const auto across = static_cast<double>(std::abs(a.shift.x * b.shift.y - a.shift.y * b.shift.x));
    const auto along = static_cast<double>(a.shift.x * b.shift.x + a.shift.y * b.shift.y);
    return static_cast<int>(std::lround(std::atan2(across, along) * 180 / std::numbers::pi));
}

} // namespace

Trajectory::Trajectory(Cells cells, const Motion& motion, Stepper& stepper) : m_motion(motion) {
    for (Steps phase = 0; phase < motion.period; ++phase) {
        m_boxes.push_back(boundsOf(cells));
        m_phases.push_back(std::exchange(cells, stepper.stepped(cells)));
    }
}

Cells Trajectory::cellsAt(Steps time, Point offset) const {
    const PeriodCount count{time, m_motion.period};
    return moved(m_phases[count.rest], count.shiftOf(m_motion) + offset);
}

Rect Trajectory::boxAt(Steps time, Point offset) const {
    const PeriodCount count{time, m_motion.period};
    return m_boxes[count.rest].translated(count.shiftOf(m_motion) + offset);
}

Coordinate Trajectory::extent() const {
    Rect all;
    for (const Rect& box : m_boxes) {
        all = all.united(box);
    }
    return std::max(all.width(), all.height());
}

Point Trajectory::scaledMiddleAt(Steps time) const {
    Point sum;
    for (Steps step = 0; step < m_motion.period; ++step) {
        const Rect box = boxAt(time + step);
        sum = sum + box.topLeft() + box.bottomRight();
    }
    return sum - times(m_motion.shift, m_motion.period - 1);
}

ContactSearch::ContactSearch(const Trajectory& first, const Trajectory& second, Stepper& stepper)
    : m_first(first), m_second(second), m_stepper(stepper),
      m_heading(times(second.motion().shift, first.motion().period) -
                times(first.motion().shift, second.motion().period)),
      m_passingTime((first.extent() + second.extent() + 2 * startingGap()) * first.motion().period *
                    second.motion().period / headingLength()) {}

Rect ContactSearch::offsetsInReach(Steps firstTime, Steps secondTime) const {
    const Rect a = m_first.boxAt(firstTime).grown(m_stepper.reach());
    const Rect b = m_second.boxAt(secondTime);
    return {a.left - b.right, a.top - b.bottom, a.right - b.left, a.bottom - b.top};
}

bool ContactSearch::isFirstContact(const Arrangement& arrangement) {
    if (!canRepeat(m_stepper.rule(), arrangement.secondTime - arrangement.firstTime, arrangement.offset) ||
        !touch(arrangement)) {
        return false;
    }
    for (Steps back = 1; back <= m_passingTime; ++back) {
        if (touch(arrangement.earlier(back))) {
            return false;
        }
    }
    return true;
}

Cells ContactSearch::cellsAt(const Arrangement& arrangement) const {
    return united(m_first.cellsAt(arrangement.firstTime), m_second.cellsAt(arrangement.secondTime, arrangement.offset));
}

Collision ContactSearch::collisionOf(Arrangement start) const {
    while (areWithin(start, startingGap()) || start.firstTime % m_first.motion().period != 0) {
        start = start.earlier(1);
    }
    Point center = m_first.boxAt(start.firstTime).center();
    center.x += canRepeat(m_stepper.rule(), 0, center) ? 0 : 1;
    return {.first = toBoard(m_first.cellsAt(start.firstTime, -center)),
            .second = toBoard(m_second.cellsAt(start.secondTime, start.offset - center)),
            .lane = laneOf(start),
            .phase = PeriodCount{start.secondTime, m_second.motion().period}.rest,
            .angle = angleBetween(m_first.motion(), m_second.motion())};
}

Coordinate ContactSearch::laneOf(const Arrangement& arrangement) const {
    const Steps firstPeriod = m_first.motion().period;
    const Steps secondPeriod = m_second.motion().period;
    const Steps scale = 2 * firstPeriod * secondPeriod;
    const Point apart = times(m_second.scaledMiddleAt(arrangement.secondTime), firstPeriod) +
                        times(arrangement.offset, scale) -
                        times(m_first.scaledMiddleAt(arrangement.firstTime), secondPeriod);
    const Coordinate sideways = m_heading.x * apart.y - m_heading.y * apart.x;
    return std::llround(static_cast<double>(sideways) / static_cast<double>(scale * headingLength()));
}

bool ContactSearch::areWithin(const Arrangement& arrangement, Coordinate distance) const {
    return m_first.boxAt(arrangement.firstTime)
        .grown(distance)
        .intersects(m_second.boxAt(arrangement.secondTime, arrangement.offset));
}

bool ContactSearch::touch(const Arrangement& arrangement) {
    if (!areWithin(arrangement, m_stepper.reach())) {
        return false;
    }
    constexpr std::size_t mostRemembered = 1 << 18;
    if (m_touches.size() >= mostRemembered) {
        m_touches.clear();
    }
    const PeriodCount first{arrangement.firstTime, m_first.motion().period};
    const PeriodCount second{arrangement.secondTime, m_second.motion().period};
    const Arrangement same{first.rest, second.rest,
                           arrangement.offset + second.shiftOf(m_second.motion()) - first.shiftOf(m_first.motion())};
    auto known = m_touches.find(same);
    if (known == m_touches.end()) {
        known = m_touches.emplace(same, interact(same)).first;
    }
    return known->second;
}

bool ContactSearch::interact(const Arrangement& arrangement) {
    const Cells a = m_first.cellsAt(arrangement.firstTime);
    const Cells b = m_second.cellsAt(arrangement.secondTime, arrangement.offset);
    if (!haveCellsWithin(a, b, m_stepper.reach())) {
        return false;
    }
    const Cells both = united(a, b);
    return both.size() != a.size() + b.size() || m_stepper.stepped(both) != cellsAt(arrangement.earlier(-1));
}

} // namespace chromalife::analysis
