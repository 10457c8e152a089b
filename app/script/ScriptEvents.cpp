#include "app/script/ScriptEvents.h"

#include <array>

namespace chromalife {
namespace {

constexpr auto namedKeys = std::to_array<std::pair<Qt::Key, const char*>>({
    {Qt::Key_Space, "space"},
    {Qt::Key_Home, "home"},
    {Qt::Key_End, "end"},
    {Qt::Key_PageUp, "pageup"},
    {Qt::Key_PageDown, "pagedown"},
    {Qt::Key_Help, "help"},
    {Qt::Key_Insert, "insert"},
    {Qt::Key_Delete, "delete"},
    {Qt::Key_Backspace, "delete"},
    {Qt::Key_Tab, "tab"},
    {Qt::Key_Backtab, "tab"},
    {Qt::Key_Return, "return"},
    {Qt::Key_Enter, "return"},
    {Qt::Key_Left, "left"},
    {Qt::Key_Right, "right"},
    {Qt::Key_Up, "up"},
    {Qt::Key_Down, "down"},
});

constexpr auto namedModifiers =
    std::to_array<std::pair<Qt::KeyboardModifier, const char*>>({{Qt::AltModifier, "alt"},
                                                                 {Qt::ControlModifier, "ctrl"},
                                                                 {Qt::MetaModifier, "meta"},
                                                                 {Qt::ShiftModifier, "shift"}});

bool isPrintableKey(int key) {
    return key >= Qt::Key_Exclam && key <= Qt::Key_AsciiTilde;
}

} // namespace

QString gollyKeyName(int key) {
    for (const auto& [named, name] : namedKeys) {
        if (named == key) {
            return QString::fromLatin1(name);
        }
    }
    if (key >= Qt::Key_F1 && key <= Qt::Key_F24) {
        return u'f' + QString::number(key - Qt::Key_F1 + 1);
    }
    return isPrintableKey(key) ? QString{QChar{key}.toLower()} : QString{};
}

QString gollyKeyText(QKeyCombination key) {
    const QString name = gollyKeyName(key.key());
    Qt::KeyboardModifiers modifiers = key.keyboardModifiers();
    if (isPrintableKey(key.key()) && !name[0].isLetter()) {
        modifiers.setFlag(Qt::ShiftModifier, false); // It is part of the character.
    }
    return name.isEmpty() ? name : name + u' ' + gollyModifiersText(modifiers);
}

std::optional<QKeyCombination> keyOfGollyText(const QString& name, const QString& modifiers) {
    Qt::KeyboardModifiers held = modifiers.contains("cmd") ? Qt::ControlModifier : Qt::NoModifier;
    for (const auto& [modifier, word] : namedModifiers) {
        held |= modifiers.contains(QLatin1String{word}) ? modifier : Qt::NoModifier;
    }
    for (const auto& [first, last] : {std::pair{Qt::Key_Space, Qt::Key_AsciiTilde}, {Qt::Key_Tab, Qt::Key_Help}}) {
        for (int key = first; key <= last; ++key) {
            if (!name.isEmpty() && gollyKeyName(key) == name) {
                return QKeyCombination{held, static_cast<Qt::Key>(key)};
            }
        }
    }
    return std::nullopt;
}

QString gollyModifiersText(Qt::KeyboardModifiers modifiers) {
    QString text;
    for (const auto& [modifier, word] : namedModifiers) {
        text += QLatin1String{modifiers.testFlag(modifier) ? word : ""};
    }
    return text.isEmpty() ? "none" : text;
}

QString gollyButtonName(Qt::MouseButton button) {
    switch (button) {
    case Qt::LeftButton: return "left";
    case Qt::MiddleButton: return "middle";
    case Qt::RightButton: return "right";
    default: return {};
    }
}

} // namespace chromalife
