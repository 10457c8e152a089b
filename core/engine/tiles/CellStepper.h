#pragma once

#include "core/engine/tiles/CellKernel.h"
#include "core/engine/tiles/compiled/CompiledRule.h"

namespace chromalife::tiles {

/// Computes which cells live under one rule. A CellKernel does it at first, and any rule but Life, which has a
/// kernel of its own, is compiled once there has been enough work to repay that.
class CellStepper {
public:
    static constexpr std::size_t tileStepsBeforeCompiling = 8192;

    void setRule(const Rule& rule);
    const RuleCircuit& circuit() const { return m_circuit; }
    /// For one tile.
    std::size_t effort() const { return 1 + m_circuit.gates.size() / (m_compiled ? 16 : 4); }

    /// Comes before a step of this many tiles.
    void expect(std::size_t tileCount) {
        if (m_stepsUntilCompiled != 0) {
            countDown(tileCount);
        }
    }

    /// As a CellKernel does. Any thread may call this.
    void step(const Batch& batch) const;

private:
    void countDown(std::size_t tileCount);

    RuleCircuit m_circuit{Rule{}};
    CellKernel m_kernel = nullptr;
    InstructionSet m_instructions = InstructionSet::Other;
    std::size_t m_stepsUntilCompiled = 0;
    std::shared_ptr<const CompiledRule> m_compiled;
};

} // namespace chromalife::tiles
