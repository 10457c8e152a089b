#include "app/ui/jobs/BackgroundWork.h"

namespace chromalife {

BackgroundWork::BackgroundWork() {
    m_thread.setMaxThreadCount(1);
}

BackgroundWork::~BackgroundWork() {
    m_stop.request_stop();
    m_thread.clear();
    m_thread.waitForDone();
}

void BackgroundWork::startInStages(std::function<void(const Job&, const Deliver&)> work) {
    m_stop.request_stop();
    m_stop = {};
    m_thread.clear();
    setBusy(true);
    m_thread.start([this, work = std::move(work), stop = m_stop.get_token()] {
        const Deliver deliver = [&](std::function<void()> show) {
            const auto showUnlessStale = [stop, show = std::move(show)] {
                if (!stop.stop_requested()) {
                    show();
                }
            };
            QMetaObject::invokeMethod(this, showUnlessStale, Qt::QueuedConnection);
        };
        int shown = 0;
        const auto report = [&](double fraction) {
            const int percent = static_cast<int>(100 * fraction);
            if (std::exchange(shown, percent) != percent) {
                deliver([this, percent] { Q_EMIT progressed(percent); });
            }
        };
        work(Job{stop, report}, deliver);
        deliver([this] { setBusy(false); });
    });
}

void BackgroundWork::cancel() {
    m_stop.request_stop();
    m_thread.clear();
    setBusy(false);
}

void BackgroundWork::setBusy(bool isBusy) {
    if (std::exchange(m_isBusy, isBusy) != isBusy) {
        Q_EMIT busyChanged(isBusy);
    }
}

} // namespace chromalife
