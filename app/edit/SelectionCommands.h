#pragma once

#include <QObject>

#include "core/edit/Canvas.h"

class QAction;

namespace chromalife {

class ActionRegistry;
class Workspace;

/// The Select menu. Its flips, turns, scaling and phases apply to a held stamp, or else to the selection.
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

    /// The finite grid, or else the box of the cells and labels.
    Rect everything() const;
    void select(const QString& name, const Board& mask);
    void invertSelection();
    void shrinkSelection();
    void turn(const QString& name, Orientation orientation);
    void scale();
    void reshape(const QString& name, const Reshaping& reshaping);
    /// Asks first if cells would fall off the board. `change` gives nothing beyond the edit limit.
    void applyIfItFits(const QString& name, const std::function<std::optional<Canvas>(const Canvas&)>& change);
    void changePhase(Phase phase);
    /// By one phase, unless something is in the way.
    void rewindSelection(const Board& cells);
    void cyclePasteMode();
    void invertCells();
    void crop();
    void tell(const QString& text) const;

    Workspace& m_workspace;
    QWidget& m_window;
    QList<QAction*> m_needSelection;
    QList<QAction*> m_needStampOrSelection;
};

} // namespace chromalife
