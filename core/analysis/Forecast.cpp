#include "core/analysis/Forecast.h"

#include "core/analysis/Analysis.h"
#include "core/analysis/Phase.h"
#include "core/board/Transform.h"
#include "core/engine/Engine.h"
#include "core/rules/Conversion.h"

namespace chromalife {
namespace {

std::unique_ptr<Engine> engineFor(const World& world) {
    auto engine = makeEngine({.threads = 1, .memory = megabytes(256)});
    engine->load(world);
    return engine;
}

/// What is soon over should not leave the animation showing nothing for most of its length.
Motion animatedMotion(const World& world, const AnalysisLimits& limits, const Job& job) {
    constexpr Steps closingFrames = 12;
    if (const auto motion = motionOf(world, limits, job)) {
        return *motion;
    }
    const Analysis fate = fateOf(world, limits, job);
    const Steps lifespan = fate.generation - world.generation;
    const bool ends = lifespan > 0 && (fate.behavior == Behavior::Dies || fate.behavior == Behavior::Settles);
    return {ends ? lifespan + closingFrames : limits.generations, {}};
}

} // namespace

std::optional<Board> boardAhead(const World& world, Steps steps, const Job& job) {
    const auto engine = engineFor(world);
    if (engine->advanceTo(world.generation + steps, job) != AdvanceEnd::Reached) {
        return std::nullopt;
    }
    return engine->world().board;
}

ShortAnimation shortAnimationOf(const World& world, const Job& job) {
    constexpr AnalysisLimits limits{240, 1'000'000, 100'000};
    constexpr Steps framesInArea = 60;
    ShortAnimation animation{{world.board}, world.board.bounds()};
    if (world.board.population() > limits.population) {
        return animation;
    }
    const Generation start = restartGeneration(world.rule, world.generation);
    const Motion motion = animatedMotion(world, limits, job);
    const auto engine = engineFor({world.board, world.rule, world.grid, {}, start});
    Population work = 0;
    for (Steps frame = 1; frame < motion.period && work < limits.work && !job.isCanceled(); ++frame) {
        engine->advanceTo(start + frame, job);
        const Point drift{motion.shift.x * frame / motion.period, motion.shift.y * frame / motion.period};
        const Board& board = animation.frames.emplace_back(translated(engine->world().board, -drift));
        work += board.population();
        animation.area = frame <= framesInArea ? animation.area.united(board.bounds()) : animation.area;
    }
    return animation;
}

} // namespace chromalife
