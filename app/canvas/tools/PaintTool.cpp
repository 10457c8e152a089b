#include "app/canvas/tools/PaintTool.h"

#include "core/board/Combine.h"
#include "core/edit/Coloring.h"
#include "core/edit/Shapes.h"

namespace chromalife {

void PaintTool::finish() {
    if (effect() != Effect::Erase && options().colorMode == ColorMode::OneColor) {
        editor().noteColorUsed();
    }
    document().edit(effect() == Effect::Erase ? tr("Erase") : name(), m_draft);
}

void PaintTool::paintMore(const std::optional<Board>& shape, const Sweep& sweep) {
    if (!shape) {
        tell(tr("That covers too many cells to paint at once. Zoom in, or make it smaller."));
    } else if (const auto cells = colored(within(*shape, document().world().grid.area()), sweep)) {
        const Board all = symmetric(*cells, options().symmetry, viewpoint().pivot());
        switch (effect()) {
        case Effect::Paint: m_draft = overlaid(m_draft, all); break;
        case Effect::Erase: m_draft = without(m_draft, all); break;
        case Effect::Recolor: m_draft = overlaid(m_draft, within(all, m_draft)); break;
        }
    } else {
        tell(tr("That covers too many cells to paint in many colors. Choose one color, or make it smaller."));
    }
    document().showDraft(m_draft);
}

void PaintTool::paintAnew(const std::optional<Board>& shape, const Sweep& sweep) {
    m_draft = document().world().board;
    paintMore(shape, sweep);
}

std::optional<Board> PaintTool::colored(const Board& shape, const Sweep& sweep) const {
    if (effect() == Effect::Erase) {
        return shape;
    }
    switch (options().colorMode) {
    case ColorMode::OneColor: break;
    case ColorMode::RandomPerCell: return inRandomColors(shape, m_seed);
    case ColorMode::Rainbow: return inRainbow(shape, sweep.from, sweep.to, sweep.fromHue, sweep.toHue);
    }
    return inOneColor(shape, options().color);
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
