#include "app/canvas/tools/SelectTool.h"
#include "core/edit/Shapes.h"

namespace chromalife {

class SelectLassoTool : public SelectTool {
    Q_DECLARE_TR_FUNCTIONS(SelectLassoTool)

public:
    using SelectTool::SelectTool;

    static ToolInfo info() {
        return {.id = "selectLasso",
                .group = ToolGroup::Select,
                .text = tr("La&sso"),
                .icon = "select-lasso",
                .keys = {Qt::Key_Q},
                .hint = tr("Draw around cells to select them. Shift adds, Ctrl subtracts. Drag a selection to move it, "
                           "with Ctrl to copy it."),
                .traits = ToolTrait::ScrollsAtEdge};
    }

    ToolPreview preview() const override {
        return isMovingCells() ? SelectTool::preview() : ToolPreview{.path = m_path};
    }

protected:
    void extendTo(Point cell) override {
        if (cell != m_path.back()) {
            m_path.push_back(cell);
        }
    }

    std::optional<Board> region() override {
        if (!hasMoved() && isPlain()) {
            return Board{};
        }
        const auto inside = document().computed(SelectTool::tr("Select"), [this] { return polygonShape(m_path); });
        if (inside && !*inside) {
            tell(tr("That is too large for the lasso. A rectangular selection can have any size."));
        }
        return inside.value_or(std::nullopt);
    }

private:
    std::vector<Point> m_path{press().cell};
};

template ToolInfo describe<SelectLassoTool>();

} // namespace chromalife
