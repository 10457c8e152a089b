#include "app/canvas/tools/SelectTool.h"

#include "app/canvas/Editing.h"
#include "core/board/Combine.h"
#include "core/edit/Shapes.h"

namespace chromalife {

SelectTool::SelectTool(const ToolContext& context, const ToolInput& input) : Tool(context, input) {
    if (input.button == Qt::LeftButton && !adds() && document().selection().mask.contains(input.cell)) {
        m_moved = canvasOf(document());
        m_grabbed = copies() ? m_moved.duplicated() : m_moved;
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
    if (!m_grabbed->selection.floating) {
        m_grabbed = m_grabbed->moved({});
    }
    m_moved = m_grabbed->moved(offset);
    document().showDraft(m_moved.board);
}

void SelectTool::finish() {
    if (m_grabbed && m_hasMoved) {
        if (m_offset != Point{}) {
            applyCanvas(document(), copies() ? tr("Move a Copy") : tr("Move"), m_moved);
        }
    } else if (const std::optional<Board> marked = region()) {
        const Board mask = combined(*marked);
        if (mask != document().selection().mask) {
            document().select(mask.isEmpty() ? tr("Deselect") : tr("Select"), {mask, std::nullopt});
        }
    }
}

ToolPreview SelectTool::preview() const {
    return m_grabbed ? ToolPreview{m_moved.selection.mask, {}, m_moved.region().bounds(), m_moved.labels}
                     : ToolPreview{};
}

Board SelectTool::combined(const Board& marked) const {
    const Board& before = document().selection().mask;
    if (subtracts()) {
        return without(before, marked);
    }
    return overlaid(adds() ? before : Board{}, within(marked, document().world().grid.area()));
}

} // namespace chromalife
