#pragma once

#include <QWidget>

#include "core/render/Renderer.h"

namespace chromalife {

/// A picture of a small board with some cells marked. Of a board too large to make out, it shows the part in focus.
class MarkedBoard : public QWidget {
    Q_OBJECT

public:
    struct Content {
        Board cells;
        Rect area;
        Board marked;
        Rect focus; ///< Gets a frame, unless it is empty.
    };

    MarkedBoard();

    const Content& content() const { return m_content; }
    void setContent(Content content);

    QSize sizeHint() const override { return {280, 280}; }

Q_SIGNALS:
    void cellClicked(chromalife::Point place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Camera camera() const;

    Content m_content;
    Renderer m_renderer;
};

} // namespace chromalife
