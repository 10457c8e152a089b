#include "core/export/Film.h"

#include "core/export/Loop.h"

namespace chromalife {
namespace {

Result<void> replayFrames(const Scene& scene, const Job& job, const std::function<bool(const Frame&)>& visit) {
    return scene.run(scene.step, *scene.frames, job, [&](const World& world) {
        return visit({scene.visiblePart(world.board), world.grid, Style{}.showing(world.rule, world.board).states});
    });
}

/// As X,Y,W,H.
std::string regionText(const Rect& area) {
    return std::to_string(area.left) + ',' + std::to_string(area.top) + ',' + std::to_string(area.width()) + ',' +
           std::to_string(area.height());
}

} // namespace

Result<Film> Film::record(Scene scene, const Job& job, Bytes memory) {
    const auto leadIn = static_cast<double>(std::abs(scene.start() - scene.shown.generation));
    const double length = static_cast<double>(scene.step) * (scene.frames.value_or(Scene::usualFrames) - 1);
    const double leadInShare = leadIn / (leadIn + length + 1);
    const Result<World> start = scene.worldAt(scene.start(), job.part(0, leadInShare));
    if (!start) {
        return tl::unexpected{start.error()};
    }
    const std::optional<Loop> loop = scene.frames ? std::nullopt : findLoop(scene, *start, job);
    scene.shown = loop ? loop->first : *start;
    scene.frames = loop ? loop->frames : scene.frames.value_or(Scene::usualFrames);

    Film film{scene};
    if (loop) {
        film.m_looping = loop->isSeamless ? Looping::Seamless : Looping::ExceptColors;
    }
    Bytes used = 0;
    const Result<void> played = replayFrames(scene, job.part(leadInShare, 1), [&](const Frame& frame) {
        film.m_liveBounds = film.m_liveBounds.united(frame.cells.bounds());
        if (film.m_grids.empty() || film.m_grids.back() != frame.grid) {
            film.m_grids.push_back(frame.grid);
        }
        if (used <= memory) {
            used += sizeof frame + frame.cells.bytesBeyond(film.m_kept.empty() ? Board{} : film.m_kept.back().cells);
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

Result<void> Film::play(const Job& job, const std::function<bool(const Frame&)>& visit) const {
    if (std::ssize(m_kept) < frameCount()) {
        return replayFrames(m_scene, job, visit);
    }
    for (int index = 0; index < frameCount() && !job.isCanceled() && visit(m_kept[index]); ++index) {
        job.report((index + 1.0) / frameCount());
    }
    return job.isCanceled() ? failure(ErrorKind::Canceled) : Result<void>{};
}

} // namespace chromalife
