#pragma once

#include "core/analysis/cells/Stepper.h"
#include "core/analysis/collisions/Collisions.h"

#include <unordered_map>

namespace chromalife::analysis {

/// An object at any time; at time 0 it has the cells that it was made from.
class Trajectory {
public:
    Trajectory(Cells cells, const Motion& motion, Stepper& stepper);

    const Motion& motion() const { return m_motion; }
    Cells cellsAt(Steps time, Point offset = {}) const;
    Rect boxAt(Steps time, Point offset = {}) const;
    /// The longer side of the box around one period.
    Coordinate extent() const;
    /// The middle of its box, averaged over the period that starts at `time`, and then taken back to `time` along its
    /// path. The result is multiplied by twice the period, which makes it whole.
    Point scaledMiddleAt(Steps time) const;

private:
    Motion m_motion;
    std::vector<Cells> m_phases;
    std::vector<Rect> m_boxes;
};

/// Where and when two objects are: the first is never moved.
struct Arrangement {
    Steps firstTime = 0;
    Steps secondTime = 0;
    Point offset;

    Arrangement earlier(Steps steps) const { return {firstTime - steps, secondTime - steps, offset}; }
    bool operator==(const Arrangement&) const = default;
};

struct ArrangementHash {
    std::size_t operator()(const Arrangement& some) const noexcept {
        return hashWith(hashWith(std::hash<Point>{}(some.offset), some.firstTime), some.secondTime);
    }
};

/// Finds collisions from the moment of first contact, which each has exactly one of. The velocities must differ.
class ContactSearch {
public:
    ContactSearch(const Trajectory& first, const Trajectory& second, Stepper& stepper);

    /// The offsets at which the second may touch the first.
    Rect offsetsInReach(Steps firstTime, Steps secondTime) const;
    bool isFirstContact(const Arrangement& arrangement);
    Cells cellsAt(const Arrangement& arrangement) const;
    /// Starts with a gap between the two, and the first as it was given.
    Collision collisionOf(Arrangement start) const;

private:
    Coordinate startingGap() const { return m_stepper.reach() + 2; }
    Coordinate headingLength() const { return std::max(std::abs(m_heading.x), std::abs(m_heading.y)); }
    Coordinate laneOf(const Arrangement& arrangement) const;
    bool areWithin(const Arrangement& arrangement, Coordinate distance) const;
    /// interact(), remembered: each arrangement comes up again as the past of another.
    bool touch(const Arrangement& arrangement);
    /// Whether they overlap, or the next generation differs from what they would do alone.
    bool interact(const Arrangement& arrangement);

    const Trajectory& m_first;
    const Trajectory& m_second;
    Stepper& m_stepper;
    Point m_heading; ///< The velocity of the second as seen from the first, times both periods.
    Steps m_passingTime;
    std::unordered_map<Arrangement, bool, ArrangementHash> m_touches;
};

} // namespace chromalife::analysis
