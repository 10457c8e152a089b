#include "app/playback/StepSizeDialog.h"

#include "app/common/text/GenerationText.h"
#include "app/document/SimulationController.h"
#include "app/ui/dialogs/FormDialog.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace chromalife {
namespace {

class StepSizeDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(StepSizeDialog)

public:
    StepSizeDialog(Steps size, QWidget* parent) : FormDialog(tr("Step Size"), parent) {
        auto* field = new QLineEdit(QString::number(size));
        field->setMinimumWidth(36 * fontMetrics().averageCharWidth());
        field->selectAll();
        addField(tr("&Generations in a step:"), field);
        field->setFocus();
        connect(field, &QLineEdit::textChanged, this, &StepSizeDialog::read);
        read(field->text());
    }

    Steps stepSize() const { return m_size; }

private:
    void read(const QString& text) {
        m_size = parseGeneration(text, {}).value_or(Generation{}).number();
        if (m_size > 0) {
            showRemark(tr("A run shows only every step. With its period as the step, a gun seems to stand still."));
        } else {
            showProblem(tr("Type a whole number from 1 to 2^62, such as 30, 1e6 or 2^10."));
        }
    }

    Steps m_size = 1;
};

} // namespace

void askForStepSize(SimulationController& controller, QWidget* parent) {
    StepSizeDialog dialog{controller.stepSize(), parent};
    if (dialog.exec() == QDialog::Accepted) {
        controller.setStepSize(dialog.stepSize());
    }
}

} // namespace chromalife
