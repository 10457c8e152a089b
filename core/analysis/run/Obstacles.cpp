#include "core/analysis/run/Obstacles.h"

#include "core/analysis/cells/Cycle.h"
#include "core/analysis/objects/CellGroups.h"
#include "core/board/Combine.h"

// Whatever was in the same place one period earlier, as seen from the source, has already done all that it ever will.
// Only the rest can still hit something: the head of a stream, and objects that the source did not make.
namespace chromalife::analysis {
namespace {

struct Cluster {
    PlacedObject own; ///< The cycle is null for a part of something larger.
    /// Its box as it moves with the source, if the same cells were there one period before.
    std::optional<Cycle> withSource;

    bool moves() const { return own.cycle ? own.cycle->motion.travels() : withSource && withSource->motion.travels(); }
};

std::vector<Cluster> clustersAround(const Board& before, const World& now, const Motion& source, Stepper& stepper) {
    // How far the other phases of an active cluster, or the loose parts of a ship, are taken to reach.
    const Coordinate reach = 4 * stepper.reach();
    CycleCache cycles{stepper, longestCommonPeriod};
    std::vector<Cluster> clusters;
    std::vector<Cluster> joined;
    Board joinedCells;
    for (const Cells& cells : clustersOf(cellsOf(now), stepper)) {
        const Rect box = boundsOf(cells);
        Cluster cluster{cycles.objectOf(cells), {}};
        if (containsAll(before, cells, -source.shift)) {
            const Rect room = box.translated(-cluster.own.offset).grown(cluster.own.cycle ? 0 : reach);
            cluster.withSource = Cycle{.motion = source,
                                       .box = {static_cast<double>(room.left), static_cast<double>(room.top),
                                               static_cast<double>(room.right), static_cast<double>(room.bottom)}};
        } else if (!cluster.own.cycle) {
            const Board parts = within(now.board, box.grown(reach));
            if (PlacedObject whole = cycles.objectOf(cellsOf(now.withBoard(parts))); whole.cycle) {
                joined.push_back({std::move(whole), {}});
                joinedCells = overlaid(joinedCells, parts);
            }
            continue;
        }
        clusters.push_back(std::move(cluster));
    }
    // A block that is part of a ship is not in that ship's way.
    std::erase_if(clusters, [&](const Cluster& cluster) {
        return cluster.own.cycle && joinedCells.contains(cluster.own.cycle->cells.places.front() + cluster.own.offset);
    });
    clusters.insert(clusters.end(), joined.begin(), joined.end());
    return clusters;
}

/// A glider inside the source never gets to where it is heading, so it must be in the way both on its own path and as
/// it moves with the source.
bool runsInto(const PlacedObject& object, const Cluster& other, Coordinate reach) {
    const auto meets = [&](const Cycle& cycle) {
        return !object.cycle->motion.hasVelocityOf(cycle.motion) &&
               mayMeet(*object.cycle, cycle, other.own.offset - object.offset, reach);
    };
    return (!other.own.cycle || meets(*other.own.cycle)) && (!other.withSource || meets(*other.withSource));
}

} // namespace

bool hasObstacle(const Board& before, const World& now, const Motion& source, Stepper& stepper) {
    std::vector<Cluster> clusters = clustersAround(before, now, source, stepper);
    const auto firstAtRest = std::ranges::partition(clusters, &Cluster::moves).begin();
    const Coordinate reach = stepper.reach();
    return std::ranges::any_of(clusters, [&](const Cluster& cluster) {
        return !cluster.withSource &&
               std::any_of(clusters.begin(), cluster.moves() ? clusters.end() : firstAtRest,
                           [&](const Cluster& other) { return runsInto(cluster.own, other, reach); });
    });
}

} // namespace chromalife::analysis
