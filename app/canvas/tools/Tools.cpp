#include "app/canvas/tools/Tools.h"

#include <stdexcept>

namespace chromalife {

// A new tool needs its own file and a line here.
constexpr std::array describers{
    &describe<class PencilTool>,         &describe<class EraserTool>,       &describe<class LineTool>,
    &describe<class RectangleTool>,      &describe<class EllipseTool>,      &describe<class FillTool>,
    &describe<class RecolorTool>,        &describe<class EyedropperTool>,   &describe<class SelectRectangleTool>,
    &describe<class SelectLassoTool>,    &describe<class SelectObjectTool>, &describe<class LabelTool>,
    &describe<class SymmetryCenterTool>, &describe<class PanTool>,          &describe<class StampTool>,
};

std::span<const ToolInfo> tools() {
    static const auto all = [] {
        std::array<ToolInfo, describers.size()> infos;
        std::ranges::transform(describers, infos.begin(), [](auto describer) { return describer(); });
        return infos;
    }();
    return all;
}

const ToolInfo& toolCalled(const QString& id) {
    const auto found = std::ranges::find(tools(), id, &ToolInfo::id);
    if (found == tools().end()) {
        throw std::out_of_range{"no tool is called " + id.toStdString()};
    }
    return *found;
}

} // namespace chromalife
