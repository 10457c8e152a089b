#include "core/rules/Rule.h"

#include "core/board/Transform.h"
#include "core/rules/Marks.h"
#include "core/rules/RangeRule.h"
#include "core/rules/RuleTable.h"

#include <bit>

namespace chromalife {
namespace {

constexpr Surroundings wholeBlock = 0b111'111'111;

int countedCells(Surroundings cells, Neighborhood neighborhood) {
    return std::popcount(cells & static_cast<Surroundings>(neighborhood));
}

Rule::Table tableOf(const CountingRule& counts, Neighborhood neighborhood) {
    Rule::Table table;
    for (Surroundings cells = 0; cells < table.size(); ++cells) {
        table[cells] = ((cells & centerBit) != 0 ? counts.survival : counts.birth)[countedCells(cells, neighborhood)];
    }
    return table;
}

const Rule& conway() {
    static const Rule rule{CountingRule{0b1000, 0b1100}};
    return rule;
}

int markedStateCount(RuleFamily family) {
    if (family == RuleFamily::History) {
        return 7;
    }
    return family == RuleFamily::Super ? 26 : 21;
}

Surroundings turnedCells(Surroundings cells, Orientation orientation) {
    Surroundings result = 0;
    for (const Point offset : blockOffsets) {
        result |= (cells & surroundingsBit(offset)) != 0 ? surroundingsBit(orientation.applyToOffset(offset)) : 0;
    }
    return result;
}

} // namespace

Rule::Rule() : Rule(conway()) {}

Rule::Rule(const CountingRule& counts, Neighborhood neighborhood) : Rule(tableOf(counts, neighborhood), neighborhood) {}

Rule::Rule(const Table& table, Neighborhood neighborhood) : m_table(table), m_neighborhood(neighborhood) {
    for (Surroundings cells = 0; neighborhood != Neighborhood::Moore && cells < table.size(); ++cells) {
        m_table[cells] = table[cells & (static_cast<Surroundings>(neighborhood) | centerBit)];
    }
}

Rule::Rule(RangeRule rule)
    : m_family(RuleFamily::LargerThanLife), m_stateCount(rule.stateCount), m_hasB0(rule.hasB0()),
      m_alternates(rule.alternates()), m_rangeRule(std::make_shared<const RangeRule>(std::move(rule))) {}

Rule::Rule(std::shared_ptr<const RuleTable> table)
    : m_family(RuleFamily::Table), m_stateCount(table->tree().stateCount), m_ruleTable(std::move(table)) {}

std::optional<Rule> Rule::generations(const Rule& base, int stateCount) {
    if (!base.isPlain() || stateCount < 2 || stateCount > maxStateCount) {
        return std::nullopt;
    }
    Rule rule = base;
    rule.m_family = RuleFamily::Generations;
    rule.m_stateCount = stateCount;
    return rule;
}

std::optional<Rule> Rule::withMarks(const Rule& base, RuleFamily family) {
    Rule rule = base;
    rule.m_family = family;
    rule.m_stateCount = markedStateCount(family);
    const bool isPossible = base.family() == RuleFamily::LifeLike && !base.alternates() && rule.hasMarks();
    return isPossible ? std::optional{rule} : std::nullopt;
}

bool Rule::hasMarks() const {
    return m_family == RuleFamily::History || m_family == RuleFamily::Super || m_family == RuleFamily::Investigator;
}

int Rule::range() const {
    return m_rangeRule ? static_cast<int>(m_rangeRule->reach().right) : 1;
}

bool Rule::isSymmetric(Orientation orientation) const {
    if (orientation == Orientation{}) {
        return true;
    }
    if (!hasBase()) {
        return m_rangeRule ? m_rangeRule->isSymmetric(orientation) : m_ruleTable->tree().isSymmetric(orientation);
    }
    for (Surroundings cells = 0; cells < m_table.size(); ++cells) {
        if (lives(cells) != lives(turnedCells(cells, orientation))) {
            return false;
        }
    }
    // Colors and marks are read from the neighborhood, even where lives() does not depend on it.
    const auto neighbors = static_cast<Surroundings>(m_neighborhood);
    return turnedCells(neighbors, orientation) == neighbors;
}

bool Rule::isTriangular() const {
    return m_rangeRule && m_rangeRule->isTriangular();
}

bool Rule::isAlive(CellState state) const {
    switch (m_family) {
    case RuleFamily::History:
    case RuleFamily::Super: return numberOf(state) % 2 == 1;
    case RuleFamily::Investigator: return investigator::alive.contains(state);
    case RuleFamily::Table: return state != CellState::Dead;
    case RuleFamily::LifeLike:
    case RuleFamily::Generations:
    case RuleFamily::LargerThanLife: break;
    }
    return state == CellState::Alive;
}

bool Rule::hasOwnColor(CellState state) const {
    if (hasMarks()) {
        return state == CellState::Alive;
    }
    return state != CellState::Dead && !m_ruleTable && !hasB0();
}

bool Rule::hasB0() const {
    return m_table[0] || m_hasB0;
}

bool Rule::alternates() const {
    return (m_table[0] && !m_table[wholeBlock]) || m_alternates;
}

Rule Rule::base() const {
    Rule rule;
    rule.m_table = m_table;
    rule.m_neighborhood = m_neighborhood;
    return rule;
}

Rule Rule::stepAt(Generation generation) const {
    Rule rule = base();
    if (m_table[0]) {
        const Surroundings before = isBackgroundAlive(generation) ? wholeBlock : 0;
        const bool after = m_table[before];
        for (Surroundings cells = 0; cells < m_table.size(); ++cells) {
            rule.m_table[cells] = m_table[cells ^ before] != after;
        }
    }
    return rule;
}

std::optional<CountingRule> Rule::counting() const {
    CountingRule counts;
    for (Surroundings cells = 0; cells < m_table.size(); ++cells) {
        if (lives(cells)) {
            ((cells & centerBit) != 0 ? counts.survival : counts.birth).set(countedCells(cells, m_neighborhood));
        }
    }
    return hasBase() && tableOf(counts, m_neighborhood) == m_table ? std::optional{counts} : std::nullopt;
}

bool Rule::operator==(const Rule& other) const {
    if (m_family != other.m_family || m_stateCount != other.m_stateCount) {
        return false;
    }
    if (m_rangeRule) {
        return m_rangeRule == other.m_rangeRule || *m_rangeRule == *other.m_rangeRule;
    }
    if (m_ruleTable) {
        return m_ruleTable == other.m_ruleTable || *m_ruleTable == *other.m_ruleTable;
    }
    return m_table == other.m_table && m_neighborhood == other.m_neighborhood;
}

} // namespace chromalife
