#pragma once

#include <QObject>
#include <QThreadPool>

#include "core/base/Job.h"

namespace chromalife {

/// Does one piece of work at a time off the GUI thread. A new one cancels the one before, whose results are dropped.
class BackgroundWork : public QObject {
    Q_OBJECT

public:
    /// Runs a function on the GUI thread, unless the work has been canceled by then.
    using Deliver = std::function<void(std::function<void()>)>;

    BackgroundWork();
    ~BackgroundWork() override;

    void startInStages(std::function<void(const Job&, const Deliver&)> work);

    /// Calls `done` on the GUI thread with what `work(job)` returns.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        startInStages([work = std::move(work), done = std::move(done)](const Job& job, const Deliver& deliver) {
            deliver([done, result = work(job)]() mutable { done(std::move(result)); });
        });
    }

    void cancel();
    /// Blocks until the work has ended and its results have been delivered, such as before the program ends.
    void waitUntilDone();
    /// Asks the work to end early, but unlike cancel() still delivers what it returns.
    void requestStop() { m_stop.request_stop(); }
    bool isBusy() const { return m_isBusy; }

Q_SIGNALS:
    void busyChanged(bool isBusy);
    void progressed(int percent);
    /// In place of the results that are still due, and before busyChanged().
    void ranOutOfMemory();

private:
    void setBusy(bool isBusy);

    QThreadPool m_thread;
    std::stop_source m_stop;
    std::uint64_t m_serial = 0; ///< Of the work whose results are wanted.
    bool m_isBusy = false;
};

} // namespace chromalife
