#pragma once

#include <QAction>
#include <QObject>

#include <array>
#include <functional>
#include <vector>

class QWidget;

namespace chromalife {

enum class Menu { File, Edit, Select, Tools, Run, View, Workbench, Scripts, Window, Help };
inline constexpr std::array allMenus{Menu::File, Menu::Edit,      Menu::Select,  Menu::Tools,  Menu::Run,
                                     Menu::View, Menu::Workbench, Menu::Scripts, Menu::Window, Menu::Help};

QString menuTitle(Menu menu);

struct Command {
    QString id; ///< Such as "run.play". Settings store keys under it, so it must never change.
    Menu menu;
    QString text;
    QList<QKeySequence> keys;
    QString icon;             ///< A name for themedIcon().
    bool isInSubmenu = false; ///< Its owner then puts it there.
};

/// The platform's keys for a command, led by `usual`, since some desktops define none.
QList<QKeySequence> platformKeys(QKeySequence::StandardKey command, const QKeySequence& usual = {});

/// Every command of a window, under a stable id. The menus, the command palette and the key preferences are all built
/// from it, so a command that is added here appears in each.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    struct Entry {
        Command command;
        QAction* action;
        bool startsGroup;
    };

    explicit ActionRegistry(QWidget& window) : m_window(window) {}

    QAction* add(const Command& command, std::function<void()> run);
    QAction* addToggle(const Command& command, bool isOn, std::function<void(bool)> set);
    /// Takes in an action that was made elsewhere.
    QAction* adopt(const Command& command, QAction* action);
    /// Puts a separator before the next command.
    void startGroup() { m_startsGroup = true; }

    /// Throws std::out_of_range for an unknown id.
    QAction* action(const QString& id) const;
    const std::vector<Entry>& entries() const { return m_entries; }
    /// The parent for dialogs.
    QWidget& window() const { return m_window; }

    /// The action's text without its mnemonic and ellipsis.
    static QString plainText(const QAction& action);

private:
    QWidget& m_window;
    std::vector<Entry> m_entries;
    bool m_startsGroup = false;
};

} // namespace chromalife
