#pragma once

#include <QElapsedTimer>
#include <QGraphicsItem>
#include <QTimer>

#include "app/canvas/LabelPainter.h"
#include "app/canvas/ToolDriver.h"

#include <deque>

namespace chromalife {

/// What lies over the cells: labels, guides, the lasso, the stamp's box, the keyboard cursor and the rings of
/// mutations.
class BoardOverlay : public QGraphicsItem {
public:
    BoardOverlay(const ToolContext& context, const ToolDriver& driver);

    void flash(Point cell, Color color);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct Flash {
        Point cell;
        Color color;
        QElapsedTimer age;
    };

    QRectF rectOf(const Rect& cells) const;
    void paintJoinedEdges(QPainter& painter) const;
    void paintSymmetry(QPainter& painter) const;
    void paintLabels(QPainter& painter);
    void paintPointer(QPainter& painter) const;
    void paintFlashes(QPainter& painter, const Style& style) const;

    ToolContext m_context;
    const ToolDriver& m_driver;
    LabelPainter m_labels;
    std::deque<Flash> m_flashes;
    QTimer m_flashTimer;
};

} // namespace chromalife
