#include "app/canvas/tools/PaintTool.h"
#include "core/edit/Shapes.h"

namespace chromalife {

class LineTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(LineTool)

public:
    using ShapeTool::ShapeTool;

    static ToolInfo info() {
        return {.id = "line",
                .text = tr("&Line"),
                .icon = "line",
                .keys = {Qt::Key_L},
                .hint = tr("Left draws a line, right erases one. Shift keeps it straight or diagonal."),
                .traits = ToolTrait::UsesBrush | ToolTrait::UsesSymmetry | ToolTrait::ScrollsAtEdge};
    }

protected:
    QString name() const override { return tr("Line"); }
    std::optional<Board> shape(Point from, Point to) const override { return lineShape(from, to, options().brushSize); }
    Point constrained(Point from, Point to) const override { return snappedToAngle(from, to); }
};

template ToolInfo describe<LineTool>();

} // namespace chromalife
