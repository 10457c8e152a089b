#include "app/ui/widgets/PanelParts.h"

#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/widgets/PlainText.h"

#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace chromalife {

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    // Qt would leave the letter of a Chinese mnemonic in the label.
    action->setIconText(ActionRegistry::plainText(*action));
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(ActionRegistry::plainText(*action));
    return button;
}

QLineEdit* searchField(const QString& accessibleName, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setAccessibleName(accessibleName);
    field->setPlaceholderText(placeholder);
    field->setClearButtonEnabled(true);
    field->findChild<QToolButton*>()->setAccessibleName(QCoreApplication::translate("PanelParts", "Clear the search"));
    return field;
}

QLabel* paragraphLabel(const QString& description) {
    QLabel* label = plainLabel();
    label->setAccessibleDescription(description);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    label->setMinimumWidth(1);
    return label;
}

QLabel* headingLabel(const QString& description) {
    QLabel* label = paragraphLabel(description);
    QFont font;
    font.setBold(true);
    label->setFont(font);
    return label;
}

void showText(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

} // namespace chromalife
