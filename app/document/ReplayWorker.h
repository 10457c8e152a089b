#pragma once

#include <QObject>

#include "core/history/Replayer.h"

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace chromalife {

/// The thread that owns a document's Replayer. It works on one task at a time, and each lane holds only its latest.
class ReplayWorker : public QObject {
    Q_OBJECT

public:
    /// In order of urgency. A task for the cursor stops whatever is running, and any task stops a catch-up.
    enum class Lane { Cursor, Probe, Survey, CatchUp };
    using Task = std::function<ReplayResult(Replayer&, const Job&)>;
    /// Called on this object's thread for every task that was begun, even one that was then stopped.
    using Receiver = std::function<void(const ReplayResult&)>;

    ReplayWorker();
    ~ReplayWorker() override;

    void start(Lane lane, Task task, Receiver receiver);
    void cancel(Lane lane);
    void setMemory(ReplayMemory memory);
    /// Of the running task, from 0 to 1.
    double progress() const { return m_progress; }

Q_SIGNALS:
    /// Comes from the worker's thread, and carries nothing: all data crosses under the mutex.
    void finished(QPrivateSignal);

private:
    struct Order {
        Task task;
        Receiver receiver;
    };

    void work(const std::stop_token& quit);
    void deliver();

    std::mutex m_mutex;
    std::condition_variable_any m_wakeUp;
    std::map<Lane, Order> m_waiting;
    std::optional<Lane> m_running;
    std::stop_source m_stopRunning;
    std::optional<ReplayMemory> m_newMemory;
    std::vector<std::pair<Receiver, ReplayResult>> m_finished;
    std::atomic<double> m_progress = 0;
    std::jthread m_thread;
};

} // namespace chromalife
