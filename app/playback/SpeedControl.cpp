#include "app/playback/SpeedControl.h"

#include "app/common/text/Numbers.h"
#include "app/document/SimulationController.h"
#include "app/playback/StepSizeDialog.h"
#include "app/ui/widgets/PlainText.h"
#include "app/workspace/Workspace.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace chromalife {

SpeedControl::SpeedControl(Workspace& workspace) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("speed");
    slider->setAccessibleName(tr("Speed"));
    slider->setRange(Speed::slowest().notch(), Speed::fastest().notch());
    slider->setPageStep(1);
    slider->setTickInterval(Speed::flatOut().notch());
    slider->setTickPosition(QSlider::TicksBelow);
    slider->setFixedWidth(90);
    slider->setFocusPolicy(Qt::TabFocus);
    setToolTip(tr("Speed. The middle is flat out; beyond it, the run leaps over generations."));

    QLabel* label = plainLabel();
    int widest = 0;
    for (int notch = slider->minimum(); notch <= slider->maximum(); ++notch) {
        widest = std::max(widest, label->fontMetrics().horizontalAdvance(Speed{notch}.text()));
    }
    label->setMinimumWidth(widest + 2);

    auto* stepSize = new QToolButton;
    stepSize->setObjectName("stepSize");
    stepSize->setToolTip(tr("Generations in a step"));
    stepSize->setFocusPolicy(Qt::TabFocus);
    connect(stepSize, &QToolButton::clicked, this,
            [this, &workspace] { askForStepSize(workspace.current().controller(), this); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 2, 0);
    row->addWidget(slider);
    row->addWidget(label);
    row->addWidget(stepSize);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    connect(slider, &QSlider::valueChanged, this,
            [&workspace](int notch) { workspace.current().controller().setSpeed(Speed{notch}); });
    workspace.followCurrent(this, [slider, label, stepSize](Tab& tab, QObject* scope) {
        const auto show = [slider, label, stepSize, &controller = tab.controller()] {
            slider->setValue(controller.speed().notch());
            slider->setAccessibleDescription(controller.speed().text(controller.stepSize()));
            label->setText(controller.speed().text(controller.stepSize()));
            stepSize->setText(tr("Step %1").arg(localized(controller.stepSize())));
            stepSize->setVisible(controller.stepSize() > 1);
        };
        connect(&tab.controller(), &SimulationController::speedChanged, scope, show);
        show();
    });
}

} // namespace chromalife
