#include "app/canvas/tools/SelectTool.h"
#include "core/board/Combine.h"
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

    /// The object's box, which is easier to grab than its cells, unless other cells lie in that.
    std::optional<Board> region() const override {
        const Board& board = document().world().board;
        const auto slack = static_cast<Coordinate>(std::clamp(4 / viewpoint().zoom(), 1.0, 128.0));
        const std::optional<Point> cell = liveCellNear(board, press().cell, slack);
        const std::optional<Board> object = cell ? objectAt(board, *cell) : Board{};
        if (!object) {
            tell(tr("This object is too large to trace. A rectangular selection can have any size."));
            return std::nullopt;
        }
        const bool isAlone = within(board, object->bounds()).population() == object->population();
        return isAlone ? Board::filled(object->bounds()) : inOneColor(*object);
    }
};

template ToolInfo describe<SelectObjectTool>();

} // namespace chromalife
