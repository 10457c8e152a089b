#include "app/playback/SeekProgress.h"

#include "app/common/text/Numbers.h"
#include "app/document/SimulationController.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/PlainText.h"
#include "app/workspace/Workspace.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace chromalife {

using namespace std::chrono_literals;

SeekProgress::SeekProgress(Workspace& workspace) {
    QLabel* label = plainLabel();
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress toward the generation"));
    bar->setRange(0, 1000);
    bar->setTextVisible(false);
    bar->setFixedSize(120, 10);
    auto* cancel = new QToolButton;
    cancel->setIcon(themedIcon("close"));
    cancel->setAutoRaise(true);
    cancel->setFocusPolicy(Qt::TabFocus);
    cancel->setAccessibleName(tr("Stop going to the generation"));
    cancel->setToolTip(tr("Cancel (Esc)"));
    connect(cancel, &QToolButton::clicked, this, [&workspace] { workspace.current().controller().stop(); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 4, 0);
    row->addWidget(label);
    row->addWidget(bar);
    row->addWidget(cancel);
    hide();

    workspace.followCurrent(this, [=, this](Tab& tab, QObject* scope) {
        const SimulationController& controller = tab.controller();
        auto* timer = new QTimer(scope);
        connect(timer, &QTimer::timeout, scope, [=, this, &controller] {
            timer->setInterval(100ms);
            label->setText(tr("Going to generation %1").arg(localized(controller.destination().value())));
            bar->setValue(static_cast<int>(controller.seekProgress() * bar->maximum()));
            show();
        });
        const auto follow = [this, timer, &controller] {
            if (controller.destination()) {
                timer->start(300ms);
            } else {
                timer->stop();
                hide();
            }
        };
        connect(&controller, &SimulationController::stateChanged, scope, follow);
        hide();
        follow();
    });
}

} // namespace chromalife
