#include "app/canvas/LabelDialog.h"

#include "app/canvas/AcceptOnEnter.h"

#include <QPlainTextEdit>

namespace chromalife {

LabelDialog::LabelDialog(const QString& text, QWidget* parent)
    : FormDialog(tr("Label"), parent), m_text(new QPlainTextEdit(text)) {
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_text->selectAll();
    acceptOnEnter(*m_text, *this);
    addField(tr("&Text:"), m_text);
    showRemark(tr("Shift+Enter starts a new line."));
}

QString LabelDialog::text() const {
    return m_text->toPlainText().trimmed();
}

} // namespace chromalife
