#include "app/canvas/tools/PaintTool.h"

#include "core/board/Combine.h"
#include "core/edit/Shapes.h"

namespace chromalife {

void PaintTool::finish() {
    if (usesColors() && options().colorMode == ColorMode::OneColor) {
        editor().noteColorUsed();
    }
    document().edit(effect() == PaintEffect::Erase ? tr("Erase") : name(), m_draft);
}

void PaintTool::paintMore(const std::optional<Board>& shape, const HueRamp& ramp) {
    if (!shape) {
        tell(tr("That covers too many cells to paint at once. Zoom in, or make it smaller."));
    } else if (const auto cells = colored(m_grid.edges == Edges::Dead ? within(*shape, m_grid.area()) : *shape, ramp)) {
        const Board all = wrapped(symmetric(wrapped(*cells, m_grid), options().symmetry, viewpoint().pivot()), m_grid);
        m_draft = painted(m_draft, document().world().rule, all, editor().brush().state, effect());
    } else {
        tell(tr("That covers too many cells to paint in many colors. Choose one color, or make it smaller."));
    }
    document().showDraft(m_draft);
}

void PaintTool::paintAnew(const std::optional<Board>& shape, const HueRamp& ramp) {
    m_draft = document().world().board;
    paintMore(shape, ramp);
}

bool PaintTool::usesColors() const {
    const TabBrush& brush = editor().brush();
    return effect() != PaintEffect::Erase && !brush.isWhite && document().world().rule.hasOwnColor(brush.state);
}

std::optional<Board> PaintTool::colored(const Board& shape, const HueRamp& ramp) const {
    return usesColors() ? options().colored(shape, ramp, m_seed) : shape;
}

void StrokeTool::moveTo(const ToolInput& input) {
    if (m_last == input.cell) {
        return;
    }
    const Point from = std::exchange(m_last, input.cell).value_or(input.cell);
    const Coordinate steps = stepsBetween(from, input.cell);
    if (steps > strokeLimit - m_length) {
        paintMore(std::nullopt, {});
        return;
    }
    m_length += steps;
    // The hue goes by the distance on screen when zoomed out, or a rainbow would be too fine to see.
    const double huesPerCell = std::min(30.0, 4 * viewpoint().zoom());
    const int nextHue = m_hue + static_cast<int>(std::ceil(huesPerCell * static_cast<double>(steps)));
    paintMore(lineShape(from, input.cell, options().brushSize), {from, input.cell, m_hue, nextHue});
    m_hue = nextHue % hueCount;
}

void ShapeTool::moveTo(const ToolInput& input) {
    const Point start = press().cell;
    const Point end = input.modifiers.testFlag(Qt::ShiftModifier) ? constrained(start, input.cell) : input.cell;
    if (std::exchange(m_end, end) != end) {
        paintAnew(shape(start, end), {start, end});
    }
}

ToolPreview ShapeTool::preview() const {
    return {.measured = Rect::spanning(press().cell, m_end.value_or(press().cell))};
}

Point ShapeTool::constrained(Point from, Point to) const {
    return snappedToSquare(from, to);
}

std::optional<int> ShapeTool::thickness() const {
    return options().fillsShapes ? std::nullopt : std::optional{options().brushSize};
}

} // namespace chromalife
