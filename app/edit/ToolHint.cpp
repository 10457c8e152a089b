#include "app/edit/ToolHint.h"

#include "app/canvas/BoardView.h"
#include "app/workspace/Workspace.h"

namespace chromalife {

ToolHint::ToolHint(Workspace& workspace) {
    setContentsMargins(4, 0, 4, 0);
    workspace.followCurrent(this, [this, &workspace](Tab& tab, QObject* scope) {
        const auto show = [this, &driver = tab.view().driver(), &editor = workspace.editor()] {
            if (driver.hasKeyCursor()) {
                setWordings({tr("Arrows move the cursor. D clicks, Shift+D right-clicks, V starts and "
                                "ends a drag. Esc leaves.")});
            } else if (driver.tool().id == "pencil" && editor.pencilToggles()) {
                setWordings({tr("Left turns cells on or off, right erases.")});
            } else {
                setWordings({driver.tool().hint});
            }
        };
        connect(&tab.view().driver(), &ToolDriver::changed, scope, show);
        connect(&workspace.editor(), &EditorState::changed, scope, show);
        show();
    });
}

} // namespace chromalife
