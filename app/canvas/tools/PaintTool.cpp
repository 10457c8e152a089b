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

void PaintTool::paintMore(const ShapeMaker& shape, const HueRamp& ramp) {
    const auto paint = [&, chosen = options(), rule = document().world().rule, state = editor().brush().state,
                        pivot = viewpoint().pivot(), isColored = usesColors()]() -> tl::expected<Board, QString> {
        std::optional<Board> cells = shape();
        if (!cells) {
            return tl::unexpected{tr("That covers too many cells to paint at once. Zoom in, or make it smaller.")};
        }
        cells = m_grid.edges == Edges::Dead ? within(*cells, m_grid.area()) : *cells;
        cells = isColored ? chosen.colored(*cells, ramp, m_seed) : cells;
        if (!cells) {
            return tl::unexpected{
                tr("That covers too many cells to paint in many colors. Choose one color, or make it smaller.")};
        }
        const Board all = wrapped(symmetric(wrapped(*cells, m_grid), chosen.symmetry, pivot), m_grid);
        return painted(m_draft, rule, all, state, effect());
    };
    const auto result = document().computed(name(), paint);
    if (!result) {
        return;
    }
    if (*result) {
        m_draft = **result;
    } else {
        tell(result->error());
    }
    document().showDraft(m_draft);
}

void PaintTool::paintAnew(const ShapeMaker& shape, const HueRamp& ramp) {
    m_draft = document().world().board;
    paintMore(shape, ramp);
}

bool PaintTool::usesColors() const {
    const TabBrush& brush = editor().brush();
    return effect() != PaintEffect::Erase && !brush.isWhite && document().world().rule.hasOwnColor(brush.state);
}

void StrokeTool::moveTo(const ToolInput& input) {
    if (m_last == input.cell) {
        return;
    }
    const Point from = std::exchange(m_last, input.cell).value_or(input.cell);
    const Coordinate steps = stepsBetween(from, input.cell);
    if (steps > strokeLimit - m_length) {
        paintMore([] { return std::nullopt; }, {});
        return;
    }
    m_length += steps;
    // The hue goes by the distance on screen when zoomed out, or a rainbow would be too fine to see.
    const double huesPerCell = std::min(30.0, 4 * viewpoint().zoom());
    const int nextHue = m_hue + static_cast<int>(std::ceil(huesPerCell * static_cast<double>(steps)));
    paintMore([&, size = options().brushSize] { return lineShape(from, input.cell, size); },
              {from, input.cell, m_hue, nextHue});
    m_hue = nextHue % hueCount;
}

void ShapeTool::moveTo(const ToolInput& input) {
    const Point start = press().cell;
    const Point end = input.modifiers.testFlag(Qt::ShiftModifier) ? constrained(start, input.cell) : input.cell;
    if (std::exchange(m_end, end) != end) {
        paintAnew([&] { return shape(start, end); }, {start, end});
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
