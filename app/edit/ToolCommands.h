#pragma once

#include <QObject>

#include "app/edit/TextDialog.h"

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
    void stampText(QWidget& parent);

    Workspace& m_workspace;
    Lettering m_lettering; ///< The last that was stamped.
};

} // namespace chromalife
