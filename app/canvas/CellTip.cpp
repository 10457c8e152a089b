#include "app/canvas/CellTip.h"

#include "app/common/text/StateText.h"
#include "app/ui/widgets/BoardImage.h"
#include "core/edit/CellFate.h"

#include <QLocale>

namespace chromalife {
namespace {

QString swatch(Color color) {
    return QStringLiteral("<span style='background:%1'>&nbsp;&nbsp;&nbsp;&nbsp;</span>").arg(toQColor(color).name());
}

QString verdict(const CellFate& fate) {
    switch (fate.fate) {
    case Fate::StaysDead: return CellTip::tr("It stays dead.");
    case Fate::IsBorn:
        return CellTip::tr("It will be born in the mean of their colors: %1")
            .arg(swatch(fate.next.color()) + ' ' + toQColor(fate.next.color()).name());
    case Fate::Survives: return CellTip::tr("It survives and keeps its color.");
    case Fate::DiesAlone: return CellTip::tr("It will die, because those are too few.");
    case Fate::DiesCrowded: return CellTip::tr("It will die, because those are too many.");
    case Fate::Dies: break;
    }
    return CellTip::tr("It will die.");
}

/// A rule table names its states, so the name is escaped.
QString stateWithSwatch(Cell cell, const Rule& rule, const Style& style) {
    const QString name = stateName(rule, cell.state()).toHtmlEscaped();
    return cell.isEmpty() ? name : swatch(style.ink(cell)) + ' ' + name;
}

QString verdictOnState(const CellFate& fate, Cell own, const Rule& rule, const Style& style) {
    const QString next = fate.next.state() == own.state()
                             ? CellTip::tr("It keeps its state.")
                             : CellTip::tr("Next: %1").arg(stateWithSwatch(fate.next, rule, style));
    const bool hasCause = fate.fate == Fate::DiesAlone || fate.fate == Fate::DiesCrowded;
    return hasCause ? verdict(fate) + "<br>" + next : next;
}

} // namespace

CellTip::CellTip(QWidget* parent) : QLabel(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleName(tr("Explanation of the cell"));
    setTextFormat(Qt::RichText);
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setMargin(6);
    hide();
}

void CellTip::explain(const World& world, Point cell, QPoint place) {
    const CellFate fate = fateOf(world, cell);
    const Rule& rule = world.rule;
    const Style style = Style{}.showing(rule, world.board);
    const Cell own = world.board.cellAt(cell);
    const QString count = locale().toString(static_cast<int>(fate.neighbors.size()));
    const bool isAboutColor = rule.stateCount() == 2 && rule.hasOwnColor(CellState::Alive);
    QString facts;
    if (isAboutColor) {
        facts = (own.isEmpty() ? tr("Dead cell. Live neighbors: %1") : tr("Live cell. Live neighbors: %1")).arg(count);
    } else if (rule.hasB0()) {
        // What a board holds under B0 is not what the rule counts.
        facts = stateWithSwatch(own, rule, style);
    } else {
        facts = tr("%1. Live neighbors: %2").arg(stateWithSwatch(own, rule, style), count);
    }
    constexpr std::size_t mostSwatches = 12;
    if (fate.neighbors.size() <= mostSwatches && !rule.hasB0()) {
        for (const Cell neighbor : fate.neighbors) {
            facts += ' ' + swatch(isAboutColor ? neighbor.color() : style.ink(neighbor));
        }
    }
    setText(facts + "<br>" + (isAboutColor ? verdict(fate) : verdictOnState(fate, own, rule, style)));
    adjustSize();
    const auto beside = [](int at, int length, int room) {
        constexpr int gap = 28;
        return std::max(0, at + gap + length <= room ? at + gap : at - gap - length);
    };
    move(beside(place.x(), width(), parentWidget()->width()), beside(place.y(), height(), parentWidget()->height()));
    show();
}

} // namespace chromalife
