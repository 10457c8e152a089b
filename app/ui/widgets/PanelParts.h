#pragma once

#include <QString>

class QAction;
class QLabel;
class QLineEdit;
class QToolButton;
class QWidget;

// Small parts that panels share.
namespace chromalife {

/// With the action's icon and text. A click leaves the focus where it was.
QToolButton* buttonFor(QAction* action);
QLineEdit* searchField(const QString& accessibleName, const QString& placeholder);
/// Plain text that wraps, can be copied, and never widens its panel.
QLabel* paragraphLabel(const QString& description);
QLabel* headingLabel(const QString& description);
/// Hides the label while it has no text.
void showText(QLabel& label, const QString& text);

} // namespace chromalife
