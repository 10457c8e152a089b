#include "core/engine/tiles/compiled/TernaryCircuit.h"

#include "core/base/Hash.h"

#include <algorithm>
#include <span>

namespace chromalife::tiles {
namespace {

using Signal = TernaryCircuit::Signal;
using Inputs = std::array<Signal, 3>;
/// A set of three by three blocks, each numbered by the Sides of its live cells.
using Blocks = std::bitset<allSides + 1>;

/// The blocks that a signal has to tell apart. What it gives for any others does not matter.
struct Goal {
    Goal within(const Blocks& some) const { return {on & some, off & some}; }
    bool isConstant() const { return on.none() || off.none(); }
    bool isMetBy(const Blocks& signal) const {
        const Blocks wrong = (on | off) & (on ^ signal);
        return wrong.none() || wrong == (on | off);
    }

    Blocks on;
    Blocks off;
};

/// For each signal before the gates, the blocks in which it is 1.
std::vector<Blocks> inputSignals() {
    std::vector<Blocks> signals(TernaryCircuit::firstGate);
    for (Sides block = 0; block <= allSides; ++block) {
        int low = 0;
        int high = 0;
        for (int column = 0; column < 3; ++column) {
            const int sum = std::popcount(block >> column & 0b001'001'001);
            low += sum & 1;
            high += sum >> 1;
        }
        const Sides bits = block | low << TernaryCircuit::one | high << TernaryCircuit::otherTwo;
        for (std::size_t signal = 0; signal < signals.size(); ++signal) {
            signals[signal][block] = (bits >> signal & 1) != 0;
        }
    }
    return signals;
}

/// Some of the blocks, in no order and with repeats.
std::array<Sides, 64> sampleOf(const Blocks& blocks, std::uint64_t seed) {
    std::array<Sides, allSides + 1> all{};
    std::size_t count = 0;
    for (Sides block = 0; block <= allSides; ++block) {
        all[count] = block;
        count += blocks[block] ? 1 : 0;
    }
    std::array<Sides, 64> sample{};
    for (Sides& block : sample) {
        seed = hashWith(seed, count);
        block = all[static_cast<std::uint32_t>(seed) * count >> 32];
    }
    return sample;
}

/// Builds a circuit from its result down. A goal is met by a signal that is there already, or by one new gate on such
/// signals, or else it is split by one signal into two smaller goals.
class CircuitBuilder {
public:
    /// Gates read only `inputs` and each other.
    CircuitBuilder(std::vector<Blocks> signals, std::vector<Signal> inputs)
        : m_signals(std::move(signals)), m_candidates(std::move(inputs)), m_inputCount(m_candidates.size()) {}

    Signal addGate(GateTable table, const Inputs& inputs) {
        m_circuit.gates.push_back({table, inputs});
        m_signals.push_back(applyGate(table, m_signals[inputs[0]], m_signals[inputs[1]], m_signals[inputs[2]]));
        return m_candidates.emplace_back(static_cast<Signal>(m_signals.size() - 1));
    }

    /// Splits by the signals of `order` first.
    TernaryCircuit build(const Goal& goal, std::span<const Signal> order) && {
        const Signal root = meet(goal, order);
        if (m_circuit.gates.empty() || m_signals.back() != goal.on) {
            addGateFor(goal, {root, root, root});
        }
        return std::move(m_circuit);
    }

private:
    /// The signal may be the opposite of the goal, which costs the gate that reads it nothing.
    Signal meet(const Goal& goal, std::span<const Signal> order) {
        const auto meets = [&](Signal signal) { return goal.isConstant() || goal.isMetBy(m_signals[signal]); };
        if (const auto found = std::ranges::find_if(m_candidates, meets); found != m_candidates.end()) {
            return *found;
        }
        if (const std::optional<Inputs> inputs = findInputs(goal)) {
            return addGateFor(goal, *inputs);
        }
        while (!order.empty() && !splits(order.front(), goal)) {
            order = order.subspan(1);
        }
        const Signal splitter = order.empty() ? bestCellToSplit(goal) : order.front();
        Inputs inputs{splitter, splitter, splitter};
        for (const int side : {1, 2}) {
            const Goal part = goal.within(side == 1 ? ~m_signals[splitter] : m_signals[splitter]);
            inputs[side] = part.isConstant() ? splitter : meet(part, order);
        }
        // With the parts' own inputs there now, one gate may do the work of two.
        return addGateFor(goal, findInputs(goal).value_or(inputs));
    }

    bool splits(Signal signal, const Goal& goal) const {
        const Blocks all = goal.on | goal.off;
        return (all & m_signals[signal]).any() && (all & ~m_signals[signal]).any();
    }

    /// The one that leaves the parts least mixed, by Gini impurity.
    Signal bestCellToSplit(const Goal& goal) const {
        const auto impurity = [](const Goal& part) {
            const auto on = static_cast<double>(part.on.count());
            const auto off = static_cast<double>(part.off.count());
            return on * off / (on + off);
        };
        std::array<double, directionCount> scores{};
        for (Signal cell = 0; cell < directionCount; ++cell) {
            scores[cell] = splits(cell, goal)
                               ? impurity(goal.within(m_signals[cell])) + impurity(goal.within(~m_signals[cell]))
                               : allSides;
        }
        return static_cast<Signal>(std::ranges::min_element(scores) - scores.begin());
    }

    /// The earliest three signals from which one gate can meet the goal. Only the inputs and the latest gates are
    /// tried, and first on a sample of pairs of blocks, each of which one of the three has to tell apart.
    std::optional<Inputs> findInputs(const Goal& goal) const {
        constexpr std::size_t latestGates = 16;
        std::vector<Signal> tried = m_candidates;
        if (tried.size() > m_inputCount + latestGates) {
            tried.erase(tried.begin() + static_cast<std::ptrdiff_t>(m_inputCount), tried.end() - latestGates);
        }
        const std::vector<std::uint64_t> told = pairsToldApart(goal, tried);
        for (std::size_t c = 1; c < tried.size(); ++c) {
            for (std::size_t b = 0; b < c; ++b) {
                for (std::size_t a = 0; a <= b; ++a) {
                    if (~(told[a] | told[b] | told[c]) == 0 && tableFor(goal, {tried[a], tried[b], tried[c]})) {
                        return Inputs{tried[a], tried[b], tried[c]};
                    }
                }
            }
        }
        return std::nullopt;
    }

    std::vector<std::uint64_t> pairsToldApart(const Goal& goal, const std::vector<Signal>& signals) const {
        const auto on = sampleOf(goal.on, 1);
        const auto off = sampleOf(goal.off, 2);
        std::vector<std::uint64_t> told(signals.size());
        for (std::size_t index = 0; index < signals.size(); ++index) {
            const Blocks& signal = m_signals[signals[index]];
            for (std::size_t pair = 0; pair < on.size(); ++pair) {
                told[index] |= static_cast<std::uint64_t>(signal[on[pair]] != signal[off[pair]]) << pair;
            }
        }
        return told;
    }

    /// Of the gates that meet the goal from these inputs, the one with the shortest formula.
    std::optional<GateTable> tableFor(const Goal& goal, const Inputs& inputs) const {
        unsigned set = 0;
        unsigned clear = 0;
        for (unsigned entry = 1; entry <= gateAlways; entry <<= 1) {
            const Blocks blocks = applyGate(static_cast<GateTable>(entry), m_signals[inputs[0]], m_signals[inputs[1]],
                                            m_signals[inputs[2]]);
            set |= (blocks & goal.on).any() ? entry : 0;
            clear |= (blocks & goal.off).any() ? entry : 0;
            if ((set & clear) != 0) {
                return std::nullopt;
            }
        }
        const unsigned open = gateAlways & ~(set | clear);
        auto best = static_cast<GateTable>(set);
        for (unsigned extra = open; extra != 0; extra = (extra - 1) & open) {
            const auto other = static_cast<GateTable>(set | extra);
            best = formulaOf(other).gateCount < formulaOf(best).gateCount ? other : best;
        }
        return best;
    }

    Signal addGateFor(const Goal& goal, const Inputs& inputs) {
        return addGate(tableFor(goal, inputs).value(), inputs);
    }

    std::vector<Blocks> m_signals;
    std::vector<Signal> m_candidates;
    std::size_t m_inputCount;
    TernaryCircuit m_circuit;
};

Goal goalOf(const Rule& rule) {
    Blocks lives;
    for (Sides block = 0; block <= allSides; ++block) {
        lives[block] = rule.lives(surroundingsOf(block));
    }
    return {lives, ~lives};
}

std::ptrdiff_t costOf(const TernaryCircuit& circuit) {
    constexpr std::ptrdiff_t gatesForCounting = 10;
    const std::vector<bool> used = circuit.usedSignals();
    const auto gates = used.begin() + TernaryCircuit::firstGate;
    const bool counts = std::count(used.begin() + TernaryCircuit::one, gates, true) > 0;
    return std::count(gates, used.end(), true) + (counts ? gatesForCounting : 0);
}

} // namespace

TernaryCircuit TernaryCircuit::of(const Rule& rule) {
    const Goal goal = goalOf(rule);
    const std::vector<Blocks> signals = inputSignals();
    std::vector<TernaryCircuit> circuits;
    if (rule.neighborhood() == Neighborhood::Moore && rule.counting()) {
        for (const std::array<Signal, 2> order : {std::array{here, one}, {one, four}, {four, here}}) {
            const std::array<Signal, 5> whole{order[0], order[1], here, one, four};
            circuits.push_back(CircuitBuilder{signals, {one, two, otherTwo, four, here}}.build(goal, whole));
        }
    } else {
        // Most rules in use differ from a counting rule for only one or two counts.
        CircuitBuilder byCount{signals, {one, two, otherTwo, four, here, 1, 3, 5, 7, 0, 2, 6, 8}};
        const Signal secondDigit = byCount.addGate(gateA ^ gateB, {two, otherTwo, otherTwo});
        const Signal thirdDigit = byCount.addGate((gateA & gateB) ^ gateC, {two, otherTwo, four});
        circuits.push_back(std::move(byCount).build(goal, std::array{here, thirdDigit, secondDigit, one}));
        // For the others a decision diagram is smaller, which goes around the ring or takes the corners last.
        for (const std::vector<Signal>& order :
             {std::vector{here, 0, 1, 2, 5, 8, 7, 6, 3}, {1, 3, 5, 7, here, 0, 2, 6, 8}}) {
            circuits.push_back(CircuitBuilder{signals, order}.build(goal, order));
        }
    }
    return *std::ranges::min_element(circuits, {}, costOf);
}

std::vector<bool> TernaryCircuit::usedSignals() const {
    std::vector<bool> used(firstGate + gates.size());
    used.back() = true;
    for (std::size_t index = gates.size(); index-- > 0;) {
        for (const Signal input : gates[index].inputs) {
            used[input] = used[input] || used[firstGate + index];
        }
    }
    return used;
}

} // namespace chromalife::tiles
