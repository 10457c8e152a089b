#pragma once

#include <QObject>
#include <QTimer>

#include "core/export/Film.h"

#include <atomic>
#include <future>

namespace chromalife {

/// Shoots the scene last asked for on another thread, and drops any earlier one.
class FilmWorker : public QObject {
    Q_OBJECT

public:
    FilmWorker();
    ~FilmWorker() override;

    /// Asking again for the same scene changes nothing.
    void request(const Scene& scene);
    /// Empty while it is being shot.
    const std::optional<Result<Film>>& film() const { return m_film; }
    /// From 0 to 1.
    double progress() const { return m_stop.stop_requested() ? 0 : m_progress.load(); }
    /// Forgets the scene, unless its film is ready.
    void cancel();

Q_SIGNALS:
    /// Now and then during long work, and when the film is ready.
    void advanced();

private:
    void proceed();

    std::optional<Scene> m_scene;
    std::optional<Result<Film>> m_film;
    std::stop_source m_stop;
    std::atomic<double> m_progress = 0;
    QTimer m_timer;
    std::future<Result<Film>> m_recording; ///< Last, since destroying it waits for the thread.
};

} // namespace chromalife
