#include "core/engine/RunnableBoard.h"

#include "core/board/States.h"

namespace chromalife {

Board runnableBoard(const World& world) {
    const Rule& rule = world.rule;
    const bool isWhite = world.board.isOneColor() && world.board.color() == Color::white();
    if (rule.hasState(world.board.highestState()) && (isWhite || rule.hasOwnColor(CellState::Alive))) {
        return world.board;
    }
    return withEachCell(world.board, [&](Cell cell) {
        return rule.cell(rule.hasState(cell.state()) ? cell.state() : CellState::Alive, cell.color());
    });
}

} // namespace chromalife
