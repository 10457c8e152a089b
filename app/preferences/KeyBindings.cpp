#include "app/preferences/KeyBindings.h"

#include "app/ui/actions/ActionRegistry.h"

#include <QMenu>
#include <QSettings>

namespace chromalife {
namespace {

QString settingFor(const QString& id) {
    return "keys/" + id;
}

/// Nothing if the setting is missing or damaged.
std::optional<QList<QKeySequence>> storedKeys(const QSettings& settings, const QString& id) {
    const QVariant stored = settings.value(settingFor(id));
    // QSettings splits a value at any comma that is not in quotes.
    QList<QKeySequence> keys = QKeySequence::listFromString(stored.toStringList().join(','));
    keys.removeAll(QKeySequence{});
    const auto isDamaged = [](const QKeySequence& key) { return key.count() > 1 || key[0].key() == Qt::Key_unknown; };
    return stored.isValid() && std::ranges::none_of(keys, isDamaged) ? std::optional{keys} : std::nullopt;
}

} // namespace

KeyBindings currentKeys(const ActionRegistry& actions) {
    KeyBindings bindings;
    for (const ActionRegistry::Entry& entry : actions.entries()) {
        bindings[entry.command.id] = entry.action->shortcuts();
    }
    return bindings;
}

QStringList rivalsFor(const KeyBindings& bindings, const QString& id, const QKeySequence& key) {
    QStringList rivals;
    for (auto other = bindings.begin(); other != bindings.end(); ++other) {
        if (other.key() != id && other->contains(key)) {
            rivals.push_back(other.key());
        }
    }
    return rivals;
}

void storeKeys(const KeyBindings& bindings, const ActionRegistry& actions) {
    QSettings settings;
    for (const ActionRegistry::Entry& entry : actions.entries()) {
        const QList<QKeySequence> keys = bindings.value(entry.command.id);
        if (keys == entry.command.keys) {
            settings.remove(settingFor(entry.command.id));
        } else {
            settings.setValue(settingFor(entry.command.id), QKeySequence::listToString(keys));
        }
    }
}

void applyStoredKeys(const ActionRegistry& actions) {
    const QSettings settings;
    KeyBindings chosen;
    for (const ActionRegistry::Entry& entry : actions.entries()) {
        if (const auto keys = storedKeys(settings, entry.command.id); keys && !entry.action->menu()) {
            chosen[entry.command.id] = *keys;
        }
    }
    for (const ActionRegistry::Entry& entry : actions.entries()) {
        const QString& id = entry.command.id;
        QList<QKeySequence> keys = chosen.value(id, entry.command.keys);
        keys.removeIf([&](const QKeySequence& key) { return !rivalsFor(chosen, id, key).isEmpty(); });
        entry.action->setShortcuts(keys);
    }
}

} // namespace chromalife
