#pragma once

#include "core/solver/Relation.h"

#include <array>
#include <map>

namespace chromalife::solver {

/// The cells of a three by three block, in reading order.
using BlockLiterals = std::array<Literal, 9>;

/// States to a SAT solver what the rule makes of a cell.
class RuleEncoder {
public:
    /// The rule must be plain.
    RuleEncoder(SatSolver& sat, const Rule& rule, Encoding encoding);

    /// `next` is what becomes of the center of `block`, which lies at `place`.
    void requireStep(Point place, const BlockLiterals& block, Literal next);
    /// Neighboring cells share sums. Call this between generations, which share none.
    void forgetSums() { m_sums.clear(); }

private:
    void requireEachNeighborhood(const BlockLiterals& block, Literal next);
    std::vector<Literals> neighborCounts(Point place, const BlockLiterals& block);
    /// In unary, with no more digits than the rule can tell apart.
    Literals sum(const Literals& first, const Literals& second);
    Literals newSum(const Literals& first, const Literals& second, std::size_t digitCount);

    SatSolver& m_sat;
    Rule m_rule;
    std::optional<CountingRule> m_counting;
    Encoding m_encoding;
    std::size_t m_mostDigits = 1;
    std::optional<Relation> m_relation;
    std::map<std::tuple<Literals, Literals, std::size_t>, Literals> m_sums;
};

} // namespace chromalife::solver
