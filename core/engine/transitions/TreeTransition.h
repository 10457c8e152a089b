#pragma once

#include "core/engine/transitions/StateKernel.h"
#include "core/engine/transitions/Transition.h"
#include "core/rules/RuleTree.h"

#include <vector>

namespace chromalife::states {

/// Rule tables. A small tree is walked a vector of cells at a time. In a larger one, one look-up stands for the first
/// few levels, and the others are walked cell by cell.
class TreeTransition final : public Transition {
public:
    explicit TreeTransition(std::shared_ptr<const RuleTable> table);

    void step(const Patch& patch) override;
    std::unique_ptr<Transition> copy() const override { return std::make_unique<TreeTransition>(*this); }

private:
    bool makeLookups(const RuleTree& tree);
    void numberFirstLevels(const RuleTree& tree);

    std::shared_ptr<const RuleTable> m_table;
    /// The tree's inputs as indices, for the stride that was last used.
    std::array<std::ptrdiff_t, 9> m_inputs{};
    std::ptrdiff_t m_stride = 0;

    // As in SmallTreeStep; empty for a larger tree.
    std::vector<int> m_lookupCounts;
    std::vector<Lookup> m_lookups;
    // As in TreeStep.
    std::size_t m_digitCount = 0;
    std::vector<std::uint32_t> m_entryByNumber;
    std::vector<State> m_stateByNumber;
};

} // namespace chromalife::states
