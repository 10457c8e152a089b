#include "core/analysis/Phase.h"

#include "core/analysis/run/Trace.h"
#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "core/rules/Conversion.h"
#include "core/rules/Marks.h"

namespace chromalife {
namespace {

Steps generationsInPhase(const Rule& rule) {
    return rule.alternates() ? 2 : 1;
}

Board boardAfter(const World& world, Steps steps) {
    return advanced({world.board, world.rule, world.grid, {}, restartGeneration(world.rule, world.generation)}, steps)
        .board;
}

} // namespace

std::optional<Motion> motionOf(const World& world, const AnalysisLimits& limits, const Job& job) {
    analysis::Trace trace{world, limits, job};
    trace.extendTo(limits.generations);
    const auto& repeat = trace.repeat();
    return repeat && repeat->since == 0 ? std::optional{repeat->motion} : std::nullopt;
}

std::optional<Board> previousPhase(const World& world) {
    const auto motion = motionOf(world, AnalysisLimits::quick());
    if (!motion) {
        return std::nullopt;
    }
    const Board later = boardAfter(world, std::max<Steps>(0, motion->period - generationsInPhase(world.rule)));
    if (!hasTrails(world.rule) || !motion->travels()) {
        return translated(later, -motion->shift);
    }
    // Marks and trails do not move with a spaceship.
    return overlaid(without(world.board, liveCells(world.board, world.rule)),
                    translated(liveCells(later, world.rule), -motion->shift));
}

Board nextPhase(const World& world) {
    return boardAfter(world, generationsInPhase(world.rule));
}

} // namespace chromalife
