#include "core/engine/tiles/RuleCircuit.h"

#include "core/engine/tiles/BitPlane.h"

#include <map>

namespace chromalife::tiles {
namespace {

using Gate = RuleCircuit::Gate;
/// Takes the inputs as bits; empty for those that cannot occur.
using TruthTable = std::function<std::optional<bool>(unsigned)>;

class Diagram {
public:
    /// `order` lists the inputs from the root down.
    Diagram(const TruthTable& table, const std::vector<std::uint8_t>& order)
        : m_root(decide(table, order, 0).value_or(RuleCircuit::never)) {}

    std::size_t size() const { return m_gates.size(); }

    /// Lets gates write over planes that have been read for the last time, so that the planes stay in the cache.
    void writeTo(RuleCircuit& circuit) const {
        std::array<std::size_t, RuleCircuit::maxSignals> lastReader{};
        for (std::size_t index = 0; index < m_gates.size(); ++index) {
            lastReader[m_gates[index].ifClear] = lastReader[m_gates[index].ifSet] = index;
        }
        std::array<RuleCircuit::Signal, RuleCircuit::maxSignals> renamed{RuleCircuit::never, RuleCircuit::always};
        std::vector<RuleCircuit::Signal> spare;
        RuleCircuit::Signal fresh = RuleCircuit::always + 1;
        for (std::size_t index = 0; index < m_gates.size(); ++index) {
            const Gate& gate = m_gates[index];
            for (const RuleCircuit::Signal read : {gate.ifClear, gate.ifSet}) {
                if (read > RuleCircuit::always && lastReader[read] == index) {
                    spare.push_back(renamed[read]);
                }
            }
            if (spare.empty()) {
                spare.push_back(fresh++);
            }
            renamed[gate.output] = spare.back();
            spare.pop_back();
            circuit.gates.push_back({gate.input, renamed[gate.ifClear], renamed[gate.ifSet], renamed[gate.output]});
        }
        circuit.result = renamed[m_root];
    }

private:
    std::optional<RuleCircuit::Signal> decide(const TruthTable& table, std::span<const std::uint8_t> open,
                                              unsigned given) {
        if (open.empty()) {
            const std::optional<bool> lives = table(given);
            return lives ? std::optional{static_cast<RuleCircuit::Signal>(*lives)} : std::nullopt;
        }
        const std::uint8_t input = open.front();
        const std::optional<RuleCircuit::Signal> ifClear = decide(table, open.subspan(1), given);
        const std::optional<RuleCircuit::Signal> ifSet = decide(table, open.subspan(1), given | 1U << input);
        if (!ifClear || !ifSet || ifClear == ifSet) {
            return ifClear ? ifClear : ifSet;
        }
        const auto [known, isNew] = m_outputs.try_emplace({input, *ifClear, *ifSet}, m_gates.size() + 2);
        if (isNew) {
            m_gates.push_back({input, *ifClear, *ifSet, known->second});
        }
        return known->second;
    }

    std::vector<Gate> m_gates;
    std::map<std::array<std::uint8_t, 3>, RuleCircuit::Signal> m_outputs;
    RuleCircuit::Signal m_root;
};

/// The size of a diagram depends on the order of its inputs, and which order is best depends on the rule.
Diagram smallestDiagram(const TruthTable& table, const std::vector<std::vector<std::uint8_t>>& orders) {
    std::vector<Diagram> diagrams;
    diagrams.reserve(orders.size());
    for (const auto& order : orders) {
        diagrams.emplace_back(table, order);
    }
    return *std::ranges::min_element(diagrams, {}, &Diagram::size);
}

Diagram countDiagram(const CountingRule& counts) {
    const auto lives = [&](unsigned inputs) -> std::optional<bool> {
        const unsigned center = inputs >> 4;
        const unsigned neighbors = (inputs & 15) - center;
        if (neighbors >= counts.birth.size()) {
            return std::nullopt;
        }
        return (center != 0 ? counts.survival : counts.birth)[neighbors];
    };
    return smallestDiagram(lives, {{3, 2, 1, 0, 4}, {4, 3, 2, 1, 0}, {3, 0, 1, 2, 4}});
}

Diagram cellDiagram(const Rule& rule) {
    return smallestDiagram([&](Sides cells) { return rule.lives(surroundingsOf(cells)); },
                           {{0, 1, 2, 5, 8, 7, 6, 3, 4},
                            {4, 0, 1, 2, 5, 8, 7, 6, 3},
                            {1, 3, 5, 7, 0, 2, 6, 8, 4},
                            {0, 2, 6, 8, 1, 3, 5, 7, 4}});
}

} // namespace

RuleCircuit::RuleCircuit(Rule source) : rule(std::move(source)) {
    if (rule == Rule{}) {
        return;
    }
    const auto counts = rule.neighborhood() == Neighborhood::Moore ? rule.counting() : std::nullopt;
    inputs = counts ? Inputs::Count : Inputs::Cells;
    (counts ? countDiagram(*counts) : cellDiagram(rule)).writeTo(*this);

    parents = surroundingsOf(static_cast<Surroundings>(rule.neighborhood()));
    hasAlwaysThreeParents = rule.neighborhood() == Neighborhood::Moore;
    for (Sides cells = 0; cells <= allSides; ++cells) {
        if ((cells & ~parents) == 0 && rule.lives(surroundingsOf(cells)) && std::popcount(cells) != 3) {
            hasAlwaysThreeParents = false;
        }
    }
}

} // namespace chromalife::tiles
