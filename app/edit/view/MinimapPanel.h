#pragma once

#include <QTimer>
#include <QWidget>

#include "core/render/Renderer.h"

namespace chromalife {

class Workspace;

/// The whole pattern with a frame around what the view shows. A click or a drag moves the view.
class MinimapPanel : public QWidget {
    Q_OBJECT

public:
    explicit MinimapPanel(Workspace& workspace);

    QSize sizeHint() const override { return {240, 150}; }
    QSize minimumSizeHint() const override { return {120, 70}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Camera camera() const;

    Workspace& m_workspace;
    Renderer m_renderer;
    std::optional<Camera> m_heldCamera; ///< During a drag, so that the map does not move under the pointer.
    QTimer m_refresh;
};

} // namespace chromalife
