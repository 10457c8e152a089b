#include "core/analysis/circuits/Snap.h"

#include "core/analysis/Motion.h"
#include "core/analysis/circuits/ShapeMatcher.h"
#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "core/rules/Conversion.h"

#include <algorithm>
#include <cmath>

namespace chromalife {
namespace {

double distanceBetween(Point a, Point b) {
    return std::hypot(static_cast<double>(a.x - b.x), static_cast<double>(a.y - b.y));
}

Board catalystBefore(const Part& part, Steps steps) {
    const Steps phase = PeriodCount{-steps, part.period}.rest;
    return phase == 0 ? part.catalyst : advanced(World{part.catalyst, part.rule}, phase).board;
}

struct PlaceOnStream {
    const Stream* stream = nullptr;
    Orientation turn;
    Point offset;
    Steps leaderStart = 0; ///< The time in the map that is the part's time 0 for the leader.
    double distance = 0;
};

/// `input` is the part's, turned to fly along the stream.
std::optional<PlaceOnStream> placeOn(const Stream& stream, const Signal& input, Steps contact, Steps now,
                                     Point pointer) {
    const Point step = input.shift();
    const Point baseOffset = stream.leader.place - input.place;
    const Steps baseStart = stream.leader.time - input.time;
    const Point baseContact = input.middleAt(contact) + baseOffset;
    const auto periodsUntil = [&](Steps time) { return PeriodCount{time - baseStart - contact, Signal::shipPeriod}; };

    // At least the last ship must still be on its way.
    const PeriodCount earliest = periodsUntil(std::max(stream.start, now - stream.members.back().lag));
    const Steps fewest = earliest.periods + (earliest.rest > 0 ? 1 : 0);
    const Point toPointer = pointer - baseContact;
    const double along = (static_cast<double>(toPointer.x) * static_cast<double>(step.x) +
                          static_cast<double>(toPointer.y) * static_cast<double>(step.y)) /
                         static_cast<double>(step.x * step.x + step.y * step.y);
    constexpr double farthest = 1e15;
    Steps periods = std::max<Steps>(fewest, std::llround(std::clamp(along, -farthest, farthest)));
    if (stream.end) {
        periods = std::min(periods, periodsUntil(*stream.end).periods);
    }
    if (periods < fewest) {
        return std::nullopt;
    }
    const Point slide{step.x * periods, step.y * periods};
    return PlaceOnStream{&stream,
                         {},
                         baseOffset + slide,
                         baseStart + periods * Signal::shipPeriod,
                         distanceBetween(pointer, baseContact + slide)};
}

/// Whether a ship is in the envelope, or will come to it.
bool headsInto(const Signal& ship, Steps time, const analysis::Cells& envelope) {
    constexpr Coordinate clearance = 7;
    const Point middle = ship.middleAt(time);
    const Point heading{std::clamp<Coordinate>(ship.shift().x, -1, 1), std::clamp<Coordinate>(ship.shift().y, -1, 1)};
    return std::ranges::any_of(envelope.places, [&](Point place) {
        const Point apart = place - middle;
        return std::abs(heading.x * apart.y - heading.y * apart.x) <= clearance &&
               heading.x * apart.x + heading.y * apart.y >= -clearance;
    });
}

bool touches(const Board& board, const analysis::Cells& envelope) {
    bool isTouching = false;
    within(board, boundsOf(envelope).grown(1)).visitCells([&](Point place, Cell /*cell*/) {
        for (Coordinate y = place.y - 1; y <= place.y + 1 && !isTouching; ++y) {
            const auto next =
                std::ranges::lower_bound(envelope.places, Point{place.x - 1, y}, analysis::ReadingOrder{});
            isTouching = next != envelope.places.end() && next->y == y && next->x <= place.x + 1;
        }
    });
    return isTouching;
}

Snap snapAt(const Part& part, const PlaceOnStream& place, const World& world, Steps now) {
    Snap snap{part.placed(place.turn, place.offset)};
    const Rect near = boundsOf(snap.part.envelope).grown(8);
    const Board live = liveCells(within(world.board, near.grown(8)), world.rule);
    Board others = live;
    std::optional<Steps> previousLag;
    for (const Stream::Member& member : place.stream->members) {
        const Steps start = place.leaderStart + member.lag - now;
        const Signal ship = place.stream->leader.delayed(member.lag);
        const analysis::Cells cells = ship.cellsAt(now);
        const bool isNear = near.intersects(boundsOf(cells)) && analysis::containsAll(live, cells);
        if (isNear) {
            others = without(others, analysis::toBoard(cells));
        }
        if (start + part.contact < 0) {
            if (isNear && headsInto(ship, now, snap.part.envelope)) {
                snap.inTheWay = overlaid(snap.inTheWay, analysis::toBoard(cells));
                ++snap.shipsInTheWay;
            }
        } else if (!previousLag) {
            snap.start = start;
            previousLag = member.lag;
        } else {
            const Steps spacing = member.lag - *std::exchange(previousLag, member.lag);
            snap.spacing = std::min(spacing, snap.spacing.value_or(spacing));
            if (!snap.misfitSpacing && spacing % part.period != 0) {
                snap.misfitSpacing = spacing;
            }
        }
    }
    snap.cells = catalystBefore(snap.part, snap.start);
    snap.isCrowded = touches(others, snap.part.envelope);
    return snap;
}

std::optional<Snap> snappedToStream(const Part& part, const SignalMap& map, const World& world, Point pointer,
                                    double reach) {
    const Steps now = world.generation - map.generation;
    std::optional<PlaceOnStream> best;
    for (const Orientation turn : analysis::quarterTurns) {
        const Signal input = part.input.placed(turn, {});
        for (const Stream& stream : map.streams) {
            if (stream.leader.kind != input.kind || stream.leader.way != input.way) {
                continue;
            }
            const std::optional<PlaceOnStream> place = placeOn(stream, input, part.contact, now, pointer);
            if (place && place->distance <= (best ? best->distance : reach)) {
                best = place;
                best->turn = turn;
            }
        }
    }
    return best ? std::optional{snapAt(part, *best, world, now)} : std::nullopt;
}

std::optional<Snap> snappedToHerschel(const Part& part, const SignalMap& map, const World& world, Point pointer,
                                      double reach) {
    const HerschelSource* best = nullptr;
    Orientation bestTurn;
    Point bestOffset;
    for (const Orientation turn : Orientation::all()) {
        const Signal input = part.input.placed(turn, {});
        for (const HerschelSource& source : map.herschels) {
            if (source.herschel.kind != input.kind || source.herschel.way != input.way ||
                (!source.part && world.generation != map.generation)) {
                continue;
            }
            const Point offset = source.herschel.place - input.place;
            const double distance =
                std::min(distanceBetween(pointer, source.herschel.middleAt(source.herschel.time)),
                         distanceBetween(pointer, turn.applyToOffset(part.catalyst.bounds().center()) + offset));
            if (distance <= reach) {
                reach = distance;
                best = &source;
                bestTurn = turn;
                bestOffset = offset;
            }
        }
    }
    if (!best) {
        return std::nullopt;
    }
    Snap snap{part.placed(bestTurn, bestOffset), best->herschel.time - part.input.time};
    snap.cells = catalystBefore(snap.part, snap.start);
    snap.failsOnHerschel =
        best->part ? !workTogether(*best->part, snap.part) : best->herschel.time == 0 && !takesBareHerschel(snap.part);
    const Board own = best->part ? best->part->catalyst : analysis::toBoard(best->herschel.cellsAt(0));
    const Board near = liveCells(within(world.board, snap.cells.bounds().grown(1)), world.rule);
    snap.isCrowded = touches(without(near, own), analysis::cellsOf(World{snap.cells}));
    return snap;
}

} // namespace

std::optional<Snap> snapped(const Part& part, const SignalMap& map, const World& world, Point pointer, double reach) {
    if (world.generation < map.generation || world.generation - map.generation > map.horizon) {
        return std::nullopt;
    }
    std::optional<Snap> snap = part.input.isShip() ? snappedToStream(part, map, world, pointer, reach)
                                                   : snappedToHerschel(part, map, world, pointer, reach);
    return snap && world.grid.area().contains(boundsOf(snap->part.envelope)) ? snap : std::nullopt;
}

} // namespace chromalife
