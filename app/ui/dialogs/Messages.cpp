#include "app/ui/dialogs/Messages.h"

#include <QGuiApplication>
#include <QPushButton>

namespace chromalife {

void showError(QWidget* parent, const QString& text) {
    QMessageBox box{QMessageBox::Warning, QGuiApplication::applicationDisplayName(), text, QMessageBox::Ok, parent};
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

std::optional<int> ask(QWidget* parent, const QString& text, const std::vector<Choice>& choices) {
    QMessageBox box{QMessageBox::Question, QGuiApplication::applicationDisplayName(), text, QMessageBox::Cancel,
                    parent};
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const Choice& choice : choices) {
        buttons.push_back(box.addButton(choice.text, choice.role));
    }
    const auto safe =
        std::ranges::find_if(choices, [](const Choice& choice) { return choice.role != QMessageBox::DestructiveRole; });
    if (safe == choices.end()) {
        box.setDefaultButton(QMessageBox::Cancel);
    } else {
        box.setDefaultButton(buttons[safe - choices.begin()]);
    }
    box.exec();
    const auto index = static_cast<int>(buttons.indexOf(box.clickedButton()));
    return index < 0 ? std::nullopt : std::optional{index};
}

} // namespace chromalife
