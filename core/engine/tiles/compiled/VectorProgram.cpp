#include "core/engine/tiles/compiled/VectorProgram.h"

#include "core/engine/tiles/BitPlane.h"

#include <algorithm>
#include <map>

namespace chromalife::tiles {
namespace {

/// Adds an instruction only when its value is asked for, and only once.
class ProgramBuilder {
public:
    ProgramBuilder(const TernaryCircuit& circuit, VectorProgram::Options options)
        : m_circuit(circuit), m_options(options), m_signals(TernaryCircuit::firstGate + circuit.gates.size(), none) {
        const std::vector<bool> used = circuit.usedSignals();
        m_readsSideCells = std::ranges::any_of(std::array{0, 2, 3, 5, 6, 8}, [&](int cell) { return used[cell]; });
    }

    VectorProgram build() && {
        m_program.result = signal(static_cast<TernaryCircuit::Signal>(m_signals.size() - 1));
        m_program.old = load(Source::Next, 0);
        if (m_options.isAtEdge) {
            m_program.result = gate(choice, {load(Source::Inside, 0), m_program.result, m_program.old});
        }
        return std::move(m_program);
    }

private:
    using Kind = VectorProgram::Kind;
    using Source = VectorProgram::Source;
    using Value = VectorProgram::Value;
    using Values = std::array<Value, 3>;
    static constexpr Value none = VectorProgram::none;
    static constexpr GateTable choice = (gateA & gateB) | (~gateA & gateC);

    struct Sum {
        Value ones;
        Value twos;
    };

    Value emit(const VectorProgram::Instruction& instruction) {
        const auto [known, isNew] = m_known.try_emplace(instruction, static_cast<Value>(m_known.size()));
        if (isNew) {
            m_program.instructions.push_back(instruction);
        }
        return known->second;
    }

    Value load(Source source, int dy) { return emit({.kind = Kind::Load, .detail = dy, .source = source}); }
    Value moved(Kind kind, Value value, int bits) { return emit({kind, {value, none, none}, bits}); }
    Value binary(BinaryGate kind, Value left, Value right) {
        const bool swaps = kind != BinaryGate::AndNot && left > right;
        return emit({Kind::Binary, {swaps ? right : left, swaps ? left : right, none}, static_cast<int>(kind)});
    }

    Value gate(GateTable table, const Values& inputs) {
        if (m_options.hasTernaryGates) {
            return emit({Kind::Ternary, inputs, table});
        }
        const Formula& formula = formulaOf(table);
        if (formula.gateCount == 0) {
            return table == gateAlways ? emit({Kind::AllColumns})
                                       : inputs[std::ranges::find(gateInputs, table) - gateInputs.begin()];
        }
        const Value left = gate(formula.left, inputs);
        return binary(formula.gate, left, gate(formula.right, inputs));
    }

    Sum add(const Values& inputs) {
        const auto [a, b, c] = inputs;
        if (m_options.hasTernaryGates) {
            // A gate overwrites one input, so the carry is found without `a`, which saves a copy.
            const Value ones = gate(gateA ^ gateB ^ gateC, inputs);
            return {ones, gate((gateA & gateB) | ((gateA | gateB) & ~gateC), {b, c, ones})};
        }
        const Value odd = binary(BinaryGate::Xor, a, b);
        const Value both = binary(BinaryGate::And, a, b);
        return {binary(BinaryGate::Xor, odd, c), binary(BinaryGate::Or, both, binary(BinaryGate::And, odd, c))};
    }

    /// For each cell the one on that side. `beyond` has the same rows of the tile there.
    Value beside(Source side, Value own, Value beyond) {
        const bool isWest = side == Source::West;
        if (m_options.hasTernaryGates) {
            const Value mixed = gate(choice, {emit({isWest ? Kind::LastColumn : Kind::FirstColumn}), beyond, own});
            return moved(Kind::RotateLeft, mixed, isWest ? 1 : last);
        }
        const Value inner = moved(isWest ? Kind::ShiftLeft : Kind::ShiftRight, own, 1);
        return binary(BinaryGate::Or, inner, moved(isWest ? Kind::ShiftRight : Kind::ShiftLeft, beyond, last));
    }

    Value cell(Source column, int dy) {
        const Value own = load(Source::Own, dy);
        return column == Source::Own ? own : beside(column, own, load(column, dy));
    }

    /// Moving a sum sideways is cheaper than moving its three cells, unless the circuit needs those anyway.
    Sum columnSum(Source column) {
        if (column == Source::Own || m_readsSideCells) {
            return add({cell(column, -1), cell(column, 1), cell(column, 0)});
        }
        const Sum own = columnSum(Source::Own);
        const Sum beyond = add({load(column, -1), load(column, 1), load(column, 0)});
        return {beside(column, own.ones, beyond.ones), beside(column, own.twos, beyond.twos)};
    }

    void countBlock() {
        const std::array columns{columnSum(Source::West), columnSum(Source::East), columnSum(Source::Own)};
        const Sum low = add({columns[0].ones, columns[1].ones, columns[2].ones});
        const Sum high = add({columns[0].twos, columns[1].twos, columns[2].twos});
        std::ranges::copy(std::array{low.ones, low.twos, high.ones, high.twos}, &m_signals[TernaryCircuit::one]);
    }

    Value signal(TernaryCircuit::Signal wanted) {
        if (m_signals[wanted] != none) {
            return m_signals[wanted];
        }
        if (wanted < directionCount) {
            m_signals[wanted] = cell(std::array{Source::West, Source::Own, Source::East}[wanted % 3], wanted / 3 - 1);
        } else if (wanted < TernaryCircuit::firstGate) {
            countBlock();
        } else {
            const auto& [table, inputs] = m_circuit.gates[wanted - TernaryCircuit::firstGate];
            m_signals[wanted] = gate(table, {signal(inputs[0]), signal(inputs[1]), signal(inputs[2])});
        }
        return m_signals[wanted];
    }

    const TernaryCircuit& m_circuit;
    VectorProgram::Options m_options;
    bool m_readsSideCells;
    std::vector<Value> m_signals;
    std::map<VectorProgram::Instruction, Value> m_known;
    VectorProgram m_program;
};

} // namespace

VectorProgram VectorProgram::of(const TernaryCircuit& circuit, Options options) {
    return ProgramBuilder{circuit, options}.build();
}

} // namespace chromalife::tiles
