#include "app/ui/jobs/Progress.h"

#include "app/ui/jobs/BackgroundWork.h"
#include "app/ui/jobs/HeldInput.h"
#include "app/ui/jobs/ProgressPanel.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QSemaphore>
#include <QTimer>

namespace chromalife {
namespace {

using namespace std::chrono_literals;

/// Work that ends this soon is waited for without handling any event.
constexpr int blockingMilliseconds = 15;
constexpr auto delayOfPanel = 400ms;

void handleEventsDuring(BackgroundWork& background, QWidget* window, const QString& label) {
    HeldInput::Hold hold;
    QEventLoop loop;
    std::optional<int> percent;
    QPointer<ProgressPanel> panel;
    QObject::connect(&background, &BackgroundWork::busyChanged, &loop, &QEventLoop::quit);
    QObject::connect(&background, &BackgroundWork::progressed, &loop, [&](int done) {
        percent = done;
        if (panel) {
            panel->setPercent(done);
        }
    });
    const auto showPanel = [&, shownIn = QPointer{window}] {
        if (!shownIn) {
            return;
        }
        panel = new ProgressPanel(*shownIn, label, hold);
        if (percent) {
            panel->setPercent(*percent);
        }
        QObject::connect(panel, &ProgressPanel::canceled, &loop, [&] {
            background.requestStop();
            hold.dropPresses();
        });
        if (hold.isEscapeNext()) {
            panel->cancel();
        }
    };
    if (const std::chrono::milliseconds delay = delayOfPanel - hold.earlierWait(); delay > 0ms) {
        QTimer::singleShot(delay, &loop, showPanel);
    } else {
        showPanel();
    }
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    loop.exec();
    QGuiApplication::restoreOverrideCursor();
    delete panel;
}

} // namespace

bool waitWithProgress(QWidget* parent, const QString& label, const std::function<void(const Job&)>& work,
                      const std::function<void()>& beforeEvents) {
    QSemaphore ended;
    bool hadMemory = true;
    BackgroundWork background;
    QObject::connect(&background, &BackgroundWork::ranOutOfMemory, &background, [&] { hadMemory = false; });
    background.startInStages([&](const Job& job, const BackgroundWork::Deliver& /*deliver*/) {
        const QSemaphoreReleaser atEnd{ended};
        work(job);
    });
    if (!ended.tryAcquire(1, blockingMilliseconds)) {
        if (beforeEvents) {
            beforeEvents();
        }
        handleEventsDuring(background, parent ? parent->window() : nullptr, label);
        // The loop ends before the work does only if the program is ending.
        background.requestStop();
    }
    background.waitUntilDone();
    return hadMemory;
}

} // namespace chromalife
