#include "app/canvas/tools/Tool.h"

namespace chromalife {

class SymmetryCenterTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SymmetryCenterTool)

public:
    using Tool::Tool;

    static ToolInfo info() {
        return {.id = "symmetryCenter",
                .group = ToolGroup::Navigate,
                .text = tr("Center of Sy&mmetry"),
                .icon = "symmetry",
                .keys = {Qt::Key_C},
                .hint = tr("Click the middle, an edge or a corner of a cell to put the center of symmetry there."),
                .traits = ToolTrait::UsesSymmetry | ToolTrait::LetsRunGoOn};
    }

    ~SymmetryCenterTool() override { viewpoint().setPivot(m_settled); }

    void moveTo(const ToolInput& input) override {
        // A quarter of a cell further on, the first half of each cell is what is nearest to its leading edge.
        const Position column = viewpoint().camera().columnAt(input.pixel.x).moved(0.25);
        const Position row = viewpoint().camera().rowAt(input.pixel.y).moved(0.25);
        viewpoint().setPivot({{column.cell, row.cell}, column.fraction < 0.5, row.fraction < 0.5});
    }

    void finish() override {
        m_settled = viewpoint().pivot();
        if (options().symmetry == Symmetry::None) {
            editor().set(&EditorOptions::symmetry, Symmetry::LeftRight);
        }
        editor().returnToPreviousTool();
    }

private:
    Pivot m_settled = viewpoint().pivot(); ///< Where the center stays when the gesture ends, however it does.
};

template ToolInfo describe<SymmetryCenterTool>();

} // namespace chromalife
