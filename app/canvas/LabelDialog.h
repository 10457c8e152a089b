#pragma once

#include "app/ui/dialogs/FormDialog.h"

class QPlainTextEdit;

namespace chromalife {

/// Asks for the text of a label.
class LabelDialog : public FormDialog {
    Q_OBJECT

public:
    LabelDialog(const QString& text, QWidget* parent);

    /// Without blank space at its ends.
    QString text() const;

private:
    QPlainTextEdit* m_text;
};

} // namespace chromalife
