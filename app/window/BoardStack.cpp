#include "app/window/BoardStack.h"

#include "app/canvas/BoardView.h"
#include "app/workspace/Workspace.h"

namespace chromalife {

BoardStack::BoardStack(Workspace& workspace) {
    workspace.followCurrent(this, [this](Tab& tab, QObject* /*scope*/) {
        if (indexOf(&tab.view()) < 0) {
            addWidget(&tab.view());
        }
        setCurrentWidget(&tab.view());
        tab.view().setFocus();
    });
}

BoardStack::~BoardStack() {
    // The views belong to their tabs.
    while (QWidget* view = widget(0)) {
        view->setParent(nullptr);
    }
}

} // namespace chromalife
