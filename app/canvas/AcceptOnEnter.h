#pragma once

class QDialog;
class QWidget;

namespace chromalife {

/// Makes Enter in a field of several lines press the dialog's OK button. Shift+Enter still starts a new line.
void acceptOnEnter(QWidget& field, QDialog& dialog);

} // namespace chromalife
