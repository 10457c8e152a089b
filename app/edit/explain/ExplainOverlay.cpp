#include "app/edit/explain/ExplainOverlay.h"

#include "app/canvas/BoardView.h"
#include "app/canvas/Editing.h"
#include "app/canvas/EditorState.h"
#include "app/ui/widgets/BoardImage.h"
#include "app/workspace/Workspace.h"
#include "core/rules/NextCell.h"

#include <QPainter>

#include <cmath>
#include <unordered_set>

namespace chromalife {
namespace {

constexpr int largestOutlinedRange = 50;

/// With a rim in the background's color, so that they show on a cell of any color.
void drawRimmedLines(QPainter& painter, const QList<QLineF>& lines, Color color, qreal width, const Style& style) {
    painter.setPen(QPen{toQColor(style.background()), width + std::min<qreal>(width, 2), Qt::SolidLine, Qt::SquareCap});
    painter.drawLines(lines);
    painter.setPen(QPen{toQColor(color), width, Qt::SolidLine, Qt::SquareCap});
    painter.drawLines(lines);
}

QList<QLineF> sidesOf(const QRectF& square) {
    return {{square.topLeft(), square.topRight()},
            {square.topRight(), square.bottomRight()},
            {square.bottomRight(), square.bottomLeft()},
            {square.bottomLeft(), square.topLeft()}};
}

} // namespace

ExplainOverlay::ExplainOverlay(Tab& tab, const EditorState& editor, QObject* owner) : m_tab(tab), m_editor(editor) {
    setParent(owner);
    setAcceptedMouseButtons(Qt::NoButton);
    // Below labels and the pointer's marks.
    setZValue(-1);
    tab.view().scene()->addItem(this);
}

void ExplainOverlay::setShowsChanges(bool showsChanges) {
    m_showsChanges = showsChanges;
    m_tab.view().viewport()->update();
}

QRectF ExplainOverlay::boundingRect() const {
    // Larger than any screen, so that it need not follow the view's size.
    return {0, 0, 30000, 30000};
}

void ExplainOverlay::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    BoardView& view = m_tab.view();
    if (view.viewpoint().zoom() < leastZoom) {
        return;
    }
    if (m_showsChanges && canPreviewStamp(m_editor.stamp())) {
        paintChanges(*painter);
    }
    const World& world = m_tab.document().world();
    const std::optional<Point> cell = view.hoveredCell();
    if (m_editor.options().explainsCells && cell && world.grid.area().contains(*cell) && !view.driver().isInGesture() &&
        !m_editor.hasStamp() && world.rule.range() <= largestOutlinedRange) {
        paintNeighbors(*painter, *cell);
    }
}

QRectF ExplainOverlay::squareOf(Point cell) const {
    const Viewpoint& viewpoint = m_tab.view().viewpoint();
    const auto corner = [&](Point place) {
        const PixelPoint pixel = viewpoint.camera().cornerOf(place);
        return viewpoint.positionOf({std::round(pixel.x), std::round(pixel.y)});
    };
    return {corner(cell), corner(cell + Point{1, 1})};
}

void ExplainOverlay::paintNeighbors(QPainter& painter, Point cell) const {
    const World& world = m_tab.document().world();
    const Style style{m_editor.options().look};
    const std::vector<Point> neighbors = neighborPlaces(world, cell);
    std::unordered_set<Point> region{neighbors.begin(), neighbors.end()};
    region.insert(cell);
    constexpr std::array<Point, 4> across{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    QList<QLineF> border;
    QList<QPointF> counted;
    for (const Point place : region) {
        const QRectF square = squareOf(place);
        for (int side = 0; side < 4; ++side) {
            if (!region.contains(place + across[side])) {
                border << sidesOf(square)[side];
            }
        }
        if (place != cell && world.rule.isAlive(world.board.cellAt(place).state())) {
            counted << square.center();
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    drawRimmedLines(painter, border, style.accent(), 2, style);
    drawRimmedLines(painter, sidesOf(squareOf(cell)), style.labelText(), 2, style);
    // The marks of births and deaths take the same spot, and a table does not count.
    if (!m_showsChanges && !world.rule.ruleTable()) {
        const qreal radius = std::min(m_tab.view().viewpoint().zoom() / 6, 7.0);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen{toQColor(style.background()), radius / 2});
        painter.setBrush(toQColor(style.labelText()));
        for (const QPointF center : counted) {
            painter.drawEllipse(center, radius, radius);
        }
    }
}

void ExplainOverlay::paintChanges(QPainter& painter) {
    const Viewpoint& viewpoint = m_tab.view().viewpoint();
    const World world = m_tab.document().world().withBoard(m_tab.view().boardWithStamp());
    if (const Rect area = viewpoint.camera().visible(); world != m_world || area != m_area) {
        m_world = world;
        m_area = area;
        m_changes = nextChanges(world, area);
    }
    const qreal arm = viewpoint.zoom() / 5;
    const auto crosses = [&](const Board& cells, QPointF direction) {
        const QPointF other{-direction.y(), direction.x()};
        QList<QLineF> lines;
        cells.forEachCell([&](Point cell, Color /*color*/) {
            const QPointF center = squareOf(cell).center();
            lines << QLineF{center - direction, center + direction} << QLineF{center - other, center + other};
        });
        return lines;
    };
    const Style style{m_editor.options().look};
    const qreal width = std::max(1.0, viewpoint.zoom() / 12);
    // Smoothing is slow for the many marks of small cells.
    painter.setRenderHint(QPainter::Antialiasing, viewpoint.zoom() >= 12);
    drawRimmedLines(painter, crosses(m_changes.births, {arm, 0}), style.ink(Color{90, 240, 130}), width, style);
    drawRimmedLines(painter, crosses(m_changes.deaths, {arm * 0.85, arm * 0.85}), style.labelText(), width, style);
}

} // namespace chromalife
