#include "core/render/Style.h"

#include "core/board/Board.h"
#include "core/rules/Rule.h"

namespace chromalife {

Style Style::showing(const Rule& rule, const Board& board) const {
    const bool isAllWhite = board.isOneColor() && board.color() == Color::white();
    Style style = *this;
    style.states = {};
    for (int number = 1; number < rule.stateCount(); ++number) {
        const CellState state = stateNumbered(number);
        if (rule.hasOwnColor(state) && (!isAllWhite || rule.stateCount() == 2)) {
            style.states.dyingStates += number > 1 ? 1 : 0;
        } else {
            style.states.fixed[number] = rule.stateColor(state).keptAlive();
        }
    }
    return style;
}

} // namespace chromalife
