#pragma once

#include <QPointer>
#include <QWidget>

#include "app/playback/chart/ChartSource.h"

namespace chromalife {

/// The chart as a scrubber: a click or a drag moves the cursor, the wheel zooms, and the other buttons pan.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

    void setSource(ChartSource* source);
    const ChartOptions& options() const { return m_options; }
    void setOptions(const ChartOptions& options);

    GenerationRange range() const;
    bool isZoomed() const { return m_zoom.has_value(); }
    void showWholeRun();
    /// Where a generation is drawn, as of the last paint.
    QPointF positionOf(Generation generation) const;
    /// The range in view without the cursor, at twice the resolution.
    QImage picture(QSize size) const;

Q_SIGNALS:
    void zoomChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drag {
        Qt::MouseButton button;
        GenerationRange range; ///< As it was at the press; it holds still while the cursor is dragged.
        Generation anchor;
    };

    double fractionAt(double x) const { return (x - m_plot.left()) / m_plot.width(); }
    /// Snaps to an edit or a bookmark that is near.
    Generation generationAt(double x) const;
    void showPart(Steps length, Generation anchor, double fraction);
    void zoom(double factor, double fraction);
    void followCursor();

    QPointer<ChartSource> m_source;
    ChartOptions m_options;
    std::optional<GenerationRange> m_zoom;
    std::optional<Drag> m_drag;
    std::optional<double> m_pointerX;
    QRectF m_plot{0, 0, 1, 1};
};

} // namespace chromalife
