#pragma once

#include "core/board/Board.h"

#include <QGraphicsObject>

namespace chromalife {

class BoardView;
class EditorState;
class SolverSession;

/// Shows a session on its board: the result as a ghost, the box, and the painted and the avoided cells.
class SolverOverlay : public QGraphicsObject {
    Q_OBJECT

public:
    SolverOverlay(const SolverSession& session, BoardView& view, const EditorState& editor);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void refresh();
    /// The shown one, counted as in the problem.
    int generation() const;
    QRectF rectOf(const Rect& cells) const;
    void paintBox(QPainter& painter) const;
    void paintConstraints(QPainter& painter) const;

    const SolverSession& m_session;
    BoardView& m_view;
    const EditorState& m_editor;
};

} // namespace chromalife
