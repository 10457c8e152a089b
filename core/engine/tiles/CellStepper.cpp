#include "core/engine/tiles/CellStepper.h"

namespace chromalife::tiles {

void CellStepper::setRule(const Rule& rule) {
    const InstructionSet instructions = bestInstructionSet();
    if (rule != m_circuit.rule || instructions != m_instructions) {
        m_circuit = RuleCircuit{rule};
        m_instructions = instructions;
        m_stepsUntilCompiled = m_circuit.inputs == RuleCircuit::Inputs::Conway ? 0 : tileStepsBeforeCompiling;
        m_compiled.reset();
    }
    m_kernel = cellKernel(m_circuit.inputs);
}

void CellStepper::countDown(std::size_t tileCount) {
    if (tileCount >= m_stepsUntilCompiled) {
        m_compiled = CompiledRule::of(m_circuit.rule, m_instructions);
    }
    m_stepsUntilCompiled -= std::min(tileCount, m_stepsUntilCompiled);
}

void CellStepper::step(const Batch& batch) const {
    if (!m_compiled) {
        m_kernel(batch, m_circuit);
        return;
    }
    const CompiledRule& compiled = *m_compiled;
    const Batch own = batch; // A copy stays in registers.
    for (std::size_t index = 0; index < own.tiles.size(); ++index) {
        own.prefetchUpcoming(index);
        own.changes[index] = compiled.step(own.tiles[index], own.phase);
    }
}

} // namespace chromalife::tiles
