#include "app/ui/jobs/Progress.h"

#include "app/ui/widgets/PlainText.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QEventLoop>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

#include <atomic>
#include <thread>

namespace chromalife {
namespace {

using namespace std::chrono_literals;

constexpr auto patience = 400ms;
constexpr int progressSteps = 1000;

/// Stays open after Cancel until the work has really stopped.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& text, const std::atomic<double>& fraction, std::stop_source stop)
        : QDialog(parent), m_stop(std::move(stop)) {
        QLabel* label = plainLabel(text);
        label->setWordWrap(true);
        auto* bar = new QProgressBar;
        bar->setRange(0, progressSteps);
        bar->setMinimumWidth(320);
        bar->setAccessibleName(text);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(label);
        layout->addWidget(bar);
        layout->addWidget(buttons);
        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, bar,
                [bar, &fraction] { bar->setValue(static_cast<int>(fraction * progressSteps)); });
        timer->start(50ms);
        setObjectName("progress");
        setModal(true);
    }

    void reject() override { m_stop.request_stop(); }

private:
    std::stop_source m_stop;
};

} // namespace

void waitWithProgress(QWidget* parent, const QString& label, const std::function<void(const Job&)>& work) {
    std::atomic<double> fraction = 0;
    bool isDone = false;
    QEventLoop loop;
    std::jthread worker{[&](const std::stop_token& stop) {
        work(Job{stop, [&](double done) { fraction = done; }});
        const auto finish = [&] {
            isDone = true;
            loop.quit();
        };
        QMetaObject::invokeMethod(&loop, finish, Qt::QueuedConnection);
    }};

    QTimer timer;
    timer.setSingleShot(true);
    QObject::connect(&timer, &QTimer::timeout, &loop, &QEventLoop::quit);
    timer.start(patience);
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    QGuiApplication::restoreOverrideCursor();
    timer.stop();
    if (!isDone) {
        ProgressDialog dialog{parent, label, fraction, worker.get_stop_source()};
        dialog.show();
        loop.exec();
    }
}

} // namespace chromalife
