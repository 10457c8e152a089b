#include "core/rules/Marks.h"

#include "core/board/Combine.h"
#include "core/board/States.h"

namespace chromalife {
namespace {

Board withSelectedCells(const Board& board, const Board& selection, const std::function<Cell(Cell)>& change) {
    return overlaid(without(board, selection), withEachCell(within(board, selection), change));
}

} // namespace

bool hasTrails(const Rule& rule) {
    return rule.family() == RuleFamily::History || rule.family() == RuleFamily::Super;
}

Board marked(const Board& board, const Board& selection) {
    return withSelectedCells(
        board, selection, [](Cell cell) { return cell.state() == CellState::Alive ? Cell{marks::markedAlive} : cell; });
}

Board unmarked(const Board& board, const Board& selection) {
    return withSelectedCells(board, selection, [](Cell cell) {
        if (StateSet{3, 5, 7}.contains(cell.state())) {
            return Cell{CellState::Alive};
        }
        return StateSet{4, 8}.contains(cell.state()) ? Cell{} : cell;
    });
}

Board withoutTrails(const Board& board) {
    return withEachCell(board, [](Cell cell) { return StateSet{2, 10, 12}.contains(cell.state()) ? Cell{} : cell; });
}

std::optional<Rule> withHistoryToggled(const Rule& rule) {
    return rule.hasMarks() ? rule.base() : Rule::withMarks(rule, RuleFamily::History);
}

} // namespace chromalife
