#include "app/canvas/Viewpoint.h"

#include "app/document/BoardModel.h"

#include <QSize>

#include <cmath>

namespace chromalife {
namespace {

/// `area` with a margin of a `share`-th of its size, and at least `side` cells each way.
Rect withRoom(const Rect& area, Coordinate share, Coordinate side) {
    const Rect core = area.isEmpty() ? Rect{0, 0, 0, 0} : area;
    const auto margin = [&](Coordinate length) {
        return std::max(length / share, (side - std::min(side, length)) / 2);
    };
    const Point room{margin(core.width()), margin(core.height())};
    return Rect::spanning(core.topLeft() - room, core.bottomRight() + room).intersected(Rect::universe());
}

} // namespace

Viewpoint::Viewpoint(const BoardModel& model) : m_model(model), m_gridArea(model.world().grid.area()) {
    fit(model.world().grid.area(withRoom(model.displayed().bounds(), 8, 40)));
    connect(&model, &BoardModel::cellsChanged, this, &Viewpoint::followPattern);
    connect(&model, &BoardModel::rulesChanged, this, &Viewpoint::adaptToGrid);
}

PixelPoint Viewpoint::pixelAt(QPointF position) const {
    const auto middle = [&](qreal place) { return std::floor(place * m_pixelRatio + 1e-6) + 0.5; };
    return {middle(position.x()), middle(position.y())};
}

QPointF Viewpoint::positionOf(PixelPoint pixel) const {
    constexpr double far = 30000;
    return QPointF{std::clamp(pixel.x, -far, far), std::clamp(pixel.y, -far, far)} / m_pixelRatio;
}

void Viewpoint::restore(const View& view) {
    const auto possible = [](Position position) {
        return Position{position.cell}.moved(std::isfinite(position.fraction) ? position.fraction : 0);
    };
    const double scale = view.zoom > 0 ? view.zoom * m_pixelRatio : m_camera.scale;
    moveByUser(
        {m_camera.size, std::clamp(scale, Camera::minScale, Camera::maxScale), possible(view.x), possible(view.y)});
}

void Viewpoint::resize(QSize size, qreal pixelRatio) {
    const PixelSize pixels{std::max(1, qCeil(size.width() * pixelRatio)),
                           std::max(1, qCeil(size.height() * pixelRatio))};
    if (pixels == m_camera.size && pixelRatio == m_pixelRatio) {
        return;
    }
    m_camera.scale = std::clamp(zoom() * pixelRatio, Camera::minScale, Camera::maxScale);
    m_camera.size = pixels;
    m_pixelRatio = pixelRatio;
    m_camera = m_fitted ? fitting(*m_fitted) : m_camera;
    Q_EMIT changed();
}

void Viewpoint::pan(PixelPoint shift) {
    if (shift != PixelPoint{}) {
        moveByUser(m_camera.panned(shift));
    }
}

void Viewpoint::panByCells(Point offset) {
    pan({-static_cast<double>(offset.x) * m_camera.scale, -static_cast<double>(offset.y) * m_camera.scale});
}

void Viewpoint::centerOn(Point cell) {
    moveByUser(m_camera.centeredOn(Rect::spanning(cell, cell)));
}

void Viewpoint::zoomBy(double factor, std::optional<PixelPoint> fixed) {
    const PixelPoint middle{m_camera.size.width / 2.0, m_camera.size.height / 2.0};
    // A finite board need not shrink to a speck.
    const double farthest = std::min(m_camera.scale, fitting(m_gridArea).scale / 4);
    moveByUser(m_camera.zoomedTo(std::max(m_camera.scale * factor, farthest), fixed.value_or(middle)));
}

void Viewpoint::zoomStep(int direction, std::optional<PixelPoint> fixed) {
    const double power = std::round(std::log2(zoom())) + (direction > 0 ? 1 : -1);
    zoomBy(std::exp2(power) / zoom(), fixed);
}

void Viewpoint::fit() {
    const Rect pattern = m_model.displayed().bounds();
    fit(m_model.world().grid.area(withRoom(pattern, coordinateLimit, pattern.isEmpty() ? 40 : 5)));
}

void Viewpoint::fit(const Rect& area) {
    m_fitted = area;
    show(fitting(area));
}

void Viewpoint::reveal(const Rect& area) {
    const Rect visible = m_camera.visible();
    if (area.isEmpty() || visible.contains(area)) {
        return;
    }
    Camera camera = fitting(withRoom(area, 6, 1));
    camera.scale = std::min(camera.scale, m_camera.scale);
    m_fitted.reset();
    show(camera);
}

void Viewpoint::setFollowing(bool isFollowing) {
    m_isFollowing = isFollowing;
    followPattern();
    Q_EMIT changed();
}

Pivot Viewpoint::pivot() const {
    return m_pivot.value_or(Pivot::middleOf(m_gridArea));
}

void Viewpoint::setPivot(const Pivot& pivot) {
    if (pivot != this->pivot()) {
        m_pivot = pivot;
        Q_EMIT changed();
    }
}

Camera Viewpoint::fitting(const Rect& area) const {
    return Camera::fitting(area, m_camera.size, 12 * m_pixelRatio);
}

void Viewpoint::show(const Camera& camera) {
    if (std::exchange(m_camera, camera) != camera) {
        Q_EMIT changed();
    }
}

void Viewpoint::moveByUser(const Camera& camera) {
    m_fitted.reset();
    m_isFollowing = m_isFollowing && camera.visible().contains(m_model.world().board.bounds());
    show(camera);
}

void Viewpoint::followPattern() {
    if (m_isFollowing) {
        reveal(m_model.world().board.bounds());
    }
}

void Viewpoint::adaptToGrid() {
    const Grid& grid = m_model.world().grid;
    if (std::exchange(m_gridArea, grid.area()) != grid.area()) {
        m_pivot.reset();
        if (grid.isFinite()) {
            fit();
        }
    }
}

} // namespace chromalife
