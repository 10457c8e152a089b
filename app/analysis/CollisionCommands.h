#pragma once

#include <QPointer>

namespace chromalife {

class ActionRegistry;
class CollisionExplorer;
class Workspace;

/// The command that opens the collision explorer.
class CollisionCommands : public QObject {
    Q_OBJECT

public:
    CollisionCommands(Workspace& workspace, ActionRegistry& actions);

private:
    QPointer<CollisionExplorer> m_explorer;
};

} // namespace chromalife
