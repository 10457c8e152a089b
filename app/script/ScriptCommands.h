#pragma once

#include <QObject>

#include "app/common/files/FilePath.h"
#include "app/script/ScriptController.h"

class QAction;
class QFileSystemWatcher;
class QMenu;

namespace chromalife {

/// The Scripts menu. Each of the user's scripts, the examples and the recent scripts is a command that can get a key.
class ScriptCommands : public QObject {
    Q_OBJECT

public:
    ScriptCommands(QMainWindow& window, Workspace& workspace, ActionRegistry& actions);

    ScriptController& controller() { return m_controller; }
    void runFile(const FilePath& path);

Q_SIGNALS:
    /// A script has become a command, which may have a stored key.
    void commandsAdded();

private:
    QMenu* addMenu(const QString& id, const QString& title);
    QAction* commandFor(const FilePath& path);
    void addExamples(QMenu& menu);
    void fillOwnMenu();
    void fillFolderMenu(QMenu& menu, const FilePath& folder, int depth);
    void fillRecentMenu();
    void fillGollyMenu(QMenu& menu);
    void chooseFile();
    void runClipboard();

    QMainWindow& m_window;
    Workspace& m_workspace;
    ActionRegistry& m_actions;
    ScriptController m_controller;
    QMenu* m_ownMenu = nullptr;
    QMenu* m_recentMenu = nullptr;
    QFileSystemWatcher* m_watcher = nullptr;
    QHash<QString, QAction*> m_commands; ///< By id.
};

} // namespace chromalife
