#pragma once

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;

namespace chromalife {

/// A dialog of labeled fields, with a line for remarks above OK and Cancel.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, QWidget* parent);

protected:
    QFormLayout& form() const { return *m_form; }
    /// The label is also the field's accessible name. A field in the first row starts with the focus.
    void addField(const QString& label, QWidget* field);
    void setAcceptText(const QString& text);
    /// Plain text. A problem disables OK until a remark takes its place.
    void showProblem(const QString& text) { say(text, false); }
    void showRemark(const QString& text) { say(text, true); }

private:
    void say(const QString& text, bool isAcceptable);

    QFormLayout* m_form;
    QLabel* m_remark;
    QDialogButtonBox* m_buttons;
};

} // namespace chromalife
