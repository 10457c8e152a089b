#include "app/canvas/tools/PaintTool.h"
#include "core/edit/Shapes.h"

namespace chromalife {

class RectangleTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(RectangleTool)

public:
    using ShapeTool::ShapeTool;

    static ToolInfo info() {
        return {.id = "rectangle",
                .text = tr("&Rectangle"),
                .icon = "rectangle",
                .keys = {Qt::Key_U},
                .hint = tr("Left draws a rectangle, right erases one. Shift makes it a square."),
                .traits =
                    ToolTrait::UsesBrush | ToolTrait::UsesSymmetry | ToolTrait::UsesFilling | ToolTrait::ScrollsAtEdge};
    }

protected:
    QString name() const override { return tr("Rectangle"); }
    std::optional<Board> shape(Point from, Point to) const override {
        return rectangleShape(Rect::spanning(from, to), thickness());
    }
};

template ToolInfo describe<RectangleTool>();

} // namespace chromalife
