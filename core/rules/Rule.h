#pragma once

#include "core/base/Quantities.h"
#include "core/board/Cell.h"
#include "core/board/Geometry.h"

#include <bitset>
#include <memory>
#include <optional>

namespace chromalife {

// Their headers are not installed.
struct RangeRule;
class RuleTable;

struct Orientation;

/// The nine cells of a three by three block as bits, in the order of MAP rules: the top-left cell is bit 8, the center
/// bit 4 and the bottom-right cell bit 0.
using Surroundings = unsigned;

constexpr Surroundings surroundingsBit(Point offset) {
    return 1U << (4 - 3 * offset.y - offset.x);
}

constexpr Surroundings centerBit = surroundingsBit({0, 0});

/// The neighbors that a rule counts, and whose colors a newborn blends. Each value is the mask of their bits.
enum class Neighborhood : Surroundings {
    Moore = 0b111'101'111,
    Hexagonal = 0b110'101'011,
    VonNeumann = 0b010'101'010,
};

/// Bit n stands for n live neighbors.
using NeighborCounts = std::bitset<9>;

/// A rule that depends only on how many neighbors live.
struct CountingRule {
    NeighborCounts birth;
    NeighborCounts survival;

    bool operator==(const CountingRule&) const = default;
};

enum class RuleFamily {
    LifeLike, ///< Two states and the eight nearest neighbors or fewer, with or without B0.
    Generations,
    History,
    Super,
    Investigator,
    LargerThanLife,
    Table, ///< From a .rule file.
};

/// What becomes of each cell in the next generation. A copy is cheap.
///
/// Under B0, where cells are born without neighbors, a board holds the cells that differ from the background.
class Rule {
public:
    using Table = std::bitset<512>; ///< Indexed by Surroundings.

    static constexpr int maxStateCount = 256;

    /// Conway's B3/S23.
    Rule();
    explicit Rule(const CountingRule& counts, Neighborhood neighborhood = Neighborhood::Moore);
    /// Reads only the entries in which the cells outside the neighborhood are dead.
    explicit Rule(const Table& table, Neighborhood neighborhood = Neighborhood::Moore);
    explicit Rule(RangeRule rule);
    explicit Rule(std::shared_ptr<const RuleTable> table);

    /// Generations on a Life-like `base`. Empty if that has B0, or unless there are 2 to 256 states.
    static std::optional<Rule> generations(const Rule& base, int stateCount);
    /// History, Super or Investigator on a Life-like `base`. Empty if that alternates().
    static std::optional<Rule> withMarks(const Rule& base, RuleFamily family);

    RuleFamily family() const { return m_family; }
    /// Life-like without B0: two states, colors that blend, and lives() says everything.
    bool isPlain() const { return m_family == RuleFamily::LifeLike && !m_table[0]; }
    /// History, Super or Investigator.
    bool hasMarks() const;
    int stateCount() const { return m_stateCount; }
    bool hasState(CellState state) const { return numberOf(state) < m_stateCount; }
    /// How far a cell can see, in x or in y.
    int range() const;
    /// Whether turning a board about a cell and stepping it can be done in either order.
    bool isSymmetric(Orientation orientation) const;
    /// Whether cells are triangles, so that a pattern behaves the same only when moved by an even x + y.
    bool isTriangular() const;

    /// Under a table, every state but 0.
    bool isAlive(CellState state) const;
    /// Whether cells of this state have colors of their own. The others are white on the board.
    bool hasOwnColor(CellState state) const;
    /// The cell of this state, in `color` if it can have one.
    Cell cell(CellState state, Color color = Color::white()) const {
        return Cell{state, hasOwnColor(state) ? color : Color::white()};
    }
    /// How a state is drawn if it has no color of its own, or if the whole board is white.
    Color stateColor(CellState state) const;

    /// Whether cells are born in empty space.
    bool hasB0() const;
    /// Whether the background is alive in odd generations only, so that a board's future depends on its generation.
    bool alternates() const;
    bool isBackgroundAlive(Generation generation) const {
        return alternates() ? generation.number() % 2 == 1 : hasB0();
    }

    /// Null in the other families.
    const RangeRule* rangeRule() const { return m_rangeRule.get(); }
    const std::shared_ptr<const RuleTable>& ruleTable() const { return m_ruleTable; }

    // The rest tells of the Life-like rule that this is or is built on. Larger than Life and tables have none, and
    // answer as B/S does.

    bool hasBase() const { return !m_rangeRule && !m_ruleTable; }
    /// As it is written, B0 included.
    Rule base() const;
    /// The plain rule that takes a board from `generation` to the next. Without B0 it is base().
    Rule stepAt(Generation generation) const;

    bool lives(Surroundings surroundings) const { return m_table[surroundings]; }
    const Table& table() const { return m_table; }
    Neighborhood neighborhood() const { return m_neighborhood; }
    /// Empty if the neighbors' arrangement matters, or if there is no base.
    std::optional<CountingRule> counting() const;

    bool operator==(const Rule& other) const;

private:
    Table m_table;
    Neighborhood m_neighborhood = Neighborhood::Moore;
    RuleFamily m_family = RuleFamily::LifeLike;
    int m_stateCount = 2;
    // These two are set only for m_rangeRule, which is slow to answer.
    bool m_hasB0 = false;
    bool m_alternates = false;
    std::shared_ptr<const RangeRule> m_rangeRule;
    std::shared_ptr<const RuleTable> m_ruleTable;
};

} // namespace chromalife
