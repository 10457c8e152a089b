#pragma once

#include <QKeyCombination>
#include <QString>

#include <optional>

// Golly's words for keys and buttons, as in "key left shift" and "click 3 4 left none".
namespace chromalife {

/// Empty for a key that has no name, such as a modifier.
QString gollyKeyName(int key);
/// Such as "a shift" or "? none". Empty if the key has no name.
QString gollyKeyText(QKeyCombination key);
std::optional<QKeyCombination> keyOfGollyText(const QString& name, const QString& modifiers);

QString gollyModifiersText(Qt::KeyboardModifiers modifiers);
/// Empty for a further button.
QString gollyButtonName(Qt::MouseButton button);

} // namespace chromalife
