#include "app/document/ReplayWorker.h"

#include "app/document/FreeInBackground.h"
#include "core/base/Interruption.h"

#include <QPointer>

namespace chromalife {

ReplayWorker::ReplayWorker() {
    connect(this, &ReplayWorker::finished, this, &ReplayWorker::deliver, Qt::QueuedConnection);
}

ReplayWorker::~ReplayWorker() {
    const std::scoped_lock lock{m_mutex};
    m_waiting.clear();
    m_stopRunning.request_stop();
}

void ReplayWorker::start(Lane lane, Task task, Receiver receiver) {
    if (!m_thread.joinable()) {
        m_thread = std::jthread{[this](const std::stop_token& quit) { work(quit); }};
    }
    const std::scoped_lock lock{m_mutex};
    m_waiting[lane] = {std::move(task), std::move(receiver)};
    if (lane == Lane::Cursor || lane == m_running || m_running == Lane::CatchUp) {
        m_stopRunning.request_stop();
    }
    m_wakeUp.notify_one();
}

void ReplayWorker::cancel(Lane lane) {
    const std::scoped_lock lock{m_mutex};
    m_waiting.erase(lane);
    if (lane == m_running) {
        m_stopRunning.request_stop();
    }
}

void ReplayWorker::setMemory(ReplayMemory memory) {
    const std::scoped_lock lock{m_mutex};
    m_newMemory = memory;
    m_wakeUp.notify_one();
}

void ReplayWorker::work(const std::stop_token& quit) {
    auto replayer = std::make_unique<Replayer>();
    std::unique_lock lock{m_mutex};
    while (m_wakeUp.wait(lock, quit, [this] { return m_newMemory || !m_waiting.empty(); })) {
        if (const std::optional<ReplayMemory> memory = std::exchange(m_newMemory, std::nullopt)) {
            lock.unlock();
            replayer->setMemory(*memory);
            lock.lock();
            continue;
        }
        auto order = m_waiting.extract(m_waiting.begin());
        m_running = order.key();
        m_stopRunning = {};
        m_progress = 0;
        const Job job{m_stopRunning.get_token(), [this](double fraction) { m_progress = fraction; }};
        lock.unlock();
        ReplayResult result;
        // Loading or handing out a large board does not heed the job, and closing the document would wait for that.
        if (!runUntilStopped(quit, [&] { result = order.mapped().task(*replayer, job); })) {
            break;
        }
        lock.lock();
        m_running.reset();
        m_finished.emplace_back(std::move(order.mapped().receiver), std::move(result));
        Q_EMIT finished(QPrivateSignal{});
    }
    // The GUI thread is waiting for this one to end.
    freeInBackground(std::move(replayer));
}

void ReplayWorker::deliver() {
    std::unique_lock lock{m_mutex};
    const auto finished = std::exchange(m_finished, {});
    lock.unlock();
    const QPointer self{this};
    for (const auto& [receiver, result] : finished) {
        if (self) {
            receiver(result);
        }
    }
}

} // namespace chromalife
