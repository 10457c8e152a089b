#include "app/canvas/tools/PaintTool.h"

namespace chromalife {

class PencilTool : public StrokeTool {
    Q_DECLARE_TR_FUNCTIONS(PencilTool)

public:
    using StrokeTool::StrokeTool;

    static ToolInfo info() {
        return {.id = "pencil",
                .text = tr("&Pencil"),
                .icon = "pencil",
                .keys = {Qt::Key_B, Qt::Key_F2},
                .hint = tr("Left paints, right erases. Alt+click picks a color."),
                .traits = ToolTrait::UsesBrush | ToolTrait::UsesSymmetry};
    }

protected:
    QString name() const override { return tr("Paint"); }
};

template ToolInfo describe<PencilTool>();

} // namespace chromalife
