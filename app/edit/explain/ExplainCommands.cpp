#include "app/edit/explain/ExplainCommands.h"

#include "app/canvas/BoardView.h"
#include "app/edit/explain/ExplainOverlay.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/workspace/Workspace.h"

namespace chromalife {

ExplainCommands::ExplainCommands(Workspace& workspace, ActionRegistry& actions) {
    const auto explainMarks = [&workspace](bool isOn) {
        const bool hasRoom = workspace.current().view().viewpoint().zoom() >= ExplainOverlay::leastZoom;
        if (isOn) {
            Q_EMIT workspace.document().notice(
                hasRoom ? tr("+ marks a cell that is about to be born, and × one that is about to die.")
                        : tr("Zoom in to see the births and deaths."));
        }
    };
    const QAction* changes = actions.addToggle(
        {"view.changes", Menu::View, tr("Births and &Deaths"), {Qt::SHIFT | Qt::Key_E}}, false, explainMarks);
    workspace.followCurrent(this, [changes, &workspace](Tab& tab, QObject* scope) {
        auto* overlay = new ExplainOverlay(tab, workspace.editor(), scope);
        overlay->setShowsChanges(changes->isChecked());
        connect(changes, &QAction::toggled, overlay, &ExplainOverlay::setShowsChanges);
    });
}

} // namespace chromalife
