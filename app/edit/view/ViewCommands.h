#pragma once

#include <QObject>

namespace chromalife {

class ActionRegistry;
class Workspace;

/// The View menu's commands for the camera and for the look of the board.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    ViewCommands(Workspace& workspace, ActionRegistry& actions);

private:
    void addCameraCommands(ActionRegistry& actions);
    void addLookCommands(ActionRegistry& actions);
    void zoom(int direction);
    void fitSelection();
    void askForCell(QWidget& parent);

    Workspace& m_workspace;
};

} // namespace chromalife
