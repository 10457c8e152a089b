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
    PaintEffect leftButtonEffect() const override { return m_turnsOff ? PaintEffect::Erase : PaintEffect::Paint; }

private:
    bool m_turnsOff =
        editor().pencilToggles() && document().world().board.cellAt(press().cell) == Cell{editor().brush().state};
};

template ToolInfo describe<PencilTool>();

} // namespace chromalife
