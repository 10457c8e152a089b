#pragma once

#include "core/engine/states/Transition.h"

#include <vector>

namespace chromalife::states {

/// Rule tables. One look-up stands for the first few levels of the table's tree; the others are walked.
class TreeTransition final : public Transition {
public:
    explicit TreeTransition(std::shared_ptr<const RuleTable> table);

    void step(const Patch& patch) override;
    std::unique_ptr<Transition> copy() const override { return std::make_unique<TreeTransition>(*this); }

private:
    std::shared_ptr<const RuleTable> m_table;
    std::size_t m_levelsLookedUp = 0;
    /// The tree's entry after those levels, by the number whose digits are their inputs.
    std::vector<std::uint32_t> m_entryByNumber;
    std::vector<std::uint16_t> m_numbers;
};

} // namespace chromalife::states
