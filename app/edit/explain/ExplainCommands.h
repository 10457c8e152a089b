#pragma once

#include <QObject>

namespace chromalife {

class ActionRegistry;
class Workspace;

/// Show Births and Deaths, and the outline around the cell that is being explained.
class ExplainCommands : public QObject {
    Q_OBJECT

public:
    ExplainCommands(Workspace& workspace, ActionRegistry& actions);
};

} // namespace chromalife
