#pragma once

#include <QObject>

#include "core/board/Transform.h"

#include <optional>

class QAction;

namespace chromalife {

class ActionRegistry;
class Workspace;

/// The Select menu. Its flips, turns and phases apply to a held stamp, or else to the selection.
class SelectionCommands : public QObject {
    Q_OBJECT

public:
    SelectionCommands(Workspace& workspace, ActionRegistry& actions);

private:
    enum class Phase { Next, Previous };

    void addMarkingCommands(ActionRegistry& actions);
    void addTransformCommands(ActionRegistry& actions);
    void addCellCommands(ActionRegistry& actions);
    void enableCommands();

    /// The finite grid, or else the live cells' box.
    Rect everything() const;
    void select(const QString& name, const Board& mask);
    void turn(const QString& name, Orientation orientation);
    void changePhase(Phase phase);
    std::optional<Board> inPhase(const Board& cells, Phase phase) const;
    void cyclePasteMode();
    void invertCells();
    void crop();

    Workspace& m_workspace;
    QList<QAction*> m_needSelection;
    QList<QAction*> m_needStampOrSelection;
};

} // namespace chromalife
