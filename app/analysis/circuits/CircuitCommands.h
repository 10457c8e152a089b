#pragma once

#include "app/analysis/circuits/LaneDisplay.h"
#include "app/analysis/circuits/PartSnapper.h"
#include "core/analysis/circuits/TimeShift.h"

#include <QObject>
#include <QPointer>

class QAction;

namespace chromalife {

class FindBar;

/// Everything for building circuits: the commands on a selection, lanes, and parts that snap.
class CircuitCommands : public QObject {
    Q_OBJECT

public:
    CircuitCommands(Workspace& workspace, ActionRegistry& actions);

    /// Closes the find bar, and takes the marks of a measurement off the board.
    void putAway();

private:
    void addSelectionCommands(ActionRegistry& actions);
    void addWorkbenchCommands(ActionRegistry& actions);
    /// The selected cells on the open plane. With none, it says so.
    std::optional<World> selectedWorld() const;

    void askToShift(int direction);
    void shift(Steps steps);
    void move();
    void tile();
    void measure();
    void find();
    void tell(const QString& text) const;

    Workspace& m_workspace;
    QWidget& m_window;
    std::unique_ptr<LaneDisplay> m_lanes;
    PartSnapper m_snapper;
    QPointer<CircuitOverlay> m_results; ///< Until the board changes.
    QPointer<FindBar> m_findBar;
    QList<QAction*> m_needSelection;
    int m_lastSteps = 100;
};

} // namespace chromalife
