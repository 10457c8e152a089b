#include "app/canvas/Editing.h"
#include "app/canvas/tools/Tool.h"

namespace chromalife {

class StampTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(StampTool)

public:
    using Tool::Tool;

    static ToolInfo info() {
        return {.id = "stamp",
                .group = ToolGroup::Hidden,
                .text = tr("Stamp"),
                .icon = "stamp",
                .hint = tr("Click to stamp. X and Y flip, < and > rotate, Ctrl+Space changes the phase. Right-click or "
                           "Esc ends.")};
    }

    void moveTo(const ToolInput& input) override { m_input = input; }

    void finish() override {
        if (press().button == Qt::RightButton) {
            editor().dropStamp();
        } else {
            applyStamp(document(), tr("Stamp"), editor().placedStamp(m_input.cell, m_input.modifiers),
                       options().pasteMode);
        }
    }

private:
    ToolInput m_input;
};

template ToolInfo describe<StampTool>();

} // namespace chromalife
