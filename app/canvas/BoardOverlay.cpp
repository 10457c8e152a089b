#include "app/canvas/BoardOverlay.h"

#include "app/ui/widgets/BoardImage.h"

#include <QPainter>

namespace chromalife {
namespace {

constexpr int flashMilliseconds = 700;
constexpr std::size_t mostFlashes = 24;

void setLine(QPainter& painter, qreal width, Qt::PenStyle style) {
    painter.setPen(QPen{painter.pen().color(), width, style, Qt::FlatCap, Qt::MiterJoin});
}

} // namespace

BoardOverlay::BoardOverlay(const ToolContext& context, const ToolDriver& driver)
    : m_context(context), m_driver(driver) {
    setAcceptedMouseButtons(Qt::NoButton);
    m_flashTimer.setInterval(33);
    m_flashTimer.callOnTimeout([this] {
        std::erase_if(m_flashes, [](const Flash& flash) { return flash.age.hasExpired(flashMilliseconds); });
        if (m_flashes.empty()) {
            m_flashTimer.stop();
        }
        update();
    });
}

void BoardOverlay::flash(Point cell, Color color) {
    if (m_flashes.size() == mostFlashes) {
        m_flashes.pop_front();
    }
    m_flashes.push_back({cell, color, {}});
    m_flashes.back().age.start();
    if (!m_flashTimer.isActive()) {
        m_flashTimer.start();
    }
}

QRectF BoardOverlay::boundingRect() const {
    // Larger than any screen, so that it need not follow the view's size.
    return {0, 0, 30000, 30000};
}

void BoardOverlay::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const Style style{m_context.editor.options().look};
    painter->setPen(toQColor(style.accent()));
    paintJoinedEdges(*painter);
    paintSymmetry(*painter);
    paintLabels(*painter);
    paintPointer(*painter);
    paintFlashes(*painter, style);
}

QRectF BoardOverlay::rectOf(const Rect& cells) const {
    const Viewpoint& viewpoint = m_context.viewpoint;
    const PixelSize size = viewpoint.camera().size;
    const auto corner = [&](Point cell) {
        const PixelPoint pixel = viewpoint.camera().cornerOf(cell);
        return viewpoint.positionOf({std::clamp(std::round(pixel.x), -20.0, size.width + 20.0),
                                     std::clamp(std::round(pixel.y), -20.0, size.height + 20.0)});
    };
    return {corner(cells.topLeft()), corner(cells.bottomRight() + Point{1, 1})};
}

void BoardOverlay::paintJoinedEdges(QPainter& painter) const {
    const Grid& grid = m_context.document.world().grid;
    if (grid.edges != Edges::Dead) {
        setLine(painter, 1, Qt::DotLine);
        painter.drawRect(rectOf(grid.area()).adjusted(-1, -1, 0, 0));
    }
}

void BoardOverlay::paintSymmetry(QPainter& painter) const {
    const Symmetry symmetry = m_context.editor.options().symmetry;
    if (symmetry == Symmetry::None || !m_context.editor.tool().traits.testFlag(ToolTrait::UsesSymmetry)) {
        return;
    }
    const Camera& camera = m_context.viewpoint.camera();
    const Pivot pivot = m_context.viewpoint.pivot().suitedTo(swapsAxes(symmetry));
    const PixelPoint corner = camera.cornerOf(pivot.cell);
    const PixelPoint middle = camera.middleOf(pivot.cell);
    const QPointF center = m_context.viewpoint.positionOf(
        {std::round(pivot.isOnLeftEdge ? corner.x : middle.x), std::round(pivot.isOnTopEdge ? corner.y : middle.y)});
    painter.save();
    painter.setClipRect(rectOf(m_context.document.world().grid.area()));
    painter.setOpacity(0.7);
    setLine(painter, 1, Qt::SolidLine);
    for (const Orientation way : orientationsOf(symmetry)) {
        const bool isMirror = way.swapsAxes == (way.mirrorsX == way.mirrorsY);
        const QPointF straight = way.mirrorsX ? QPointF{0, 1} : QPointF{1, 0};
        const QPointF diagonal{1, way.mirrorsX ? -1.0 : 1.0};
        const QPointF reach = (way.swapsAxes ? diagonal : straight) * 60000;
        if (isMirror) {
            painter.drawLine(center - reach, center + reach);
        }
    }
    painter.restore();
    painter.setRenderHint(QPainter::Antialiasing);
    setLine(painter, 1.5, Qt::SolidLine);
    painter.drawEllipse(center + QPointF{0.5, 0.5}, 5, 5);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void BoardOverlay::paintLabels(QPainter& painter) {
    const EditorState& editor = m_context.editor;
    if (!editor.options().showsLabels) {
        return;
    }
    const Document& document = m_context.document;
    std::optional<Labels> changed = m_driver.preview().labels;
    if (!editor.heldStamp().labels.empty()) {
        const PlacedStamp placed = m_driver.placedStamp();
        changed = stampedLabels(document.labels(), document.world().grid, placed.stamp, placed.cell,
                                editor.options().pasteMode);
    }
    m_labels.paint(painter, changed ? *changed : document.labels(), m_context.viewpoint, editor.options().look);
}

void BoardOverlay::paintPointer(QPainter& painter) const {
    if (m_context.editor.hasStamp()) {
        setLine(painter, 1, Qt::DashLine);
        const PlacedStamp placed = m_driver.placedStamp();
        const Point offset = stampOffset(m_context.document.world().grid, placed.stamp.cells, placed.cell);
        painter.drawRect(rectOf(placed.stamp.cells.bounds().translated(offset)));
    }
    if (m_driver.hasKeyCursor()) {
        setLine(painter, m_driver.isInGesture() ? 4 : 2, Qt::SolidLine);
        painter.drawRect(rectOf(Rect::spanning(*m_driver.cell(), *m_driver.cell())).adjusted(-1, -1, 2, 2));
    }
    QPolygonF path;
    for (const Point cell : m_driver.preview().path) {
        path.append(m_context.viewpoint.positionOf(m_context.viewpoint.camera().middleOf(cell)));
    }
    if (path.size() > 1) {
        painter.setRenderHint(QPainter::Antialiasing);
        setLine(painter, 1, Qt::DotLine);
        painter.drawLine(path.back(), path.front());
        setLine(painter, 1, Qt::SolidLine);
        painter.drawPolyline(path);
    }
}

void BoardOverlay::paintFlashes(QPainter& painter, const Style& style) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Flash& flash : m_flashes) {
        const double progress = std::min(1.0, static_cast<double>(flash.age.elapsed()) / flashMilliseconds);
        const double radius = m_context.viewpoint.zoom() * 0.7 + 3 + 18 * progress;
        painter.setOpacity(1 - progress);
        const QPointF center = m_context.viewpoint.positionOf(m_context.viewpoint.camera().middleOf(flash.cell));
        painter.setPen(QPen{toQColor(style.ink(flash.color)), 2});
        painter.drawEllipse(center, radius, radius);
        // A rim that stands out from the background, as the cell's own color may not.
        painter.setPen(QPen{toQColor(style.ink(Color::white())), 1.5});
        painter.drawEllipse(center, radius + 1.75, radius + 1.75);
    }
}

} // namespace chromalife
