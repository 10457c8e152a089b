#pragma once

#include <QObject>
#include <QPointF>

#include "core/edit/Symmetry.h"
#include "core/render/Camera.h"

#include <optional>

namespace chromalife {

class BoardModel;

/// Where one tab looks at its board. Its pixels are the screen's own, however the display is scaled.
class Viewpoint : public QObject {
    Q_OBJECT

public:
    explicit Viewpoint(const BoardModel& model);

    const Camera& camera() const { return m_camera; }
    qreal pixelRatio() const { return m_pixelRatio; }
    /// Device-independent pixels for each cell.
    double zoom() const { return m_camera.scale / m_pixelRatio; }
    /// The middle of the pixel at this place in the widget.
    PixelPoint pixelAt(QPointF position) const;
    /// The place in the widget; one that is far outside it is brought near enough to paint.
    QPointF positionOf(PixelPoint pixel) const;

    View view() const { return {m_camera.x, m_camera.y, zoom()}; }
    /// Takes values from a file, so it brings any into range.
    void restore(const View& view);

    void resize(QSize size, qreal pixelRatio);
    void pan(PixelPoint shift);
    /// Each pixel then shows the cell that lies `offset` from the one it showed.
    void panByCells(Point offset);
    void centerOn(Point cell);
    void zoomBy(double factor, std::optional<PixelPoint> fixed = {});
    /// To the next power of two, in for a positive direction.
    void zoomStep(int direction, std::optional<PixelPoint> fixed = {});

    /// Fills the window with a finite grid, or else with the pattern, also as the window changes.
    void fit();
    void fit(const Rect& area);
    /// Moves and zooms out no more than it must.
    void reveal(const Rect& area);

    /// Keeps the whole pattern in sight, until the user looks elsewhere.
    void setFollowing(bool isFollowing);
    bool isFollowing() const { return m_isFollowing; }

    /// The center of symmetry, which is the middle of the grid until it is moved.
    Pivot pivot() const;
    void setPivot(const Pivot& pivot);

Q_SIGNALS:
    void changed();

private:
    Camera fitting(const Rect& area) const;
    void show(const Camera& camera);
    void moveByUser(const Camera& camera);
    void followPattern();
    void adaptToGrid();

    const BoardModel& m_model;
    Camera m_camera{{640, 480}};
    qreal m_pixelRatio = 1;
    Rect m_gridArea;
    std::optional<Rect> m_fitted;
    bool m_isFollowing = false;
    std::optional<Pivot> m_pivot;
};

} // namespace chromalife
