#pragma once

#include "core/board/Board.h"
#include "core/rules/Rule.h"

#include <initializer_list>

// The marks and trails of History and Super. A selection is a board that serves as a set of cells.
namespace chromalife {

/// A set of states below 32.
class StateSet {
public:
    constexpr StateSet() = default;
    constexpr StateSet(std::initializer_list<int> numbers) {
        for (const int number : numbers) {
            add(stateNumbered(number));
        }
    }

    constexpr void add(CellState state) { m_bits |= bitOf(state); }
    constexpr bool contains(CellState state) const { return (m_bits & bitOf(state)) != 0; }
    constexpr bool meets(StateSet other) const { return (m_bits & other.m_bits) != 0; }
    constexpr bool operator==(const StateSet&) const = default;

private:
    static constexpr std::uint32_t bitOf(CellState state) { return numberOf(state) < 32 ? 1U << numberOf(state) : 0; }

    std::uint32_t m_bits = 0;
};

namespace investigator {
/// States 17 to 20 are alive to some of their neighbors only, and are not among these.
constexpr StateSet alive{1, 2, 4, 6, 8, 10, 12, 15, 16};
constexpr CellState wall = stateNumbered(3);
} // namespace investigator

/// The states that History and Super share.
namespace marks {
constexpr CellState trail = stateNumbered(2);
constexpr CellState markedAlive = stateNumbered(3);
constexpr CellState markedDead = stateNumbered(4);
constexpr CellState startAlive = stateNumbered(5);
constexpr CellState wall = stateNumbered(6);
} // namespace marks

/// Whether the rule is History or Super, which the next three functions are for.
bool hasTrails(const Rule& rule);

/// Marks the selection's live cells, and leaves the others as they are.
Board marked(const Board& board, const Board& selection);
/// Marked live cells of the selection become plain live cells, and its marks on dead cells go.
Board unmarked(const Board& board, const Board& selection);
/// Keeps live cells, marks, labels and walls.
Board withoutTrails(const Board& board);

/// History for a Life-like rule, and the rule that it is built on for History, Super and Investigator. Empty if there
/// is no such rule. Conversion.h takes the board there.
std::optional<Rule> withHistoryToggled(const Rule& rule);

} // namespace chromalife
