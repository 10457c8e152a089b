#include "core/engine/tiles/compiled/Gate.h"

#include <bitset>
#include <vector>

namespace chromalife::tiles {
namespace {

constexpr std::size_t tableCount = 256;

/// Combines the shortest formulas into ever longer ones, until every table has one.
class FormulaSearch {
public:
    FormulaSearch() {
        for (const GateTable given : m_byLength.front()) {
            m_isFound.set(given);
        }
        while (!m_isFound.all()) {
            const std::size_t length = m_byLength.size();
            m_byLength.emplace_back();
            for (std::size_t leftLength = 0; leftLength < length; ++leftLength) {
                combine(m_byLength[leftLength], m_byLength[length - 1 - leftLength]);
            }
        }
    }

    const Formula& operator[](GateTable table) const { return m_formulas[table]; }

private:
    void combine(const std::vector<GateTable>& lefts, const std::vector<GateTable>& rights) {
        const auto length = static_cast<int>(m_byLength.size() - 1);
        for (const GateTable left : lefts) {
            for (const GateTable right : rights) {
                offer(left & right, {length, BinaryGate::And, left, right});
                offer(left | right, {length, BinaryGate::Or, left, right});
                offer(left ^ right, {length, BinaryGate::Xor, left, right});
                offer(~left & right, {length, BinaryGate::AndNot, left, right});
            }
        }
    }

    void offer(int table, const Formula& formula) {
        if (!m_isFound[table]) {
            m_isFound.set(table);
            m_formulas[table] = formula;
            m_byLength.back().push_back(static_cast<GateTable>(table));
        }
    }

    std::array<Formula, tableCount> m_formulas;
    std::bitset<tableCount> m_isFound;
    std::vector<std::vector<GateTable>> m_byLength{{gateA, gateB, gateC, gateAlways}};
};

} // namespace

const Formula& formulaOf(GateTable table) {
    static const FormulaSearch formulas;
    return formulas[table];
}

} // namespace chromalife::tiles
