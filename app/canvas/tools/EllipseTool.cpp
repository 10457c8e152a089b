#include "app/canvas/tools/PaintTool.h"
#include "core/edit/Shapes.h"

namespace chromalife {

class EllipseTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(EllipseTool)

public:
    using ShapeTool::ShapeTool;

    static ToolInfo info() {
        return {.id = "ellipse",
                .text = tr("Ell&ipse"),
                .icon = "ellipse",
                .keys = {Qt::Key_O},
                .hint = tr("Left draws an ellipse, right erases one. Shift makes it a circle."),
                .traits =
                    ToolTrait::UsesBrush | ToolTrait::UsesSymmetry | ToolTrait::UsesFilling | ToolTrait::ScrollsAtEdge};
    }

protected:
    QString name() const override { return tr("Ellipse"); }
    std::optional<Board> shape(Point from, Point to) const override {
        return ellipseShape(Rect::spanning(from, to), thickness());
    }
};

template ToolInfo describe<EllipseTool>();

} // namespace chromalife
