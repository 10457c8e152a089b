#pragma once

#include <QMessageBox>

#include <optional>

// Message boxes that show their text as it is, whatever file names or comments it quotes.
namespace chromalife {

void showError(QWidget* parent, const QString& text);

struct Choice {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// The index of the choice made, or nothing for Cancel. The default is the first choice that destroys
/// nothing, or else Cancel.
std::optional<int> ask(QWidget* parent, const QString& text, const std::vector<Choice>& choices);

} // namespace chromalife
