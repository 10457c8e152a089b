#include "app/analysis/solver/SolverOverlay.h"

#include "app/analysis/solver/ConstraintPainting.h"
#include "app/analysis/solver/SolverSession.h"
#include "app/canvas/BoardView.h"
#include "app/ui/widgets/BoardImage.h"
#include "core/board/Combine.h"
#include "core/solver/Space.h"

#include <QPainter>

#include <cmath>

namespace chromalife {

SolverOverlay::SolverOverlay(const SolverSession& session, BoardView& view, const EditorState& editor)
    : m_session(session), m_view(view), m_editor(editor) {
    setAcceptedMouseButtons(Qt::NoButton);
    view.scene()->addItem(this);
    connect(&session, &SolverSession::changed, this, &SolverOverlay::refresh);
    refresh();
}

int SolverOverlay::generation() const {
    return m_session.shownGeneration() - m_session.request().firstGeneration();
}

void SolverOverlay::refresh() {
    const bool isShown = m_session.isInSight() && !m_session.refusal();
    setVisible(isShown);
    if (!isShown) {
        m_view.setProposal(std::nullopt);
        return;
    }
    const solver::Request& request = m_session.request();
    const SolverSession::Result* result = m_session.result();
    const Board replaced = solver::replacedCells(request);
    const bool isAtDrawing = request.goal != solver::Goal::Periodic && m_session.shownGeneration() == 0;
    if (!result) {
        m_view.setProposal(Proposal{.leaving = isAtDrawing ? Board{} : replaced});
        return;
    }
    const Board cells = m_session.colored(result->generations[generation()]);
    const bool keepsDrawing = isAtDrawing && request.goal == solver::Goal::Completion;
    m_view.setProposal(keepsDrawing ? Proposal{without(cells, replaced), without(replaced, cells)}
                                    : Proposal{cells, replaced});
}

QRectF SolverOverlay::boundingRect() const {
    // Larger than any screen, so that it need not follow the view's size.
    return {0, 0, 30000, 30000};
}

QRectF SolverOverlay::rectOf(const Rect& cells) const {
    const Viewpoint& viewpoint = m_view.viewpoint();
    const auto corner = [&](Point cell) {
        const PixelPoint pixel = viewpoint.camera().cornerOf(cell);
        return viewpoint.positionOf({std::round(pixel.x), std::round(pixel.y)});
    };
    return {corner(cells.topLeft()), corner(cells.bottomRight() + Point{1, 1})};
}

void SolverOverlay::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    paintBox(*painter);
    paintConstraints(*painter);
}

void SolverOverlay::paintBox(QPainter& painter) const {
    const solver::Problem& problem = m_session.findings().problem;
    const Grid& grid = problem.grid;
    const Rect visible = m_view.viewpoint().camera().visible().grown(1);
    const Rect box = solver::reducedBox(grid, problem.boxAt(generation()));
    painter.save();
    painter.setClipRect(rectOf(grid.area().intersected(visible)).adjusted(-2, -2, 2, 2));
    painter.setPen(QPen{toQColor(Style{m_editor.options().look}.accent()), 2, Qt::DashLine});
    // On a torus each corner may lie in another piece of it.
    std::vector<Point> offsets;
    for (const Point corner : {box.topLeft(), {box.right, box.top}, {box.left, box.bottom}, box.bottomRight()}) {
        const Point offset = solver::cellAt(grid, corner).value_or(corner) - corner;
        if (std::ranges::count(offsets, offset) == 0 && visible.intersects(box.translated(offset))) {
            offsets.push_back(offset);
            painter.drawRect(rectOf(box.translated(offset).intersected(visible)));
        }
    }
    painter.restore();
}

void SolverOverlay::paintConstraints(QPainter& painter) const {
    const solver::Problem& problem = m_session.findings().problem;
    const Rect visible = m_view.viewpoint().camera().visible();
    const Board avoided = within(problem.avoided, solver::placesOpenTo(problem, generation()));
    within(avoided, visible).forEachCell([&](Point place, Color /*color*/) {
        painter.fillRect(rectOf(Rect::spanning(place, place)), QColor{128, 128, 128, 56});
    });
    if (generation() >= std::ssize(problem.painted)) {
        return;
    }
    for (const auto& [place, constraint] : problem.painted[generation()]) {
        if (visible.contains(place)) {
            paintConstraintSign(painter, rectOf(Rect::spanning(place, place)), constraint);
        }
    }
}

} // namespace chromalife
