#include "app/ui/jobs/Progress.h"

#include "app/ui/jobs/BackgroundWork.h"
#include "app/ui/widgets/PlainText.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QEventLoop>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

namespace chromalife {
namespace {

using namespace std::chrono_literals;

constexpr auto patience = 400ms;

/// Stays open after Cancel until the work has really stopped.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& text, BackgroundWork& work, int percent)
        : QDialog(parent), m_work(work) {
        QLabel* label = plainLabel(text);
        label->setWordWrap(true);
        auto* bar = new QProgressBar;
        bar->setValue(percent);
        bar->setMinimumWidth(320);
        bar->setAccessibleName(text);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(label);
        layout->addWidget(bar);
        layout->addWidget(buttons);
        connect(&work, &BackgroundWork::progressed, bar, &QProgressBar::setValue);
        setObjectName("progress");
        setModal(true);
    }

    void reject() override { m_work.requestStop(); }

private:
    BackgroundWork& m_work;
};

} // namespace

bool waitWithProgress(QWidget* parent, const QString& label, const std::function<void(const Job&)>& work) {
    BackgroundWork background;
    QEventLoop loop;
    int percent = 0;
    bool hadMemory = true;
    background.startInStages([&](const Job& job, const BackgroundWork::Deliver& /*deliver*/) { work(job); });
    QObject::connect(&background, &BackgroundWork::busyChanged, &loop, &QEventLoop::quit);
    QObject::connect(&background, &BackgroundWork::progressed, &loop, [&](int done) { percent = done; });
    QObject::connect(&background, &BackgroundWork::ranOutOfMemory, &loop, [&] { hadMemory = false; });

    QTimer timer;
    timer.setSingleShot(true);
    QObject::connect(&timer, &QTimer::timeout, &loop, &QEventLoop::quit);
    timer.start(patience);
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    QGuiApplication::restoreOverrideCursor();
    timer.stop();
    if (background.isBusy()) {
        ProgressDialog dialog{parent, label, background, percent};
        dialog.show();
        loop.exec();
    }
    return hadMemory;
}

} // namespace chromalife
