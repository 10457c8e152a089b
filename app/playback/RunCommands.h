#pragma once

#include <QObject>

#include "core/base/Quantities.h"

namespace chromalife {

class ActionRegistry;
class SimulationController;
class Tab;
class Workspace;

/// The Run menu: every way to move the current tab through time.
class RunCommands : public QObject {
    Q_OBJECT

public:
    /// `actions` becomes its parent.
    RunCommands(Workspace& workspace, ActionRegistry& actions);

Q_SIGNALS:
    /// Step Back was chosen at the first generation.
    void earlierBoardWanted();

private:
    void stepBack();
    void addMotionCommands();
    void addSeekCommands();
    void addSpeedCommands();
    void addBookmarkCommands();
    void bind(Tab& tab, QObject* scope);
    void showState();

    SimulationController& controller() const;
    void askForGeneration();
    /// False if the user would rather not go.
    bool confirmFarJump(Generation target);

    Workspace& m_workspace;
    ActionRegistry& m_actions;
    bool m_stopsWhenSettled = false;
};

} // namespace chromalife
