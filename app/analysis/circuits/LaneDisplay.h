#pragma once

#include "core/analysis/circuits/Lanes.h"

#include <QObject>
#include <QPointer>

namespace chromalife {

class ActionRegistry;
class CircuitOverlay;
class Workspace;

/// While it is on, shows the path and the numbers of the spaceship under the pointer, or else of the selected ones.
class LaneDisplay : public QObject {
    Q_OBJECT

public:
    LaneDisplay(Workspace& workspace, ActionRegistry& actions);

private:
    void readSelection();
    void refresh();

    Workspace& m_workspace;
    QPointer<CircuitOverlay> m_overlay;
    bool m_isOn = false;
    std::vector<Flight> m_selected;
};

} // namespace chromalife
