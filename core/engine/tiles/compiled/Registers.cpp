#include "core/engine/tiles/compiled/VectorProgram.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace chromalife::tiles {
namespace {

/// Goes through a program once. When the registers run out, the value that is needed last goes to the stack.
class RegisterAssigner {
public:
    RegisterAssigner(const VectorProgram& program, int count)
        : m_program(program), m_values(program.instructions.size()), m_holders(count, none) {
        const auto end = static_cast<Value>(m_values.size());
        m_values[program.result].readers.push_back(end);
        m_values[program.old].readers.push_back(end);
        for (Value reader = end - 1; reader >= 0; --reader) {
            for (const Value input : program.instructions[reader].inputs) {
                if (input != none) {
                    m_values[input].readers.push_back(reader);
                }
            }
        }
    }

    VectorProgram assign() && {
        for (Value value = 0; const Instruction& instruction : m_program.instructions) {
            translate(instruction, value++);
        }
        m_assigned.result = fetch(m_program.result);
        m_assigned.old = fetch(m_program.old);
        return std::move(m_assigned);
    }

private:
    using Instruction = VectorProgram::Instruction;
    using Kind = VectorProgram::Kind;
    using Value = VectorProgram::Value;
    static constexpr int none = VectorProgram::none;

    struct Whereabouts {
        std::vector<Value> readers; ///< The next one last.
        int inRegister = none;
        int onStack = none;
    };

    void translate(Instruction instruction, Value value) {
        if (instruction.kind <= Kind::AllColumns) {
            m_values[value].inRegister = registerCount() + static_cast<int>(instruction.kind);
            return;
        }
        // The inputs are needed soonest, so fetching one never pushes out another.
        const std::array<Value, 3> inputs = instruction.inputs;
        std::ranges::transform(inputs, instruction.inputs.begin(),
                               [&](Value input) { return input == none ? none : fetch(input); });
        instruction.output = instruction.kind == Kind::Ternary ? makeOverwritable(instruction, value) : none;
        for (const Value input : inputs) {
            if (input != none) {
                m_values[input].readers.pop_back();
                releaseIfUnneeded(input);
            }
        }
        instruction.output = instruction.output == none ? freeRegister() : instruction.output;
        m_assigned.instructions.push_back(instruction);
        hold(instruction.output, value);
        releaseIfUnneeded(value);
    }

    /// Makes the gate's first input one that nothing reads later, or else a copy, and returns its register.
    int makeOverwritable(Instruction& gate, Value reader) {
        auto* const spent = std::ranges::find_if(gate.inputs, [&](int input) {
            return input < registerCount() && m_values[m_holders[input]].readers.front() == reader;
        });
        if (spent == gate.inputs.end()) {
            const int copy = freeRegister();
            m_assigned.instructions.push_back({.kind = Kind::Copy, .inputs = gate.inputs, .output = copy});
            return gate.inputs.front() = copy;
        }
        std::array<GateTable, 3> order = gateInputs;
        std::swap(order.front(), order[spent - gate.inputs.begin()]);
        std::swap(gate.inputs.front(), *spent);
        gate.detail = applyGate<int>(static_cast<GateTable>(gate.detail), order[0], order[1], order[2]) & gateAlways;
        return gate.inputs.front();
    }

    int fetch(Value value) {
        if (m_values[value].inRegister == none) {
            const int target = freeRegister();
            m_assigned.instructions.push_back(
                {.kind = Kind::Reload, .detail = m_values[value].onStack, .output = target});
            hold(target, value);
        }
        return m_values[value].inRegister;
    }

    int freeRegister() {
        const auto chosen = std::ranges::max_element(m_holders, {}, [&](Value holder) {
            return holder == none ? std::numeric_limits<Value>::max() : m_values[holder].readers.back();
        });
        if (*chosen != none) {
            spill(m_values[std::exchange(*chosen, none)]);
        }
        return static_cast<int>(chosen - m_holders.begin());
    }

    void spill(Whereabouts& value) {
        if (value.onStack == none) {
            if (m_freePlaces.empty()) {
                m_freePlaces.push_back(m_assigned.spillPlaces++);
            }
            value.onStack = m_freePlaces.back();
            m_freePlaces.pop_back();
            m_assigned.instructions.push_back({Kind::Spill, {value.inRegister, none, none}, value.onStack});
        }
        value.inRegister = none;
    }

    void hold(int target, Value value) {
        m_holders[target] = value;
        m_values[value].inRegister = target;
    }

    void releaseIfUnneeded(Value value) {
        const Whereabouts& where = m_values[value];
        if (where.readers.empty() && where.inRegister < registerCount()) {
            m_holders[where.inRegister] = none;
            if (where.onStack != none) {
                m_freePlaces.push_back(where.onStack);
            }
        }
    }

    int registerCount() const { return static_cast<int>(m_holders.size()); }

    const VectorProgram& m_program;
    std::vector<Whereabouts> m_values;
    /// For each register, the value in it.
    std::vector<Value> m_holders;
    std::vector<int> m_freePlaces;
    VectorProgram m_assigned;
};

} // namespace

VectorProgram VectorProgram::inRegisters(int count) const {
    return RegisterAssigner{*this, count}.assign();
}

} // namespace chromalife::tiles
