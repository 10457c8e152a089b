#pragma once

#include <QObject>

class QUndoGroup;
class QUndoStack;

namespace chromalife {

class ActionRegistry;
class Workspace;

/// Undo and redo, Esc, and moving between tabs.
class WorkspaceCommands : public QObject {
    Q_OBJECT

public:
    WorkspaceCommands(Workspace& workspace, ActionRegistry& actions);

    /// Undo and Redo act on this stack until the tab changes.
    void useUndoStack(QUndoStack* stack);

Q_SIGNALS:
    /// Esc found no gesture, stamp or keyboard cursor to put away.
    void stopped(bool wasRunning);

private:
    void addUndoCommands(ActionRegistry& actions);
    void escape();
    void moveFocus();
    void switchTab(int distance);

    Workspace& m_workspace;
    QUndoGroup* m_stacks;
};

} // namespace chromalife
