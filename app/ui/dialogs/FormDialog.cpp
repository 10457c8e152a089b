#include "app/ui/dialogs/FormDialog.h"

#include "app/ui/theme/Theme.h"
#include "app/ui/widgets/PlainText.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace chromalife {

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_remark(plainLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    m_remark->setObjectName("remark");
    m_remark->setWordWrap(true);
    m_remark->setAlignment(Qt::AlignTop);
    m_remark->hide();
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    // Wide enough for the title.
    layout->addStrut(380);
    layout->addLayout(m_form, 1);
    layout->addWidget(m_remark);
    layout->addWidget(m_buttons);
}

void FormDialog::addField(const QString& label, QWidget* field) {
    field->setAccessibleName(withoutMnemonic(label));
    auto* title = new QLabel(label);
    // A mnemonic does nothing for a buddy that only hands the focus on.
    title->setBuddy(field->focusPolicy() == Qt::NoFocus && field->focusProxy() ? field->focusProxy() : field);
    m_form->addRow(title, field);
    if (m_form->rowCount() == 1) {
        field->setFocus();
    }
}

void FormDialog::setAcceptText(const QString& text) {
    m_buttons->button(QDialogButtonBox::Ok)->setText(text);
}

void FormDialog::say(const QString& text, bool isAcceptable) {
    QPalette colors = palette();
    if (!isAcceptable) {
        colors.setColor(QPalette::WindowText, problemColor(colors));
    }
    m_remark->setPalette(colors);
    m_remark->setText(text);
    // Room is kept, so that the fields do not jump while the user types.
    m_remark->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_remark->show();
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isAcceptable);
}

} // namespace chromalife
