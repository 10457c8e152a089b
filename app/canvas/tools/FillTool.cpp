#include "app/canvas/tools/PaintTool.h"
#include "core/edit/FloodFill.h"

namespace chromalife {

class FillTool : public PaintTool {
    Q_DECLARE_TR_FUNCTIONS(FillTool)

public:
    using PaintTool::PaintTool;

    static ToolInfo info() {
        return {.id = "fill",
                .text = tr("&Fill"),
                .icon = "fill",
                .keys = {Qt::Key_G},
                .hint = tr("Left fills an enclosed region or recolors touching cells, right erases touching cells."),
                .traits = ToolTrait::UsesSymmetry};
    }

    void moveTo(const ToolInput& /*input*/) override {
        const World world = document().world();
        const bool hasNothingToErase = press().button == Qt::RightButton && !world.board.contains(press().cell);
        if (std::exchange(m_hasFilled, true) || hasNothingToErase) {
            return;
        }
        const auto found =
            document().computed(name(), [&] { return floodRegion(world.board, world.grid, press().cell); });
        if (!found) {
            return;
        }
        if (const auto& region = *found; region) {
            paintAnew([&] { return *region; }, {region->bounds().topLeft(), region->bounds().bottomRight()});
        } else if (region.error() == FloodRefusal::NotEnclosed) {
            tell(tr("This region is not enclosed, so the fill would never end. Draw a closed outline first."));
        } else {
            tell(tr("This region is too large to fill."));
        }
    }

protected:
    QString name() const override { return tr("Fill"); }

private:
    bool m_hasFilled = false;
};

template ToolInfo describe<FillTool>();

} // namespace chromalife
