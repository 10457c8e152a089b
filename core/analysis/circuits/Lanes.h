#pragma once

#include "core/analysis/Motion.h"
#include "core/analysis/circuits/Signal.h"
#include "core/base/Job.h"
#include "core/rules/World.h"

#include <optional>
#include <vector>

namespace chromalife {

/// The path of a spaceship. Its middle is that of its box, averaged over a period, and flies in a straight line.
struct Flight {
    Motion motion;
    Point heading; ///< The shortest whole step in its direction.
    /// How far the middle passes to the right of the cell (0,0), as the ship sees it: heading.x * y - heading.y * x,
    /// rounded down. That counts half-diagonals on a diagonal, and cells on a row or column.
    Coordinate lane = 0;
    /// The generation at which the middle is level with the cell (0,0), rounded down.
    Steps timing = 0;
    Rect box; ///< Of its cells now.
    /// The middle now, from the box's top-left cell.
    double middleX = 0;
    double middleY = 0;

    /// What the forums call a glider's color.
    bool isOdd() const { return lane % 2 != 0; }
};

/// The spaceship with a cell at or next to `place`. Empty for anything else, and if its numbers are too large.
std::optional<Flight> flightAt(const World& world, Point place);
/// In the reading order of their boxes. Empty unless the world is nothing but one spaceship, or two.
std::vector<Flight> flightsOf(const World& world, const Job& job = {});
/// Of a ship whose times count from `generation`, as it is at `time`.
std::optional<Flight> flightOf(const Signal& ship, Generation generation, Steps time = 0);

struct FlightRelation {
    enum class Kind { Parallel, HeadOn, Crossing };

    Kind kind = Kind::Parallel;
    std::optional<double> separation; ///< Between the paths, in the unit of lanes, unless they cross.
    /// How many generations after the first the second passes the same place, or the crossing. Empty for ships that
    /// meet head-on or overtake.
    std::optional<double> delay;
};

FlightRelation relationOf(const Flight& first, const Flight& second);

} // namespace chromalife
