#include "app/canvas/tools/Tool.h"

namespace chromalife {

class PanTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PanTool)

public:
    using Tool::Tool;

    static ToolInfo info() {
        return {.id = "pan",
                .group = ToolGroup::Navigate,
                .text = tr("Pa&n"),
                .icon = "pan",
                .keys = {Qt::Key_H, Qt::Key_F5},
                .hint = tr("Drag to move the view; the middle button does that with any tool. The wheel zooms."),
                .traits = ToolTrait::LetsRunGoOn,
                .cursor = Qt::OpenHandCursor};
    }

    void moveTo(const ToolInput& input) override {
        const ToolInput last = std::exchange(m_last, input);
        if (input.isByKey) {
            // The view goes along with the cursor, which keeps its place in the window.
            viewpoint().panByCells(input.cell - last.cell);
        } else {
            viewpoint().pan({input.pixel.x - last.pixel.x, input.pixel.y - last.pixel.y});
        }
    }

private:
    ToolInput m_last = press();
};

template ToolInfo describe<PanTool>();

} // namespace chromalife
