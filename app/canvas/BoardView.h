#pragma once

#include <QGraphicsView>

#include "app/canvas/BoardPicture.h"

namespace chromalife {

class BoardOverlay;
class CellTip;

double zoomFactorOf(const QWheelEvent& event);

/// Shows a document's board and hands the mouse and the arrow keys to the tools. Its scene is only as large as the
/// window: the camera is the viewpoint's, and there is never an item for a cell.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    BoardView(Document& document, EditorState& editor);

    /// Keeps the editor's rule and brush those of this tab, for as long as `scope` lives.
    void bindEditor(QObject* scope);

    Viewpoint& viewpoint() { return m_viewpoint; }
    ToolDriver& driver() { return m_driver; }
    /// The middle of a cell, in the viewport.
    QPoint positionOf(Point cell) const;
    std::optional<Point> hoveredCell() const { return m_driver.cell(); }

    /// Draws the eye to a cell for a moment.
    void flashCell(Point cell, Color color);
    /// Cells that are not there yet, drawn as outlines.
    void setGhost(const Board& ghost);
    /// Cells that stand out.
    void setHighlight(Board highlight);
    /// Places to outline, dead or alive, such as where two branches differ.
    void setDifferences(Board places);
    /// Cells to outline in red, such as ones that are about to be destroyed.
    void setWarning(Board cells);
    void setProposal(std::optional<Proposal> proposal);
    bool hasProposal() const { return m_picture.hasProposal(); }

    /// The displayed board, with a held stamp as if it had landed.
    Board boardWithStamp() const;
    /// Whether there is a gesture, a stamp or a selection.
    bool isHolding() const;
    bool isObjectToolCurrent() const { return m_context.editor.isObjectToolCurrent(); }

    /// Ends the gesture, or else drops the stamp, or else hides the keyboard cursor. False if there was none of them.
    bool cancel();
    void reveal(const Rect& area) { m_viewpoint.reveal(area); }
    void fit() { m_viewpoint.fit(); }

Q_SIGNALS:
    /// boardWithStamp(), isHolding() or hasProposal() may have changed.
    void boardWithStampChanged();
    void hovered(std::optional<chromalife::Point> cell);

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void refresh();
    void updateCursor();
    void updateTip();
    void moveByKey(Point direction, int distance);

    Viewpoint m_viewpoint;
    ToolContext m_context;
    ToolDriver m_driver;
    BoardPicture m_picture;
    QGraphicsScene m_scene;
    BoardOverlay* m_overlay;
    CellTip* m_tip;
    TabBrush m_brush;
    bool m_hasFile = false;
};

} // namespace chromalife
