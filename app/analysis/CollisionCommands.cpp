#include "app/analysis/CollisionCommands.h"

#include "app/analysis/CollisionExplorer.h"
#include "app/ui/actions/ActionRegistry.h"

namespace chromalife {

CollisionCommands::CollisionCommands(Workspace& workspace, ActionRegistry& actions) {
    actions.startGroup();
    actions.add({"workbench.collisions", Menu::Workbench, tr("Collision &Explorer…"), {}, "collide"},
                [this, &workspace, window = &actions.window()] {
                    if (!m_explorer) {
                        m_explorer = new CollisionExplorer(workspace, window);
                    }
                    m_explorer->present();
                });
}

} // namespace chromalife
