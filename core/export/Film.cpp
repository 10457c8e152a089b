#include "core/export/Film.h"

#include "core/export/Loop.h"

namespace chromalife {
namespace {

Result<void> replay(const Scene& scene, const Job& job, const std::function<bool(const Frame&)>& visit) {
    Playhead playhead{scene};
    const double share = 1.0 / *scene.frames;
    Generation generation = scene.shown.generation;
    for (int index = 0; index < *scene.frames; ++index) {
        const Result<World> world =
            playhead.seek(generation, index == 0 ? 0 : scene.step, partOf(job, index * share, (index + 1) * share));
        if (!world) {
            return tl::unexpected{world.error()};
        }
        if (!visit({scene.visiblePart(world->board), world->grid})) {
            break;
        }
        generation = world->generation;
        job.report((index + 1) * share);
    }
    return {};
}

} // namespace

Result<Film> Film::record(Scene scene, const Job& job, Bytes memory) {
    const auto leadIn = static_cast<double>(std::abs(scene.start() - scene.shown.generation));
    const double length = static_cast<double>(scene.step) * (scene.frames.value_or(Scene::usualFrames) - 1);
    const double leadInShare = leadIn / (leadIn + length + 1);
    const Result<World> start = Playhead{scene}.seek(scene.start(), 0, partOf(job, 0, leadInShare));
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
    const Result<void> played = replay(scene, partOf(job, leadInShare, 1), [&](const Frame& frame) {
        film.m_liveBounds = film.m_liveBounds.united(frame.cells.bounds());
        if (film.m_grids.empty() || film.m_grids.back() != frame.grid) {
            film.m_grids.push_back(frame.grid);
        }
        if (used <= memory) {
            used += frame.cells.bytesBeyond(film.m_kept.empty() ? Board{} : film.m_kept.back().cells);
            film.m_kept.push_back(frame);
        }
        return true;
    });
    if (!played) {
        return tl::unexpected{played.error()};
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
        return replay(m_scene, job, visit);
    }
    for (int index = 0; index < frameCount() && !job.isCanceled() && visit(m_kept[index]); ++index) {
        job.report((index + 1.0) / frameCount());
    }
    return job.isCanceled() ? failure(ErrorKind::Canceled) : Result<void>{};
}

} // namespace chromalife
