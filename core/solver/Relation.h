#pragma once

#include "core/solver/SatSolver.h"

namespace chromalife::solver {

/// A condition on a few small numbers, as clauses. The numbers are in unary: digit k is true if a number exceeds k.
class Relation {
public:
    enum class Clauses {
        All,   ///< Every clause that follows from the condition and cannot be shortened.
        Cover, ///< About as few of those as say the same.
    };

    /// Number i has `digitCounts[i]` digits, and `holds` gets a value for each number.
    Relation(const std::vector<int>& digitCounts, const std::function<bool(std::span<const int>)>& holds,
             Clauses which = Clauses::All);

    /// `digits` are those of all the numbers, one number after another.
    void impose(SatSolver& sat, std::span<const Literal> digits) const;

private:
    /// A literal here is a place in `digits`, counted from 1.
    std::vector<Literals> m_clauses;
};

} // namespace chromalife::solver
