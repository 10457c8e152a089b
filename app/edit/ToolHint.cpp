#include "app/edit/ToolHint.h"

#include "app/canvas/BoardView.h"
#include "app/workspace/Workspace.h"

#include <QPainter>

namespace chromalife {

ToolHint::ToolHint(Workspace& workspace) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setContentsMargins(4, 0, 4, 0);
    workspace.followCurrent(this, [this, &workspace](Tab& tab, QObject* scope) {
        const auto show = [this, &driver = tab.view().driver(), &editor = workspace.editor()] {
            if (driver.hasKeyCursor()) {
                setText(tr("Arrows move the cursor. D clicks, Shift+D right-clicks, V starts and "
                           "ends a drag. Esc leaves."));
            } else if (driver.tool().id == "pencil" && editor.pencilToggles()) {
                setText(tr("Left turns cells on or off, right erases."));
            } else {
                setText(driver.tool().hint);
            }
            setToolTip(text());
        };
        connect(&tab.view().driver(), &ToolDriver::changed, scope, show);
        connect(&workspace.editor(), &EditorState::changed, scope, show);
        show();
    });
}

void ToolHint::paintEvent(QPaintEvent* /*event*/) {
    QPainter{this}.drawText(contentsRect(), Qt::AlignVCenter,
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

} // namespace chromalife
