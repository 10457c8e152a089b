#pragma once

#include "core/base/Error.h"
#include "core/rules/RuleTree.h"

#include <vector>

namespace chromalife {

/// Which arrangements of its neighbors a transition also stands for.
struct TableSymmetry {
    int turns = 1;         ///< The ring of neighbors is turned in this many equal steps.
    bool reflects = false; ///< About the first neighbor.
    bool permutes = false;
};

/// A state, or a variable as it was defined when a transition used it.
struct TableTerm {
    std::string_view name; ///< Empty for a state.
    std::vector<int> states;
};

struct TableTransition {
    /// Indices of terms: the center, the neighbors and the new state. A variable that comes twice is bound.
    std::vector<std::size_t> terms;
    std::int64_t line = 0;
};

/// What a @TABLE section says.
struct Transitions {
    int stateCount = 0;
    /// The center, and then the neighbors clockwise.
    std::vector<Point> inputs;
    TableSymmetry symmetry;
    std::vector<TableTerm> terms;
    /// The first that matches decides. If none does, a cell stays as it is.
    std::vector<TableTransition> list;
};

Result<RuleTree> treeOf(const Transitions& transitions);

} // namespace chromalife
