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
                .hint = tr("Click a live cell to paint in its color.")};
    }

    void moveTo(const ToolInput& input) override { m_cell = input.cell; }

    void finish() override {
        if (const Color color = document().world().board.at(m_cell); color.isAlive()) {
            editor().chooseColor(color);
        } else {
            tell(tr("That cell is dead, so it has no color to pick."));
        }
    }

private:
    Point m_cell;
};

template ToolInfo describe<EyedropperTool>();

} // namespace chromalife
