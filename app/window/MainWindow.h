#pragma once

#include <QMainWindow>

#include "app/common/files/FilePath.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"

namespace chromalife {

class Autosaver;
class BoardAlone;
class CircuitCommands;
class FileCommands;
class Hints;
class Panels;
class ScriptController;
class SolverCommands;
class WorkspaceCommands;

/// Wires the parts of the editor together, and does nothing else.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens these files, or else what was open last time, and offers any work that a crash left behind.
    void start(const std::vector<FilePath>& paths);

    Workspace& workspace() { return m_workspace; }
    ActionRegistry& commands() { return m_actions; }
    ScriptController& scripts() { return *m_scripts; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    template <typename Part, typename... Arguments>
    Part* addPart(Arguments&... arguments);
    void addCommands();
    QWidget* makeBoardArea();
    void addBars(QWidget* preview);
    void applyPreferences();
    void showTitle();

    Workspace m_workspace;
    ActionRegistry m_actions{*this};
    std::vector<std::unique_ptr<QObject>> m_parts;
    FileCommands* m_files = nullptr;
    CircuitCommands* m_circuits = nullptr;
    Autosaver* m_autosaver = nullptr;
    Hints* m_hints = nullptr;
    Panels* m_panels = nullptr;
    ScriptController* m_scripts = nullptr;
    BoardAlone* m_boardAlone = nullptr;
    SolverCommands* m_solver = nullptr;
    WorkspaceCommands* m_workspaceCommands = nullptr;
};

} // namespace chromalife
