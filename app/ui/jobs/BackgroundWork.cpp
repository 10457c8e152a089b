#include "app/ui/jobs/BackgroundWork.h"

#include <QCoreApplication>

#include <atomic>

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
    m_thread.start([this, work = std::move(work), stop = m_stop.get_token(), serial = ++m_serial] {
        const Deliver deliver = [&](std::function<void()> show) {
            const auto showUnlessStale = [this, serial, show = std::move(show)] {
                if (serial == m_serial) {
                    show();
                }
            };
            QMetaObject::invokeMethod(this, showUnlessStale, Qt::QueuedConnection);
        };
        std::atomic<int> shown = 0;
        const auto report = [&](double fraction) {
            const int percent = static_cast<int>(100 * fraction);
            if (shown.exchange(percent) != percent) {
                deliver([this, percent] { Q_EMIT progressed(percent); });
            }
        };
        try {
            work(Job{stop, report}, deliver);
        } catch (const std::bad_alloc&) {
            deliver([this] { Q_EMIT ranOutOfMemory(); });
        }
        deliver([this] { setBusy(false); });
    });
}

void BackgroundWork::cancel() {
    m_stop.request_stop();
    m_thread.clear();
    ++m_serial;
    setBusy(false);
}

void BackgroundWork::waitUntilDone() {
    // A result may start more work.
    while (m_isBusy) {
        m_thread.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void BackgroundWork::setBusy(bool isBusy) {
    if (std::exchange(m_isBusy, isBusy) != isBusy) {
        Q_EMIT busyChanged(isBusy);
    }
}

} // namespace chromalife
