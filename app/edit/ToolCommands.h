#pragma once

#include <QObject>

namespace chromalife {

class ActionRegistry;
class Workspace;

/// The Tools menu: a command for each tool, and those for the brush and for painting with the keyboard.
class ToolCommands : public QObject {
    Q_OBJECT

public:
    ToolCommands(Workspace& workspace, ActionRegistry& actions);

private:
    void addTools(ActionRegistry& actions);
    void addBrushCommands(ActionRegistry& actions);
    void addKeyboardCommands(ActionRegistry& actions);
    void stepColor(int direction);

    Workspace& m_workspace;
};

} // namespace chromalife
