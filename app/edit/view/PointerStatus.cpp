#include "app/edit/view/PointerStatus.h"

#include "app/canvas/BoardView.h"
#include "app/common/text/Numbers.h"
#include "app/common/text/StateText.h"
#include "app/common/text/TimeText.h"
#include "app/ui/widgets/BoardImage.h"
#include "app/ui/widgets/PlainText.h"
#include "app/ui/widgets/StatusPair.h"
#include "app/workspace/Workspace.h"

#include <QHBoxLayout>
#include <QLabel>

#include <cmath>

namespace chromalife {
namespace {

QString ratioText(double ratio) {
    if (ratio < 1e6) {
        return QLocale{}.toString(ratio, 'f', ratio < 9.95 && ratio != std::round(ratio) ? 1 : 0);
    }
    // What would round to 10.0 belongs to the next power.
    const auto exponent = static_cast<int>(std::log10(ratio / 0.995));
    return QLocale{}.toString(ratio / std::pow(10.0, exponent), 'f', 1) + QStringLiteral("×10") + superscript(exponent);
}

/// Pixels to cells, as Golly gives it.
QString zoomText(double zoom) {
    const QString number = ratioText(std::max(zoom, 1 / zoom));
    return (zoom >= 1 ? PointerStatus::tr("Zoom %1:1") : PointerStatus::tr("Zoom 1:%1")).arg(number);
}

QString rowAndColumnText(Point offset) {
    return PointerStatus::tr("row %1  column %2").arg(localized(offset.y), localized(offset.x));
}

constexpr int widestStateName = 100;

bool namesStates(const Rule& rule) {
    return rule.stateCount() > 2 || !rule.hasOwnColor(CellState::Alive);
}

/// Rich text: a square as the cell is drawn, its state unless there is only one, and its true color if it has one.
QString cellText(Cell cell, const Rule& rule, const Board& board, const QFontMetrics& metrics) {
    if (cell.isEmpty()) {
        return {};
    }
    const StateColors states = Style{}.showing(rule, board).states;
    const bool hasColor = states.hasOwnColor(cell.state());
    QStringList parts{QStringLiteral("<span style='color:%1'>■</span>")
                          .arg(toQColor(hasColor ? cell.color() : states.fixed[numberOf(cell.state())]).name())};
    if (namesStates(rule)) {
        parts += metrics.elidedText(stateName(rule, cell.state()), Qt::ElideRight, widestStateName).toHtmlEscaped();
    }
    if (hasColor) {
        parts += toQColor(cell.color()).name();
    }
    return parts.join("&nbsp;");
}

} // namespace

PointerStatus::PointerStatus(Workspace& workspace) {
    (new QHBoxLayout(this))->setContentsMargins({});
    layout()->setSpacing(8);
    m_size = makeLabel(tr("Size of the selection"), " ");
    m_place = makeLabel(tr("Cell under the pointer"), tr("x %1  y %2").arg(localized(-100), localized(-100)));
    m_rowAndColumn =
        makeLabel(tr("Row and column under the pointer, counted from 0 at the top left"), rowAndColumnText({100, 100}));
    m_color = makeLabel(tr("State and color under the pointer"), "■ #dddddd");
    m_color->setTextFormat(Qt::RichText);
    m_zoom = makeLabel(tr("Pixels to cells"), zoomText(16));
    layout()->addWidget(m_size);
    layout()->addWidget(new StatusPair(m_place, m_rowAndColumn));
    layout()->addWidget(new StatusPair(m_color, m_zoom));
    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) {
        const auto show = [this, &tab] { showFor(tab); };
        connect(&tab.view().driver(), &ToolDriver::changed, scope, show);
        connect(&tab.view(), &BoardView::boardWithStampChanged, scope, show);
        show();
    });
}

QLabel* PointerStatus::makeLabel(const QString& name, const QString& usualText) {
    QLabel* label = plainLabel();
    label->setAccessibleDescription(name);
    label->setToolTip(name);
    // A minimum of its own keeps it steady, and keeps a long number from widening the window.
    label->setMinimumWidth(fontMetrics().horizontalAdvance(usualText) + 4);
    return label;
}

void PointerStatus::showFor(Tab& tab) {
    const Document& document = tab.document();
    const Rect measured = tab.view().driver().preview().measured;
    const Selection& selection = document.selection();
    const Rect box =
        measured.isEmpty() ? (selection.floating ? selection.floating->region : selection.mask).bounds() : measured;
    m_size->setText(box.isEmpty() ? QString{} : tr("%1 × %2").arg(localized(box.width()), localized(box.height())));

    m_size->setHidden(box.isEmpty());

    const std::optional<Point> cell = tab.view().hoveredCell();
    const bool isOnBoard = cell && document.world().grid.area().contains(*cell);
    m_place->setText(isOnBoard ? tr("x %1  y %2").arg(localized(cell->x), localized(cell->y)) : QString{});
    const Grid& grid = document.world().grid;
    m_rowAndColumn->setText(isOnBoard && grid.isFinite() ? rowAndColumnText(*cell - grid.area().topLeft()) : QString{});
    m_rowAndColumn->setVisible(grid.isFinite());
    const Board& board = document.model().displayed();
    const Rule& rule = document.world().rule;
    // As wide as anything that this rule shows, so that the bar holds still under a moving pointer.
    const int colorWidth = rule.hasOwnColor(CellState::Alive) ? fontMetrics().horizontalAdvance(" #dddddd") : 0;
    m_color->setFixedWidth(fontMetrics().horizontalAdvance("■ ") + colorWidth +
                           (namesStates(rule) ? widestStateName : 0));
    m_color->setText(cellText(isOnBoard ? board.cellAt(*cell) : Cell{}, rule, board, fontMetrics()));
    m_zoom->setText(zoomText(tab.view().viewpoint().zoom()));
}

} // namespace chromalife
