#pragma once

#include "core/engine/transitions/StateKernel.h"
#include "core/engine/transitions/Transition.h"

#include <vector>

namespace chromalife::states {

/// Generations, History, Super and Investigator. The common states are stepped a vector at a time. The cells beside a
/// wall, or a state that only Super or Investigator has, are left to nextState(), whose answers are cached.
class BaseTransition final : public Transition {
public:
    explicit BaseTransition(const Rule& rule);

    void step(const Patch& patch) override;
    std::unique_ptr<Transition> copy() const override { return std::make_unique<BaseTransition>(*this); }

private:
    State nextAt(const State* cell, std::ptrdiff_t stride);

    Rule m_rule;
    BaseTables m_tables;
    /// Each entry has a block's nine states, and then its center's next state. An entry of 0 is true under any rule.
    std::vector<std::uint64_t> m_known;
};

} // namespace chromalife::states
