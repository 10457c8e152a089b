#pragma once

#include <QObject>

#include "core/board/Board.h"

namespace chromalife {

class ActionRegistry;
class Workspace;

/// The commands for the marks and trails of History rules.
class MarkCommands : public QObject {
    Q_OBJECT

public:
    MarkCommands(Workspace& workspace, ActionRegistry& actions);

private:
    /// Applies `change(cells, region)` to the selection, or else to the whole board.
    void changeCells(const QString& name, Board (*change)(const Board&, const Board&));
    void toggleHistory();

    Workspace& m_workspace;
};

} // namespace chromalife
