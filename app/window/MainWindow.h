#pragma once

#include <QMainWindow>

#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"

namespace chromalife {

class Autosaver;
class FileCommands;
class Hints;

/// Wires the parts of the editor together, and does nothing else.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens these files, or else what was open last time, and offers any work that a crash left behind.
    void start(const QStringList& paths);

    Workspace& workspace() { return m_workspace; }
    ActionRegistry& commands() { return m_actions; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    template <typename Part, typename... Arguments>
    Part* addPart(Arguments&... arguments);
    void addCommands();
    void addBoardArea();
    void addBars();
    void applyPreferences();
    void showTitle();

    Workspace m_workspace;
    ActionRegistry m_actions{*this};
    std::vector<std::unique_ptr<QObject>> m_parts;
    FileCommands* m_files = nullptr;
    Autosaver* m_autosaver = nullptr;
    Hints* m_hints = nullptr;
};

} // namespace chromalife
