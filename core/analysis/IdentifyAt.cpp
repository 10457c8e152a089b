#include "core/analysis/IdentifyAt.h"

#include "core/board/Combine.h"
#include "core/edit/Objects.h"
#include "core/rules/Conversion.h"

namespace chromalife {
namespace {

constexpr Population largestObject = 5'000;

/// `part`, and all objects that come within `distance` of its box.
Board withNeighbors(const Board& board, Board part, Coordinate distance) {
    Board rest = without(within(board, part.bounds().grown(distance)), part);
    while (!rest.isEmpty() && part.population() <= largestObject) {
        Point any;
        rest.forEachCell([&](Point cell, Color /*color*/) { any = cell; });
        const Board neighbor = objectAt(board, any).value_or(rest);
        part = overlaid(part, neighbor);
        rest = without(rest, neighbor);
    }
    return part;
}

} // namespace

std::optional<Analysis> identifyAt(const World& world, Point cell, const Job& job) {
    constexpr AnalysisLimits brief{600, 1'000'000, 4 * largestObject};
    const Board board = withoutMarks(world.board, world.rule);
    std::optional<Board> part = objectAt(board, cell);
    if (!part || part->isEmpty()) {
        return std::nullopt;
    }
    Analysis alone = identify(world.withBoard(*part), AnalysisLimits::quick(), job);
    for (const Coordinate distance : {3, 4, 6, 10, 12}) {
        if (alone.motion || part->population() > largestObject || job.isCanceled()) {
            break;
        }
        const Board wider = withNeighbors(board, *part, distance * world.rule.range());
        if (wider != *part) {
            part = wider;
            if (Analysis whole = identify(world.withBoard(wider), brief, job); whole.motion) {
                return whole;
            }
        }
    }
    return alone;
}

} // namespace chromalife
