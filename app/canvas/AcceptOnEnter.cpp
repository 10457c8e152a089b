#include "app/canvas/AcceptOnEnter.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPushButton>

namespace chromalife {
namespace {

class EnterFilter : public QObject {
public:
    explicit EnterFilter(QDialog& dialog) : QObject(&dialog) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto& press = static_cast<const QKeyEvent&>(*event);
        const bool accepts = (press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter) &&
                             !press.modifiers().testFlag(Qt::ShiftModifier);
        if (accepts) {
            parent()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        }
        return accepts;
    }
};

} // namespace

void acceptOnEnter(QWidget& field, QDialog& dialog) {
    field.installEventFilter(new EnterFilter(dialog));
}

} // namespace chromalife
