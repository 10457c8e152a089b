#include "app/export/FilmWorker.h"

#include <new>

namespace chromalife {

using namespace std::chrono_literals;

FilmWorker::FilmWorker() {
    m_timer.setInterval(30ms);
    connect(&m_timer, &QTimer::timeout, this, &FilmWorker::proceed);
}

FilmWorker::~FilmWorker() {
    m_stop.request_stop();
}

void FilmWorker::request(const Scene& scene) {
    if (scene == m_scene) {
        return;
    }
    m_scene = scene;
    m_film.reset();
    m_stop.request_stop();
    m_timer.start();
}

void FilmWorker::cancel() {
    if (!m_film) {
        m_scene.reset();
        m_stop.request_stop();
        m_timer.stop();
    }
}

/// The window never waits for the thread: a new scene starts once the old one has given up.
void FilmWorker::proceed() {
    if (!m_recording.valid()) {
        m_stop = {};
        m_progress = 0;
        const Job job{m_stop.get_token(), [this](double fraction) { m_progress = fraction; }};
        m_recording = std::async(std::launch::async, [scene = *m_scene, job]() -> Result<Film> {
            try {
                return Film::record(scene, job);
            } catch (const std::bad_alloc&) {
                return failure(ErrorKind::OutOfMemory);
            }
        });
        return;
    }
    if (m_recording.wait_for(0s) == std::future_status::ready) {
        Result<Film> film = m_recording.get();
        if (m_stop.stop_requested()) {
            return;
        }
        m_film = std::move(film);
        m_timer.stop();
    }
    Q_EMIT advanced();
}

} // namespace chromalife
