#include "core/export/Scene.h"

#include "core/board/Combine.h"
#include "core/history/Replayer.h"

namespace chromalife {

Board Scene::visiblePart(const Board& board) const {
    return window.isEmpty() ? board : within(board, window);
}

Result<World> Scene::worldAt(Generation generation, const Job& job) const {
    if (generation == shown.generation) {
        return shown;
    }
    Replayer replayer{{.keepsKeyframes = false}};
    replayer.remember(timeline, shown);
    return replayer.worldAt(timeline, generation, job);
}

Result<void> Scene::run(Steps stride, int count, const Job& job, const std::function<bool(const World&)>& visit) const {
    Replayer replayer{{.keepsKeyframes = false}};
    replayer.remember(timeline, shown);
    World world = shown;
    for (int done = 1; !job.isCanceled(); ++done) {
        if (!visit(world) || done == count) {
            return {};
        }
        if (stride > Generation::last() - world.generation) {
            const Population beyond = static_cast<Population>(world.generation.number()) + stride;
            return failure(ErrorKind::NumberTooLarge, 0, decimalText(beyond));
        }
        const double reached = static_cast<double>(done) / (count - 1);
        const Job part = job.part(static_cast<double>(done - 1) / (count - 1), reached);
        Result<World> next = replayer.worldAt(timeline, world.generation + stride, part);
        if (!next) {
            return tl::unexpected{next.error()};
        }
        world = std::move(*next);
        job.report(reached);
    }
    return failure(ErrorKind::Canceled);
}

} // namespace chromalife
