#include "app/canvas/tools/SelectTool.h"

#include "app/canvas/Editing.h"
#include "core/board/Combine.h"
#include "core/edit/Shapes.h"

namespace chromalife {

SelectTool::SelectTool(const ToolContext& context, const ToolInput& input) : Tool(context, input) {
    if (input.button == Qt::LeftButton && !adds() && document().selection().mask.contains(input.cell)) {
        m_moved = canvasOf(document());
        m_grabbed = m_moved;
    }
}

void SelectTool::grab(const Board& mask) {
    m_moved = canvasOf(document());
    m_moved.selection = {mask, std::nullopt};
    m_grabbed = m_moved;
}

void SelectTool::moveTo(const ToolInput& input) {
    m_hasMoved = m_hasMoved || input.cell != press().cell;
    if (!m_grabbed) {
        extendTo(input.cell);
        return;
    }
    const Point end =
        input.modifiers.testFlag(Qt::ShiftModifier) ? snappedToAngle(press().cell, input.cell) : input.cell;
    const Point offset = end - press().cell;
    if (std::exchange(m_offset, offset) == offset) {
        return;
    }
    const auto result = document().computed(moveName(), [&] {
        Canvas lifted = copies() && !m_isLifted ? m_grabbed->duplicated() : *m_grabbed;
        lifted = lifted.selection.floating ? lifted : lifted.moved({});
        return std::pair{lifted, lifted.moved(offset)};
    });
    if (result) {
        std::tie(*m_grabbed, m_moved) = *result;
        m_isLifted = true;
        document().showDraft(m_moved.board);
    }
}

void SelectTool::finish() {
    if (m_grabbed && m_hasMoved) {
        if (m_offset != Point{}) {
            applyCanvas(document(), moveName(), m_moved);
        }
    } else if (const std::optional<Board> marked = region()) {
        const Canvas before = canvasOf(document());
        const std::optional<Board> mask = document().computed(tr("Select"), [&] { return combined(before, *marked); });
        if (mask && *mask != before.selection.mask) {
            document().select(mask->isEmpty() ? tr("Deselect") : tr("Select"), {*mask, std::nullopt});
        }
    }
}

ToolPreview SelectTool::preview() const {
    return m_grabbed ? ToolPreview{m_moved.selection.mask, {}, m_moved.region().bounds(), m_moved.labels}
                     : ToolPreview{};
}

Board SelectTool::combined(const Board& marked) const {
    return combined({{}, document().selection(), {}, document().world().grid}, marked);
}

Board SelectTool::combined(const Canvas& before, const Board& marked) const {
    if (subtracts()) {
        return without(before.selection.mask, marked);
    }
    return overlaid(adds() ? before.selection.mask : Board{}, within(marked, before.grid.area()));
}

} // namespace chromalife
