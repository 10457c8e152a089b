#include "app/analysis/circuits/LaneDisplay.h"

#include "app/analysis/circuits/CircuitOverlay.h"
#include "app/analysis/circuits/CircuitText.h"
#include "app/canvas/BoardView.h"
#include "app/canvas/Editing.h"
#include "app/canvas/EditorState.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"
#include "core/base/Interruption.h"

namespace chromalife {

LaneDisplay::LaneDisplay(Workspace& workspace, ActionRegistry& actions) : m_workspace(workspace) {
    QAction* toggle = actions.addToggle(
        {"workbench.lanes", Menu::Workbench, tr("Show &Lanes"), {Qt::SHIFT | Qt::Key_L}}, false, [this](bool isOn) {
            m_isOn = isOn;
            readSelection();
        });
    toggle->setStatusTip(tr("The path, timing and parity (color) of a glider or other spaceship"));
    connect(&workspace.editor(), &EditorState::stampChanged, this, &LaneDisplay::refresh);
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) {
        m_overlay = new CircuitOverlay(tab.view(), m_workspace.editor(), scope);
        connect(&tab.view(), &BoardView::hovered, scope, [this] { refresh(); });
        connect(&tab.document(), &Document::selectionChanged, scope, [this] { readSelection(); });
        connect(&tab.document().model(), &BoardModel::changed, scope, [this] { readSelection(); });
        readSelection();
    });
}

void LaneDisplay::readSelection() {
    // This runs for every generation shown, so larger ships are left to Measure the Circuit.
    constexpr Population mostCells = 100;
    const Document& document = m_workspace.document();
    constexpr std::size_t mostTiles = 400;
    Board cells;
    if (m_isOn && !document.selection().isEmpty()) {
        runIfShort(mostTiles, [&] { cells = canvasOf(document).selectedCells(); });
    }
    m_selected = flightsOf(document.world().withBoard(cells.population() <= mostCells ? cells : Board{}));
    refresh();
}

void LaneDisplay::refresh() {
    if (!m_overlay) {
        return;
    }
    CircuitMarks marks;
    if (m_isOn && !m_workspace.editor().hasStamp()) {
        const std::optional<Point> cell = m_workspace.current().view().hoveredCell();
        const std::optional<Flight> pointed = cell ? flightAt(m_workspace.document().world(), *cell) : std::nullopt;
        const bool isOther = pointed && std::ranges::find(m_selected, pointed->box, &Flight::box) == m_selected.end();
        const std::vector<Flight> flights = isOther ? std::vector{*pointed} : m_selected;
        for (const Flight& flight : flights) {
            marks.paths.push_back({flight});
        }
        marks.lines = flights.empty() ? QStringList{tr("Point at a spaceship to see its lane, or select two.")}
                                      : CircuitText::ofFlights(flights);
    }
    m_overlay->setMarks(std::move(marks));
}

} // namespace chromalife
