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
        const auto show = [this, &driver = tab.view().driver()] {
            setText(driver.hasKeyCursor() ? tr("Arrows move the cursor. D clicks, Shift+D right-clicks, V starts and "
                                               "ends a drag. Esc leaves.")
                                          : driver.tool().hint);
            setToolTip(text());
        };
        connect(&tab.view().driver(), &ToolDriver::changed, scope, show);
        connect(&workspace.editor(), &EditorState::toolChanged, scope, show);
        show();
    });
}

void ToolHint::paintEvent(QPaintEvent* /*event*/) {
    QPainter{this}.drawText(contentsRect(), Qt::AlignVCenter,
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

} // namespace chromalife
