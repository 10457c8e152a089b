#include "app/ui/actions/ActionRegistry.h"

#include "app/ui/jobs/HeldInput.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/PlainText.h"

#include <QWidget>

#include <stdexcept>

namespace chromalife {

QString menuTitle(Menu menu) {
    switch (menu) {
    case Menu::File: return ActionRegistry::tr("&File");
    case Menu::Edit: return ActionRegistry::tr("&Edit");
    case Menu::Select: return ActionRegistry::tr("&Select");
    case Menu::Tools: return ActionRegistry::tr("&Tools");
    case Menu::Run: return ActionRegistry::tr("&Run");
    case Menu::View: return ActionRegistry::tr("&View");
    case Menu::Workbench: return ActionRegistry::tr("Work&bench");
    case Menu::Scripts: return ActionRegistry::tr("S&cripts");
    case Menu::Window: return ActionRegistry::tr("&Window");
    case Menu::Help: return ActionRegistry::tr("&Help");
    }
    return {};
}

QList<QKeySequence> platformKeys(QKeySequence::StandardKey command, const QKeySequence& usual) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(command);
    if (!usual.isEmpty()) {
        keys.removeAll(usual);
        keys.prepend(usual);
    }
    // Keys such as "Copy" and "F16" are on few keyboards, and only crowd the lists.
    keys.removeIf([](const QKeySequence& key) {
        return key[0].keyboardModifiers() == Qt::NoModifier && key[0].key() > Qt::Key_F12;
    });
    return keys;
}

QAction* ActionRegistry::add(const Command& command, std::function<void()> run) {
    auto* action = new QAction(this);
    connect(action, &QAction::triggered, this, [action, run = std::move(run)] {
        if (!HeldInput::holdsCommand(*action, [action] { action->trigger(); })) {
            run();
        }
    });
    return adopt(command, action);
}

QAction* ActionRegistry::addToggle(const Command& command, bool isOn, std::function<void(bool)> set) {
    auto* action = new QAction(this);
    action->setCheckable(true);
    action->setChecked(isOn);
    connect(action, &QAction::triggered, this, std::move(set));
    return adopt(command, action);
}

QAction* ActionRegistry::adopt(const Command& command, QAction* action) {
    const auto showKeyInToolTip = [action] {
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(key.isEmpty() ? plainText(*action) : tr("%1 (%2)").arg(plainText(*action), key));
    };
    connect(action, &QAction::changed, action, showKeyInToolTip);
    action->setObjectName(command.id);
    action->setText(command.text);
    action->setShortcuts(command.keys);
    if (!command.icon.isEmpty()) {
        action->setIcon(themedIcon(command.icon));
        action->setIconVisibleInMenu(!action->isCheckable());
    }
    showKeyInToolTip();
    m_window.addAction(action);
    m_entries.push_back({command, action, std::exchange(m_startsGroup, false)});
    return action;
}

QAction* ActionRegistry::action(const QString& id) const {
    const auto found = std::ranges::find(m_entries, id, [](const Entry& entry) { return entry.command.id; });
    if (found == m_entries.end()) {
        throw std::out_of_range{"no command is called " + id.toStdString()};
    }
    return found->action;
}

QString ActionRegistry::plainText(const QAction& action) {
    return withoutMnemonic(action.text());
}

} // namespace chromalife
