#include "core/rules/tables/Transitions.h"

#include "core/rules/tables/Diagram.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

namespace chromalife {
namespace {

using Part = Diagram::Part;

Diagram::States statesOf(const TableTerm& term) {
    Diagram::States states;
    for (const int state : term.states) {
        states.set(state);
    }
    return states;
}

/// Joins parts, the earlier ones first. It joins groups of equal size, because adding one part at a time to a large
/// diagram would leave a copy of much of it behind each time.
class PartList {
public:
    explicit PartList(Diagram& diagram) : m_diagram(diagram) {}

    void add(Part part) {
        for (std::size_t count = m_count++; count % 2 == 1; count /= 2) {
            part = m_diagram.firstOf(m_groups.back(), part);
            m_groups.pop_back();
        }
        m_groups.push_back(part);
    }

    Part joined() const {
        Part all = Diagram::undecided;
        for (const Part group : m_groups) {
            all = m_diagram.firstOf(all, group);
        }
        return all;
    }

private:
    Diagram& m_diagram;
    std::size_t m_count = 0;
    std::vector<Part> m_groups;
};

/// For each input, the states sorted by which of its variables hold them.
std::vector<Diagram::StateOrder> stateOrders(const Transitions& transitions) {
    constexpr std::size_t mostVariablesHeeded = 500;
    const TableSymmetry symmetry = transitions.symmetry;
    const bool mixesNeighbors = symmetry.turns > 1 || symmetry.reflects || symmetry.permutes;
    std::vector<std::set<std::size_t>> variables(transitions.inputs.size());
    const auto variablesOf = [&](std::size_t input) -> auto& {
        return variables[mixesNeighbors && input > 0 ? 1 : input];
    };
    for (const TableTransition& transition : transitions.list) {
        for (std::size_t input = 0; input < variables.size(); ++input) {
            const std::size_t term = transition.terms[input];
            if (transitions.terms[term].states.size() > 1 && variablesOf(input).size() < mostVariablesHeeded) {
                variablesOf(input).insert(term);
            }
        }
    }
    std::vector<Diagram::StateOrder> orders;
    for (std::size_t input = 0; input < variables.size(); ++input) {
        Diagram::StateOrder& order = orders.emplace_back(transitions.stateCount);
        std::iota(order.begin(), order.end(), 0);
        for (const std::size_t term : variablesOf(input)) {
            const Diagram::States states = statesOf(transitions.terms[term]);
            std::ranges::stable_partition(order, [&](int state) { return states[state]; });
        }
    }
    return orders;
}

class TransitionCompiler {
public:
    explicit TransitionCompiler(const Transitions& transitions)
        : m_transitions(transitions), m_diagram(stateOrders(transitions)) {
        for (const TableTerm& term : transitions.terms) {
            m_termStates.push_back(statesOf(term));
        }
    }

    Result<RuleTree> compile() {
        for (const TableTransition& transition : m_transitions.list) {
            addBindings(transition);
            if (m_diagram.isExhausted()) {
                return failure(ErrorKind::TableTooLarge, transition.line);
            }
        }
        std::optional<RuleTree> tree = m_diagram.tree(m_parts.joined(), m_transitions.inputs);
        return tree ? Result<RuleTree>{std::move(*tree)} : failure(ErrorKind::TableTooLarge);
    }

private:
    /// In the order in which they turn, the fastest first.
    std::vector<std::size_t> boundVariables(const TableTransition& transition) const {
        std::vector<std::size_t> bound;
        for (const std::size_t term : transition.terms) {
            if (m_transitions.terms[term].states.size() > 1 && std::ranges::count(transition.terms, term) > 1 &&
                std::ranges::count(bound, term) == 0) {
                bound.push_back(term);
            }
        }
        std::ranges::sort(bound, {}, [&](std::size_t term) { return m_transitions.terms[term].name; });
        return bound;
    }

    void addBindings(const TableTransition& transition) {
        const std::vector<std::size_t> bound = boundVariables(transition);
        double bindings = 1;
        for (const std::size_t term : bound) {
            bindings *= static_cast<double>(m_transitions.terms[term].states.size());
        }
        m_diagram.expectPasses(bindings);
        std::vector<std::size_t> choices(bound.size());
        const auto boundState = [&](std::size_t term) -> std::optional<int> {
            const auto found = std::ranges::find(bound, term);
            return found == bound.end()
                       ? std::nullopt
                       : std::optional{m_transitions.terms[term].states[choices[found - bound.begin()]]};
        };
        for (bool hasMore = true; hasMore && !m_diagram.isExhausted();) {
            std::vector<Diagram::States> inputs;
            for (const std::size_t term : std::span{transition.terms}.first(m_transitions.inputs.size())) {
                const std::optional<int> state = boundState(term);
                inputs.push_back(state ? Diagram::States{}.set(*state) : m_termStates[term]);
            }
            const std::size_t output = transition.terms.back();
            addArrangements(inputs, boundState(output).value_or(m_transitions.terms[output].states.front()));
            hasMore = false;
            for (std::size_t index = 0; index < bound.size() && !hasMore; ++index) {
                choices[index] = (choices[index] + 1) % m_transitions.terms[bound[index]].states.size();
                hasMore = choices[index] != 0;
            }
        }
    }

    void addArrangements(std::span<const Diagram::States> inputs, int output) {
        const TableSymmetry symmetry = m_transitions.symmetry;
        const std::span<const Diagram::States> ring = inputs.subspan(1);
        const Part outcome = Diagram::outcome(output);
        const Part neighbors = symmetry.permutes ? inAnyOrder(ring, outcome) : turnedEachWay(ring, outcome, symmetry);
        m_parts.add(m_diagram.when(0, inputs.front(), neighbors));
    }

    Part turnedEachWay(std::span<const Diagram::States> ring, Part outcome, TableSymmetry symmetry) {
        const auto size = static_cast<int>(ring.size());
        PartList ways{m_diagram};
        for (int way = 0; way < symmetry.turns * (symmetry.reflects ? 2 : 1); ++way) {
            const int start = way * size / symmetry.turns;
            const int direction = way < symmetry.turns ? 1 : -1;
            Part part = outcome;
            for (int index = size - 1; index >= 0; --index) {
                part = m_diagram.when(index + 1, ring[(start + size + direction * index) % size], part);
            }
            ways.add(part);
        }
        return ways.joined();
    }

    Part inAnyOrder(std::span<const Diagram::States> ring, Part outcome) {
        std::vector<std::optional<Part>> known(std::size_t{1} << ring.size());
        known.front() = outcome;
        return inAnyOrder(ring, known.size() - 1, known);
    }

    /// Matches the last inputs to the members of `ring` whose bits are set in `left`, so no order is ever spelled out.
    Part inAnyOrder(std::span<const Diagram::States> ring, std::size_t left, std::vector<std::optional<Part>>& known) {
        if (const std::optional<Part> part = known[left]) {
            return *part;
        }
        const std::size_t input = 1 + ring.size() - std::popcount(left);
        Part part = Diagram::undecided;
        std::vector<Diagram::States> tried;
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const std::size_t bit = std::size_t{1} << index;
            if ((left & bit) != 0 && std::ranges::count(tried, ring[index]) == 0) {
                tried.push_back(ring[index]);
                part = m_diagram.firstOf(part, m_diagram.when(input, ring[index], inAnyOrder(ring, left ^ bit, known)));
            }
        }
        known[left] = part;
        return part;
    }

    const Transitions& m_transitions;
    std::vector<Diagram::States> m_termStates;
    Diagram m_diagram;
    PartList m_parts{m_diagram};
};

} // namespace

Result<RuleTree> treeOf(const Transitions& transitions) {
    return TransitionCompiler{transitions}.compile();
}

} // namespace chromalife
