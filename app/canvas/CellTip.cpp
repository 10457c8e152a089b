#include "app/canvas/CellTip.h"

#include "app/common/text/Numbers.h"
#include "app/common/text/StateText.h"
#include "app/ui/widgets/BoardImage.h"
#include "core/edit/CellFate.h"
#include "core/rules/Marks.h"

#include <QStringList>

namespace chromalife {
namespace {

QString swatch(Color color) {
    return QStringLiteral("<span style='background:%1'>&nbsp;&nbsp;&nbsp;&nbsp;</span>").arg(toQColor(color).name());
}

constexpr std::size_t mostSwatches = 12;

/// What the rule asks of a cell like this one. Empty where counts do not tell.
QString conditionText(const Rule& rule, Cell own) {
    const bool isAlive = rule.isAlive(own.state());
    const bool followsCounts = own.isEmpty() || isAlive || (own.state() == marks::trail && hasTrails(rule));
    if (!followsCounts || rule.ruleTable() || rule.hasB0() || rule.family() == RuleFamily::Investigator) {
        return {};
    }
    const std::optional<CountsText> counts = countsText(rule);
    if (!counts) {
        return CellTip::tr("In this rule it matters how they are arranged.");
    }
    return isAlive ? CellTip::tr("The rule lets a cell survive with: %1").arg(counts->survival)
                   : CellTip::tr("The rule lets a cell be born with: %1").arg(counts->birth);
}

/// The parents' red, green and blue in columns, and the mean below them.
QString blendTable(const CellFate& fate) {
    const auto row = [](Color color, const QString& note) {
        QString cells = "<td>" + swatch(color) + "</td>";
        for (const int channel : {color.red(), color.green(), color.blue()}) {
            const QString number = QString::number(channel);
            cells += "<td align=right>&nbsp;&nbsp;" + (note.isEmpty() ? number : "<b>" + number + "</b>") + "</td>";
        }
        return "<tr>" + cells + "<td>&nbsp;&nbsp;" + note + "</td></tr>";
    };
    QString rows;
    for (const Cell parent : fate.neighbors) {
        if (fate.neighbors.size() <= mostSwatches && parent.state() == CellState::Alive) {
            rows += row(parent.color(), {});
        }
    }
    const Color mean = fate.next.color();
    return "<table>" + rows + row(mean, CellTip::tr("mean, %1").arg(toQColor(mean).name())) + "</table>";
}

QString verdict(const CellFate& fate) {
    switch (fate.fate) {
    case Fate::StaysDead: return CellTip::tr("It stays dead.");
    case Fate::IsBorn: return CellTip::tr("It will be born in the mean of their colors.");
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

void CellTip::explain(const World& world, Point cell, QPoint place, double cellPixels) {
    const CellFate fate = fateOf(world, cell);
    const Rule& rule = world.rule;
    const Style style = Style{}.showing(rule, world.board);
    const Cell own = world.board.cellAt(cell);
    const QString count = localized(fate.neighbors.size());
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
    if (fate.neighbors.size() <= mostSwatches && !rule.hasB0()) {
        for (const Cell neighbor : fate.neighbors) {
            facts += ' ' + swatch(isAboutColor ? neighbor.color() : style.ink(neighbor));
        }
    }
    QStringList lines{facts};
    if (fate.count != std::ssize(fate.neighbors) && !rule.hasB0()) {
        lines << tr("This rule counts that as %1.").arg(localized(fate.count));
    }
    lines << conditionText(rule, own) << (isAboutColor ? verdict(fate) : verdictOnState(fate, own, rule, style));
    lines.removeAll(QString{});
    const bool blends = fate.fate == Fate::IsBorn && rule.hasOwnColor(fate.next.state()) &&
                        std::ranges::count(fate.neighbors, CellState::Alive, &Cell::state) != 0;
    setText(lines.join("<br>") + (blends ? blendTable(fate) : QString{}));
    adjustSize();
    // Clear of the neighbors, which are outlined.
    const int gap = static_cast<int>(std::clamp((rule.range() + 0.5) * cellPixels + 10, 28.0, 160.0));
    const auto beside = [gap](int at, int length, int room) {
        return std::max(0, at + gap + length <= room ? at + gap : at - gap - length);
    };
    move(beside(place.x(), width(), parentWidget()->width()), beside(place.y(), height(), parentWidget()->height()));
    show();
}

} // namespace chromalife
