#include "app/canvas/tools/SelectTool.h"

namespace chromalife {

class SelectRectangleTool : public SelectTool {
    Q_DECLARE_TR_FUNCTIONS(SelectRectangleTool)

public:
    using SelectTool::SelectTool;

    static ToolInfo info() {
        return {.id = "selectRectangle",
                .group = ToolGroup::Select,
                .text = tr("Rect&angular Selection"),
                .icon = "select-rectangle",
                .keys = {Qt::Key_M, Qt::Key_F4},
                .hint = tr(
                    "Drag to select. Shift adds, Ctrl subtracts. Drag a selection to move it, with Ctrl to copy it."),
                .traits = ToolTrait::ScrollsAtEdge};
    }

    ToolPreview preview() const override {
        if (isMovingCells() || !hasMoved()) {
            return SelectTool::preview();
        }
        return {combined(Board::filled(m_box)), {}, m_box.intersected(document().world().grid.area())};
    }

protected:
    void extendTo(Point cell) override { m_box = Rect::spanning(press().cell, cell); }

    /// A plain click deselects, and one with a modifier adds or subtracts its cell.
    std::optional<Board> region() override { return hasMoved() || !isPlain() ? Board::filled(m_box) : Board{}; }

private:
    Rect m_box = Rect::spanning(press().cell, press().cell);
};

template ToolInfo describe<SelectRectangleTool>();

} // namespace chromalife
