#include "app/canvas/tools/PaintTool.h"

namespace chromalife {

class EraserTool : public StrokeTool {
    Q_DECLARE_TR_FUNCTIONS(EraserTool)

public:
    using StrokeTool::StrokeTool;

    static ToolInfo info() {
        return {.id = "eraser",
                .text = tr("&Eraser"),
                .icon = "eraser",
                .keys = {Qt::Key_E},
                .hint = tr("Drag to erase."),
                .traits = ToolTrait::UsesBrush | ToolTrait::UsesSymmetry};
    }

protected:
    QString name() const override { return tr("Erase"); }
    PaintEffect leftButtonEffect() const override { return PaintEffect::Erase; }
};

template ToolInfo describe<EraserTool>();

} // namespace chromalife
