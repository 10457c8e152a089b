#include "core/analysis/circuits/Streams.h"

#include "core/analysis/cells/Simplified.h"
#include "core/analysis/cells/Stepper.h"
#include "core/analysis/circuits/ShapeMatcher.h"
#include "core/board/Combine.h"
#include "core/engine/Engine.h"
#include "core/library/Library.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace chromalife {
namespace analysis {
namespace {

constexpr Steps samplingInterval = 16;
constexpr Steps farthestHorizon = 4'096;
constexpr Population mostSampledCells = 4'000'000;

struct Sighting {
    Signal ship;
    Steps first = 0;
    Steps last = 0;
};

/// The ships of one lane, by how far they lag behind the first that was seen.
using LaneSightings = std::map<Steps, Sighting>;

class ShipWatch {
public:
    explicit ShipWatch(const Rect& area) : m_area(area) {}

    void note(const Signal& ship, Steps time) {
        const Point step = ship.shift();
        const Point place = ship.place - m_area.center();
        // An orthogonal ship moves two cells a period, and one that is a single cell ahead of it is its mirror image.
        const Coordinate parity = ship.kind == SignalKind::Glider ? 0 : (place.x + place.y) & 1;
        const LaneKey key{ship.kind, step.x, step.y, step.x * place.y - step.y * place.x, parity};
        auto& [reference, sightings] = m_lanes.try_emplace(key, ship, LaneSightings{}).first->second;
        sightings.try_emplace(ship.lagBehind(reference).value(), Sighting{ship, time}).first->second.last = time;
    }

    std::vector<Stream> streams(Steps horizon) const {
        std::vector<Stream> streams;
        for (const auto& [key, lane] : m_lanes) {
            // What is seen only once is a passing shape within some reaction.
            std::vector<std::pair<Steps, Sighting>> ships;
            std::ranges::copy_if(lane.second, std::back_inserter(ships),
                                 [](const auto& ship) { return ship.second.last > ship.second.first; });
            std::ranges::sort(ships, {}, [](const auto& ship) { return ship.second.first - ship.first; });
            for (auto first = ships.begin(); first != ships.end();) {
                auto last = first;
                for (Steps end = first->second.last - first->first;
                     last != ships.end() && last->second.first - last->first <= end + samplingInterval; ++last) {
                    end = std::max(end, last->second.last - last->first);
                }
                streams.push_back(streamOf({first, last}, horizon));
                first = last;
            }
        }
        return streams;
    }

private:
    using LaneKey = std::tuple<SignalKind, Coordinate, Coordinate, Coordinate, Coordinate>;

    Stream streamOf(const LaneSightings& ships, Steps horizon) const {
        const auto& [leaderLag, leader] = *ships.begin();
        Stream stream{leader.ship, {}, leader.first};
        Steps end = leader.last;
        for (const auto& [lag, sighting] : ships) {
            stream.members.push_back({lag - leaderLag, sighting.first, sighting.last});
            stream.start = std::min(stream.start, sighting.first - (lag - leaderLag));
            end = std::max(end, sighting.last - (lag - leaderLag));
        }
        if (leader.last < horizon && m_area.contains(boundsOf(leader.ship.cellsAt(end + samplingInterval)))) {
            stream.end = end;
        }
        return stream;
    }

    Rect m_area;
    std::map<LaneKey, std::pair<Signal, LaneSightings>> m_lanes;
};

bool givesOffHerschel(const Part& part) {
    return std::ranges::any_of(part.outputs, [](const PartOutput& output) { return !output.signal.isShip(); });
}

std::vector<Part> measureLibraryParts() {
    std::vector<Part> parts;
    for (const LibraryEntry& entry : library()) {
        const World& world = entry.pattern.world;
        // Without a sample signal, only ships can come out.
        if (entry.kind == PatternKind::Circuit && !signalsIn(cellsOf(world), 0).empty()) {
            if (std::optional<Part> part = partOf(world)) {
                parts.push_back(std::move(*part));
            }
        }
    }
    return parts;
}

bool isPieceOf(const Part& piece, const Part& whole) {
    return piece.catalyst.population() < whole.catalyst.population() &&
           whole.catalyst.bounds().contains(piece.catalyst.bounds()) &&
           without(piece.catalyst, whole.catalyst).isEmpty();
}

/// The parts of still lifes that take in or give off a Herschel, in their places.
std::vector<Part> conduitsIn(const CellsInContext& cells, const Rule& rule, const std::vector<Part>& others) {
    static const std::vector<Part> builtIn = measureLibraryParts();
    ShapeMatcher matcher;
    std::vector<std::pair<const Part*, Orientation>> shapes;
    for (const std::vector<Part>* list : {&builtIn, &others}) {
        for (const Part& part : *list) {
            if (part.rule != rule || part.period != 1 || (part.input.isShip() && !givesOffHerschel(part))) {
                continue;
            }
            const Cells catalyst = cellsOf(World{part.catalyst});
            for (const Orientation way : Orientation::all()) {
                matcher.add(placed(catalyst, way, {}));
                shapes.emplace_back(&part, way);
            }
        }
    }
    std::vector<Part> found;
    for (const auto& [shape, offset] : matcher.matchesIn(cells)) {
        found.push_back(shapes[shape].first->placed(shapes[shape].second, offset));
    }
    // Several conduits end in Conduit 1, and only the whole tells what works behind them.
    std::vector<Part> whole;
    std::ranges::copy_if(found, std::back_inserter(whole), [&](const Part& part) {
        return std::ranges::none_of(found, [&](const Part& other) { return isPieceOf(part, other); });
    });
    return whole;
}

} // namespace
} // namespace analysis

std::optional<Steps> Stream::period() const {
    if (members.size() < 3) {
        return std::nullopt;
    }
    for (std::size_t index = 2; index < members.size(); ++index) {
        if (members[index].lag - members[index - 1].lag != members[1].lag) {
            return std::nullopt;
        }
    }
    return members[1].lag;
}

SignalMap streamsIn(const World& world, const Rect& area, const Job& job) {
    // What the cut destroys cannot spread this far before the horizon, unless it is faster than a glider.
    constexpr Coordinate margin = analysis::farthestHorizon / Signal::shipPeriod;
    const Board near = world.grid.isUnbounded() ? within(world.board, area.grown(margin)) : world.board;
    const World start = analysis::simplified(world.withBoard(near));
    SignalMap map{world.generation};
    if (!analysis::carriesSignals(start.rule) || start.board.population() > analysis::mostSampledCells / 2) {
        return map;
    }
    const std::unique_ptr<Engine> engine = analysis::makeReportingEngine();
    engine->load(start);
    analysis::ShipWatch watch{area};
    Population sampled = 0;
    for (Steps time = 0;
         time <= analysis::farthestHorizon && sampled <= analysis::mostSampledCells && !job.isCanceled();
         time += analysis::samplingInterval) {
        if (engine->advanceTo(Generation{time}, job) != AdvanceEnd::Reached) {
            break;
        }
        const Board board = engine->world().board;
        sampled += board.population();
        map.horizon = time;
        for (const Signal& ship : analysis::shipsIn(analysis::cellsOf(World{within(board, area)}), time)) {
            watch.note(ship, time);
        }
    }
    map.streams = watch.streams(map.horizon);
    return map;
}

std::vector<HerschelSource> herschelSourcesIn(const World& world, const Rect& area, const std::vector<Part>& others) {
    const World near = analysis::simplified(world.withBoard(within(world.board, area)));
    if (!analysis::carriesSignals(near.rule) || near.board.population() > analysis::mostSampledCells) {
        return {};
    }
    const analysis::CellsInContext cells{analysis::cellsOf(near)};
    const std::vector<Part> conduits = analysis::conduitsIn(cells, near.rule, others);
    std::vector<HerschelSource> sources;
    const auto add = [&](const Signal& signal, const Part* part) {
        const auto takesIt = [&](const Part& conduit) {
            return conduit.input.kind == signal.kind && conduit.input.way == signal.way &&
                   conduit.input.place == signal.place;
        };
        if (!signal.isShip() && std::ranges::none_of(conduits, takesIt)) {
            sources.push_back({signal, part ? std::optional{*part} : std::nullopt});
        }
    };
    for (const Signal& signal : analysis::signalsIn(cells.cells(), 0)) {
        add(signal, nullptr);
    }
    for (const Part& conduit : conduits) {
        for (const PartOutput& output : conduit.outputs) {
            add(output.signal, &conduit);
        }
    }
    return sources;
}

SignalMap outputsOf(const World& world, const Job& job) {
    constexpr Coordinate widest = Coordinate{1} << 40;
    const Rect box = world.board.bounds();
    if (std::max(box.width(), box.height()) > widest) {
        return {world.generation};
    }
    SignalMap map = streamsIn({world.board, world.rule, {}, {}, world.generation}, box.grown(64), job);
    std::erase_if(map.streams, [&](const Stream& stream) {
        // A few ships that were there from the start come to an end, and a gun's do not.
        const Steps lastBirth = stream.members.back().firstSeen;
        return stream.end || stream.members.size() < 3 || 2 * lastBirth < map.horizon;
    });
    return map;
}

} // namespace chromalife
