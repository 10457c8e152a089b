#include "app/canvas/CellTip.h"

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
            .arg(swatch(fate.next) + ' ' + toQColor(fate.next).name());
    case Fate::Survives: return CellTip::tr("It survives and keeps its color.");
    case Fate::DiesAlone: return CellTip::tr("It will die, because those are too few.");
    case Fate::DiesCrowded: return CellTip::tr("It will die, because those are too many.");
    case Fate::Dies: break;
    }
    return CellTip::tr("It will die.");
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
    const auto count = static_cast<int>(fate.neighbors.size());
    QString facts =
        world.board.contains(cell) ? tr("Live cell. Live neighbors: %1") : tr("Dead cell. Live neighbors: %1");
    facts = facts.arg(locale().toString(count));
    for (const Color neighbor : fate.neighbors) {
        facts += ' ' + swatch(neighbor);
    }
    setText(facts + "<br>" + verdict(fate));
    adjustSize();
    const auto beside = [](int at, int length, int room) {
        constexpr int gap = 28;
        return std::max(0, at + gap + length <= room ? at + gap : at - gap - length);
    };
    move(beside(place.x(), width(), parentWidget()->width()), beside(place.y(), height(), parentWidget()->height()));
    show();
}

} // namespace chromalife
