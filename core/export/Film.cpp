#include "core/export/Film.h"

#include "core/export/Loop.h"

#include <cmath>

namespace chromalife {
namespace {

/// As X,Y,W,H.
std::string regionText(const Rect& area) {
    return std::to_string(area.left) + ',' + std::to_string(area.top) + ',' + std::to_string(area.width()) + ',' +
           std::to_string(area.height());
}

} // namespace

Result<Film> Film::record(Scene scene, const Job& job, Bytes memory) {
    const auto leadIn = static_cast<double>(std::abs(scene.start() - scene.shown.generation));
    const double length = static_cast<double>(scene.step) * (scene.frames.value_or(scene.framesWithoutLoop) - 1);
    const double leadInShare = leadIn / (leadIn + length + 1);
    const Result<World> start = scene.worldAt(scene.start(), job.part(0, leadInShare));
    if (!start) {
        return tl::unexpected{start.error()};
    }
    const std::optional<Loop> loop = scene.frames ? std::nullopt : findLoop(scene, *start, job);
    scene.shown = loop ? loop->first : *start;
    scene.frames = loop ? loop->frames : scene.frames.value_or(scene.framesWithoutLoop);

    Film film{scene};
    if (loop) {
        film.m_looping = loop->isSeamless ? Looping::Seamless : Looping::ExceptColors;
        film.m_skipped = loop->isSeamless ? (scene.trailFrames + loop->frames - 1) / loop->frames * loop->frames : 0;
    }
    Bytes used = 0;
    const Result<void> played =
        film.compute(scene.shown, film.m_skipped, *scene.frames, job.part(leadInShare, 1), [&](const Frame& frame) {
            film.m_liveBounds = film.m_liveBounds.united(frame.cells.bounds());
            if (film.m_grids.empty() || film.m_grids.back() != frame.grid) {
                film.m_grids.push_back(frame.grid);
            }
            if (used <= memory) {
                used +=
                    sizeof frame + frame.cells.bytesBeyond(film.m_kept.empty() ? Board{} : film.m_kept.back().cells);
                film.m_kept.push_back(frame);
            }
            return true;
        });
    if (!played) {
        return tl::unexpected{played.error()};
    }
    const Rect window = scene.window.bounds();
    const auto meetsWindow = [&](const Grid& grid) { return grid.area().intersects(window); };
    if (!window.isEmpty() && std::ranges::none_of(film.m_grids, meetsWindow)) {
        return failure(ErrorKind::RegionOutsideBoard, 0, regionText(start->grid.area(window)));
    }
    film.m_last = film.first() + scene.step * (film.frameCount() - 1);
    return film;
}

Rect Film::area(Coordinate margin) const {
    if (!m_scene.window.isEmpty()) {
        return m_scene.window.bounds();
    }
    const Rect live = m_liveBounds.isEmpty() ? Rect::ofSize({}, 1, 1) : m_liveBounds;
    Rect area;
    for (const Grid& grid : m_grids) {
        area = area.united(grid.area(live.grown(margin).intersected(Rect::universe())));
    }
    return area;
}

Result<void> Film::compute(const World& from, int skipped, int count, const Job& job, const Visitor& visit) const {
    Scene scene = m_scene;
    scene.shown = from;
    std::vector<Board> earlier;
    return scene.run(scene.step, skipped + count, job, [&](const World& world) {
        const Board cells = scene.visiblePart(world.board);
        const bool goesOn =
            skipped-- > 0 || visit({cells, world.grid, Style{}.showing(world.rule, world.board).states, earlier});
        earlier.push_back(cells);
        if (std::ssize(earlier) > scene.trailFrames) {
            earlier.erase(earlier.begin());
        }
        return goesOn;
    });
}

Result<void> Film::play(const Job& job, const Visitor& visit) const {
    if (std::ssize(m_kept) < frameCount()) {
        return compute(m_scene.shown, m_skipped, frameCount(), job, visit);
    }
    for (int index = 0; index < frameCount() && !job.isCanceled() && visit(m_kept[index]); ++index) {
        job.report((index + 1.0) / frameCount());
    }
    return job.isCanceled() ? failure(ErrorKind::Canceled) : Result<void>{};
}

Result<void> Film::playBackward(const Job& job, const Visitor& visit) const {
    int left = frameCount();
    const auto showReversed = [&](std::span<const Frame> frames) {
        for (std::size_t count = frames.size(); count > 0; --count) {
            job.report(1 - static_cast<double>(left--) / frameCount());
            if (job.isCanceled() || !visit(frames[count - 1])) {
                return false;
            }
        }
        return true;
    };
    // The frames that were not kept are computed in batches, the last first, each from a world that one run has noted.
    const auto kept = static_cast<int>(m_kept.size());
    const int batchSize = static_cast<int>(std::sqrt(frameCount())) + 1;
    const auto startOf = [&](std::size_t batch) { return kept + static_cast<int>(batch) * batchSize; };
    const auto leadInOf = [&](std::size_t batch) { return std::min(m_scene.trailFrames, m_skipped + startOf(batch)); };
    std::vector<World> starts;
    int index = -m_skipped;
    Result<void> result = m_scene.run(m_scene.step, m_skipped + frameCount(), {job.stop, {}}, [&](const World& world) {
        while (startOf(starts.size()) < frameCount() && index == startOf(starts.size()) - leadInOf(starts.size())) {
            starts.push_back(world);
        }
        ++index;
        return startOf(starts.size()) < frameCount();
    });
    bool goesOn = true;
    for (; result && goesOn && !starts.empty(); starts.pop_back()) {
        const std::size_t batch = starts.size() - 1;
        std::vector<Frame> frames;
        result =
            compute(starts.back(), leadInOf(batch), left - startOf(batch), {job.stop, {}}, [&](const Frame& frame) {
                frames.push_back(frame);
                return true;
            });
        goesOn = result && showReversed(frames);
    }
    if (result && goesOn) {
        showReversed(m_kept);
    }
    return job.isCanceled() ? failure(ErrorKind::Canceled) : result;
}

} // namespace chromalife
