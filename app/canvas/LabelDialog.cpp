#include "app/canvas/LabelDialog.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace chromalife {

LabelDialog::LabelDialog(const QString& text, QWidget* parent)
    : FormDialog(tr("Label"), parent), m_text(new QPlainTextEdit(text)) {
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_text->selectAll();
    m_text->installEventFilter(this);
    addField(tr("&Text:"), m_text);
    showRemark(tr("Shift+Enter starts a new line."));
}

QString LabelDialog::text() const {
    return m_text->toPlainText().trimmed();
}

bool LabelDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const auto& press = static_cast<const QKeyEvent&>(*event);
        const bool isEnter = press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter;
        if (isEnter && !press.modifiers().testFlag(Qt::ShiftModifier)) {
            accept();
            return true;
        }
    }
    return FormDialog::eventFilter(watched, event);
}

} // namespace chromalife
