#include "app/canvas/tools/PaintTool.h"

namespace chromalife {

class RecolorTool : public StrokeTool {
    Q_DECLARE_TR_FUNCTIONS(RecolorTool)

public:
    using StrokeTool::StrokeTool;

    static ToolInfo info() {
        return {.id = "recolor",
                .text = tr("Re&color Brush"),
                .icon = "recolor",
                .keys = {Qt::Key_R},
                .hint = tr("Left recolors live cells only, right erases. Alt+click picks a color."),
                .traits = ToolTrait::UsesBrush | ToolTrait::UsesSymmetry};
    }

protected:
    QString name() const override { return tr("Recolor"); }
    PaintEffect leftButtonEffect() const override { return PaintEffect::Recolor; }
};

template ToolInfo describe<RecolorTool>();

} // namespace chromalife
