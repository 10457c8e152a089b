#include "core/export/Loop.h"

#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/rules/Conversion.h"

#include <limits>
#include <tuple>
#include <unordered_map>

namespace chromalife {
namespace {

/// Each search gives up after about this many cell-generations, so that it is quick and the same on every machine.
constexpr Population workLimit = 200'000'000;
/// What a generation costs beyond its cells, in cells.
constexpr Population workOfGeneration = 1000;
constexpr int maxSettlingRounds = 2000;

/// Like Scene::run, until the search has cost too much. One that fails just ends.
void search(const Scene& scene, Steps stride, const Job& job, const std::function<bool(const World&)>& visit) {
    Population work = 0;
    std::ignore = scene.run(stride, std::numeric_limits<int>::max(), {job.stop, {}}, [&](const World& world) {
        const Population cells = std::min(world.board.population(), workLimit) * (world.rule.isPlain() ? 1 : 8);
        work += (cells + workOfGeneration) * stride;
        return visit(world) && work <= workLimit;
    });
}

Board inWhite(const Board& board) {
    return board.highestState() <= CellState::Alive ? inOneColor(board)
                                                    : withEachCell(board, [](Cell cell) { return Cell{cell.state()}; });
}

/// Of all that shows and decides what comes next. Trails, like colors, may take some periods to settle.
std::uint64_t shapeOf(const Scene& scene, const World& world) {
    const Board shape = inWhite(withoutMarks(scene.visiblePart(world.board), world.rule));
    return hashWith(shape.hash(), !shape.isEmpty() && world.rule.isBackgroundAlive(world.generation) ? 1 : 0);
}

int longestLoopOf(const Scene& scene) {
    return std::min(Loop::maxFrames, scene.longestLoop);
}

/// In frames.
std::optional<int> shapePeriod(const Scene& scene, const Job& job) {
    std::vector<std::uint64_t> shapes;
    int period = 1;
    bool isSure = false;
    search(scene, scene.step, job, [&](const World& world) {
        shapes.push_back(shapeOf(scene, world));
        while (!std::equal(shapes.begin() + period, shapes.end(), shapes.begin())) {
            ++period;
        }
        // A whole board that has come back once always will, but a window may be waiting for something to enter it.
        const int evidence = scene.window.isEmpty() ? 1 : std::max(period, Scene::usualFrames);
        isSure = std::ssize(shapes) >= period + evidence;
        return !isSure && period <= longestLoopOf(scene);
    });
    return isSure && period <= longestLoopOf(scene) ? std::optional{period} : std::nullopt;
}

/// Colors may blend for many periods before they repeat, and then take several to do so.
std::optional<Loop> colorLoop(const Scene& scene, int period, const Job& job) {
    const std::uint64_t shape = shapeOf(scene, scene.shown);
    const int roundsInLoop = longestLoopOf(scene) / period;
    const int lastRound = scene.first ? roundsInLoop : maxSettlingRounds;
    std::unordered_map<std::uint64_t, int> roundOf;
    std::optional<Loop> loop;
    search(scene, period * scene.step, job, [&](const World& world) {
        const auto round = static_cast<int>(roundOf.size());
        const auto [seen, isNew] = roundOf.emplace(scene.visiblePart(world.board).hash(), round);
        const int rounds = round - seen->second;
        if (!isNew && rounds <= roundsInLoop && (seen->second == 0 || !scene.first)) {
            const Steps leadIn = seen->second * (period * scene.step);
            if (Result<World> first = scene.worldAt(scene.shown.generation + leadIn, {job.stop, {}})) {
                loop = Loop{std::move(*first), rounds * period};
            }
        }
        return isNew && round < lastRound && shapeOf(scene, world) == shape;
    });
    return loop;
}

} // namespace

std::optional<Loop> findLoop(const Scene& scene, const World& start, const Job& job) {
    if (scene.timeline.nextEditAfter(start.generation)) {
        return std::nullopt;
    }
    const auto startingFrom = [&](const World& world) {
        Scene rest = scene;
        rest.timeline = Timeline{world};
        rest.shown = world;
        return rest;
    };
    // In white the same cells live, and they run far faster.
    const std::optional<int> period = shapePeriod(startingFrom(start.withBoard(inWhite(start.board))), job);
    if (!period) {
        return std::nullopt;
    }
    return colorLoop(startingFrom(start), *period, job).value_or(Loop{start, *period, false});
}

} // namespace chromalife
