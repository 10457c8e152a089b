#include "app/canvas/tools/Tool.h"

namespace chromalife {

class EyedropperTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EyedropperTool)

public:
    using Tool::Tool;

    static ToolInfo info() {
        return {.id = "eyedropper",
                .text = tr("E&yedropper"),
                .icon = "eyedropper",
                .keys = {Qt::Key_I, Qt::Key_F3},
                .hint = tr("Click a cell to paint in its color and state.")};
    }

    void moveTo(const ToolInput& input) override { m_cell = input.cell; }

    void finish() override {
        const World& world = document().world();
        if (const Cell cell = world.board.cellAt(m_cell); !cell.isEmpty()) {
            if (world.rule.hasOwnColor(cell.state())) {
                editor().chooseColor(cell.color());
            }
            editor().chooseState(cell.state());
        } else {
            tell(tr("That cell is dead, so it has no color to pick."));
        }
    }

private:
    Point m_cell;
};

template ToolInfo describe<EyedropperTool>();

} // namespace chromalife
