#include "app/file/TabContent.h"

#include "app/canvas/BoardView.h"
#include "app/workspace/Workspace.h"

namespace chromalife {

SavedProject savedProjectOf(Tab& tab) {
    return {tab.document().state(), tab.view().viewpoint().view()};
}

Tab& openTab(Workspace& workspace, const SavedProject& saved) {
    Tab& tab = workspace.open(saved.state);
    if (saved.view) {
        tab.view().viewpoint().restore(*saved.view);
    }
    return tab;
}

} // namespace chromalife
