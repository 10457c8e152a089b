#pragma once

#include <QObject>

namespace chromalife {

class ActionRegistry;
class Workspace;

/// Undo and redo, Esc, and moving between tabs.
class WorkspaceCommands : public QObject {
    Q_OBJECT

public:
    WorkspaceCommands(Workspace& workspace, ActionRegistry& actions);

Q_SIGNALS:
    /// Esc found no gesture, stamp or keyboard cursor to put away.
    void stopped();

private:
    void addUndoCommands(ActionRegistry& actions);
    void escape();
    void moveFocus();
    void switchTab(int distance);

    Workspace& m_workspace;
};

} // namespace chromalife
