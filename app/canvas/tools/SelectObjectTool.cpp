#include "app/canvas/tools/SelectTool.h"
#include "core/edit/Objects.h"

namespace chromalife {

class SelectObjectTool : public SelectTool {
    Q_DECLARE_TR_FUNCTIONS(SelectObjectTool)

public:
    using SelectTool::SelectTool;

    static ToolInfo info() {
        return {.id = "selectObject",
                .group = ToolGroup::Select,
                .text = tr("&Object Selection"),
                .icon = "select-object",
                .keys = {Qt::Key_W},
                .hint = tr(
                    "Click an object to select it, or drag to move it. Shift adds, Ctrl subtracts, Ctrl+drag copies."),
                .traits = ToolTrait::ScrollsAtEdge};
    }

protected:
    void extendTo(Point /*cell*/) override {
        if (!hasMoved() && isPlain()) {
            if (const std::optional<Board> object = region(); object && !object->isEmpty()) {
                grab(*object);
            }
        }
    }

    std::optional<Board> region() override {
        if (std::exchange(m_hasTraced, true)) {
            return m_object;
        }
        const auto slack = static_cast<Coordinate>(std::clamp(4 / viewpoint().zoom(), 1.0, 128.0));
        const auto traced = document().computed(SelectTool::tr("Select"), [&, world = document().world()] {
            return objectRegionNear(world.board, world.rule, press().cell, slack);
        });
        m_object = traced.value_or(std::nullopt);
        if (traced && !m_object) {
            tell(tr("This object is too large to trace. A rectangular selection can have any size."));
        }
        return m_object;
    }

private:
    bool m_hasTraced = false;
    std::optional<Board> m_object;
};

template ToolInfo describe<SelectObjectTool>();

} // namespace chromalife
