#include "app/canvas/tools/Tool.h"
#include "core/edit/Stamp.h"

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

    void moveTo(const ToolInput& input) override { m_cell = input.cell; }

    void finish() override {
        if (press().button == Qt::RightButton) {
            editor().dropStamp();
        } else {
            const World& world = document().world();
            const Stamp& stamp = editor().heldStamp();
            const PasteMode mode = options().pasteMode;
            document().revise(tr("Stamp"), {world.withBoard(stamped(world, stamp.cells, m_cell, mode)),
                                            document().selection().landed(),
                                            stampedLabels(document().labels(), world.grid, stamp, m_cell, mode)});
        }
    }

private:
    Point m_cell;
};

template ToolInfo describe<StampTool>();

} // namespace chromalife
