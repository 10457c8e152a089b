#include "core/analysis/circuits/Lanes.h"

#include "core/analysis/cells/Cycle.h"
#include "core/analysis/cells/Simplified.h"
#include "core/analysis/objects/CellGroups.h"
#include "core/board/Combine.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace chromalife {
namespace analysis {
namespace {

__extension__ using WideInteger = __int128;

WideInteger dividedDown(WideInteger number, WideInteger divisor) {
    return number / divisor - (number % divisor < 0 ? 1 : 0);
}

std::optional<Flight> flightOfCells(const Cells& cells, Steps longestPeriod, Generation generation, Stepper& stepper) {
    const std::optional<Cycle> cycle = cycleOf(cells, longestPeriod, stepper);
    if (!cycle || !cycle->motion.travels()) {
        return std::nullopt;
    }
    const auto [period, shift] = cycle->motion;
    const Rect box = boundsOf(cells);
    // The middle times twice the period is whole. The mean of a period is half of it, less half a generation, ahead.
    Point scaled{-shift.x * (period - 1), -shift.y * (period - 1)};
    Cells phase = cells;
    for (Steps time = 0; time < period; ++time, phase = stepper.stepped(phase)) {
        const Rect moved = boundsOf(phase).translated(-box.topLeft());
        scaled = scaled + moved.topLeft() + moved.bottomRight();
    }
    const Coordinate common = std::gcd(shift.x, shift.y);
    const Point heading{shift.x / common, shift.y / common};
    const Steps scale = 2 * period;
    const WideInteger x = WideInteger{box.left} * scale + scaled.x;
    const WideInteger y = WideInteger{box.top} * scale + scaled.y;
    const WideInteger lane = dividedDown(heading.x * y - heading.y * x, scale);
    const WideInteger timing =
        generation.number() +
        dividedDown(-(heading.x * x + heading.y * y), WideInteger{2} * (heading.x * shift.x + heading.y * shift.y));
    constexpr WideInteger most = std::numeric_limits<std::int64_t>::max();
    if (std::max({lane, -lane, timing, -timing}) > most) {
        return std::nullopt;
    }
    return Flight{cycle->motion,
                  heading,
                  static_cast<Coordinate>(lane),
                  static_cast<Steps>(timing),
                  box,
                  static_cast<double>(scaled.x) / static_cast<double>(scale),
                  static_cast<double>(scaled.y) / static_cast<double>(scale)};
}

std::vector<Cells> groupsWithin(const Cells& cells, Coordinate distance) {
    CellGroups groups{cells, {}};
    groups.mergeWithin(distance);
    return groups.groups();
}

} // namespace
} // namespace analysis

std::optional<Flight> flightAt(const World& world, Point place) {
    // These limits keep it within a frame, whatever the pointer is over.
    constexpr Coordinate radius = 48;
    constexpr Steps mostWork = 12'000;
    constexpr Steps longestPeriod = 100;
    const Rect pointed = Rect::spanning(place, place).grown(1);
    if (within(world.board, pointed).isEmpty()) {
        return std::nullopt;
    }
    const World near = analysis::simplified(world.withBoard(within(world.board, pointed.grown(radius))));
    const analysis::Cells cells = analysis::cellsOf(near);
    analysis::Stepper stepper{near.rule};
    std::size_t triedSize = 0;
    // From wide to narrow, so that an escorted ship counts as a whole.
    for (const Coordinate distance : {Coordinate{2} * stepper.reach(), stepper.reach(), Coordinate{1}}) {
        const std::vector<analysis::Cells> groups = analysis::groupsWithin(cells, distance);
        const auto group = std::ranges::find_if(groups, [&](const analysis::Cells& candidate) {
            return std::ranges::any_of(candidate.places, [&](Point cell) { return pointed.contains(cell); });
        });
        if (group == groups.end() || std::exchange(triedSize, group->size()) == group->size()) {
            continue;
        }
        const auto cost = static_cast<Steps>(group->size() * analysis::costOfCell(near.rule));
        const std::optional<Flight> flight =
            analysis::flightOfCells(*group, std::min(longestPeriod, mostWork / cost), world.generation, stepper);
        // Ships that fly side by side are told apart, if each can fly alone.
        if (flight && distance > stepper.reach()) {
            const auto flies = [&](const analysis::Cells& piece) {
                return analysis::flightOfCells(piece, flight->motion.period, {}, stepper).has_value();
            };
            const std::vector<analysis::Cells> pieces = analysis::groupsWithin(*group, stepper.reach());
            if (pieces.size() > 1 && std::ranges::all_of(pieces, flies)) {
                continue;
            }
        }
        if (flight) {
            return flight;
        }
    }
    return std::nullopt;
}

std::vector<Flight> flightsOf(const World& world, const Job& job) {
    constexpr Population mostCells = 2'000;
    constexpr Steps longestPeriod = 200;
    if (world.board.isEmpty() || world.board.population() > mostCells) {
        return {};
    }
    const World plain = analysis::simplified(world);
    const analysis::Cells cells = analysis::cellsOf(plain);
    analysis::Stepper stepper{plain.rule};
    // From narrow to wide, because two ships that keep together would pass for one.
    for (const Coordinate distance : {1, 2, 3, 4, 8, 16}) {
        const std::vector<analysis::Cells> groups = analysis::groupsWithin(cells, distance);
        std::vector<Flight> flights;
        for (std::size_t index = 0; index < groups.size() && groups.size() <= 2 && !job.isCanceled(); ++index) {
            if (const auto flight = analysis::flightOfCells(groups[index], longestPeriod, world.generation, stepper)) {
                flights.push_back(*flight);
            }
        }
        if (flights.size() == groups.size()) {
            std::ranges::sort(flights, analysis::ReadingOrder{}, [](const Flight& one) { return one.box.topLeft(); });
            return flights;
        }
    }
    return {};
}

std::optional<Flight> flightOf(const Signal& ship, Generation generation, Steps time) {
    analysis::Stepper stepper{Rule{}};
    return analysis::flightOfCells(ship.cellsAt(time), Signal::shipPeriod, generation + time, stepper);
}

FlightRelation relationOf(const Flight& first, const Flight& second) {
    struct Vector {
        double x;
        double y;

        double dot(Vector other) const { return x * other.x + y * other.y; }
        double cross(Vector other) const { return x * other.y - y * other.x; }
    };
    const auto scaled = [](Point point, Steps divisor) {
        return Vector{static_cast<double>(point.x) / static_cast<double>(divisor),
                      static_cast<double>(point.y) / static_cast<double>(divisor)};
    };
    const Vector corners = scaled(second.box.topLeft() - first.box.topLeft(), 1);
    const Vector apart{corners.x + second.middleX - first.middleX, corners.y + second.middleY - first.middleY};
    const Vector one = scaled(first.motion.shift, first.motion.period);
    const Vector other = scaled(second.motion.shift, second.motion.period);
    if (first.heading != second.heading && first.heading != -second.heading) {
        return {FlightRelation::Kind::Crossing, {}, (apart.cross(one) - apart.cross(other)) / one.cross(other)};
    }
    const double separation = std::abs(scaled(first.heading, 1).cross(apart));
    if (first.heading != second.heading) {
        return {FlightRelation::Kind::HeadOn, separation};
    }
    const bool keepPace = first.motion.hasVelocityOf(second.motion);
    return {FlightRelation::Kind::Parallel, separation,
            keepPace ? std::optional{-apart.dot(one) / one.dot(one)} : std::nullopt};
}

} // namespace chromalife
