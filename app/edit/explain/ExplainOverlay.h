#pragma once

#include <QGraphicsObject>

#include "core/edit/CellFate.h"

namespace chromalife {

class EditorState;
class Tab;

/// Draws over a tab's board: the neighbors of the cell that is being explained, and the births and deaths to come.
class ExplainOverlay : public QGraphicsObject {
public:
    /// Below this many pixels for a cell there is no room for marks.
    static constexpr double leastZoom = 4;

    ExplainOverlay(Tab& tab, const EditorState& editor, QObject* owner);

    void setShowsChanges(bool showsChanges);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRectF squareOf(Point cell) const;
    void paintNeighbors(QPainter& painter, Point cell) const;
    void paintChanges(QPainter& painter);

    Tab& m_tab;
    const EditorState& m_editor;
    bool m_showsChanges = false;
    /// With what they were worked out for.
    NextChanges m_changes;
    World m_world;
    Rect m_area;
};

} // namespace chromalife
