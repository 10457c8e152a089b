#include "app/analysis/solver/ConstraintPainting.h"

#include "app/canvas/tools/Tool.h"
#include "core/edit/Shapes.h"

#include <QIcon>
#include <QPainter>

namespace chromalife {
namespace {

class ConstraintTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ConstraintTool)

public:
    using Paint = std::function<void(const Board&, bool)>;

    ConstraintTool(const ToolContext& context, const ToolInput& press, Paint paint)
        : Tool(context, press), m_paint(std::move(paint)) {}

    static QString hint() { return tr("Left paints what the search must keep to, right takes it off. Esc leaves."); }

    void moveTo(const ToolInput& input) override {
        if (m_last != input.cell) {
            const Point from = std::exchange(m_last, input.cell).value_or(input.cell);
            m_paint(lineShape(from, input.cell, options().brushSize).value_or(Board{}),
                    input.button == Qt::RightButton);
        }
    }

private:
    Paint m_paint;
    std::optional<Point> m_last;
};

QColor signColor(solver::Constraint constraint) {
    if (constraint == solver::Constraint::Free) {
        return {56, 132, 230};
    }
    return constraint == solver::Constraint::Alive ? QColor{24, 158, 84} : QColor{214, 62, 52};
}

} // namespace

ToolInfo constraintTool(std::function<void(const Board& places, bool isErasing)> paint) {
    return {.id = "constraint",
            .group = ToolGroup::Hidden,
            .hint = ConstraintTool::hint(),
            .traits = ToolTrait::UsesBrush,
            .begin = [paint = std::move(paint)](const ToolContext& context, const ToolInput& press) {
                return std::make_unique<ConstraintTool>(context, press, paint);
            }};
}

void paintConstraintSign(QPainter& painter, const QRectF& cell, solver::Constraint constraint) {
    constexpr double smallestWithShape = 7;
    if (cell.width() < smallestWithShape) {
        painter.fillRect(cell, signColor(constraint));
        return;
    }
    const QPointF middle = cell.center();
    const double radius = cell.width() * 0.38;
    const double arm = radius * 0.45;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(signColor(constraint));
    painter.drawEllipse(middle, radius, radius);
    painter.setPen(QPen{Qt::white, std::max(1.0, radius / 4), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.setBrush(Qt::NoBrush);
    if (constraint == solver::Constraint::Alive) {
        painter.drawPolyline(QPolygonF{middle + QPointF{-arm, 0}, middle + QPointF{-arm / 4, arm * 0.8},
                                       middle + QPointF{arm, -arm * 0.7}});
    } else if (constraint == solver::Constraint::Dead) {
        painter.drawLine(middle - QPointF{arm, arm}, middle + QPointF{arm, arm});
        painter.drawLine(middle - QPointF{arm, -arm}, middle + QPointF{arm, -arm});
    } else {
        painter.drawEllipse(middle, arm, arm);
    }
}

QIcon constraintIcon(solver::Constraint constraint) {
    QPixmap picture{64, 64};
    picture.fill(Qt::transparent);
    QPainter painter{&picture};
    paintConstraintSign(painter, QRectF{picture.rect()}.adjusted(-6, -6, 6, 6), constraint);
    painter.end();
    return picture;
}

} // namespace chromalife
