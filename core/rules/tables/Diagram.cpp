#include "core/rules/tables/Diagram.h"

#include "core/base/Hash.h"

#include <algorithm>
#include <limits>

namespace chromalife {
namespace {

constexpr std::uint32_t notExpanded = std::numeric_limits<std::uint32_t>::max();

} // namespace

// The first records are `undecided`, an outcome for each state, and the outcome for no change.
Diagram::Diagram(std::vector<StateOrder> orders)
    : m_orders(std::move(orders)), m_stateCount(static_cast<int>(m_orders.front().size())),
      m_records(m_stateCount + 2, {0, 0, true}), m_slots(4096) {
    m_records.front().decidesAll = false;
}

Diagram::Part Diagram::when(std::size_t input, const States& states, Part then) {
    std::vector<Run> runs;
    std::uint32_t place = 0;
    for (const int state : m_orders[input]) {
        addRun(runs, {place++, states[state] ? then : undecided});
    }
    m_work += m_stateCount / 32;
    return node(runs);
}

Diagram::Part Diagram::firstOf(Part first, Part second) {
    std::unordered_map<std::uint64_t, Part> known;
    return merged(first, second, known);
}

std::optional<RuleTree> Diagram::tree(Part root, const std::vector<Point>& inputs) {
    const auto always = [&](const States& centers, int result) {
        Part part = outcome(result);
        for (std::size_t input = inputs.size(); input-- > 0;) {
            part = when(input, input == 0 ? centers : States{}.set(), part);
        }
        return part;
    };
    std::optional<RuleTree> compact = expanded(firstOf(root, always(States{}.set(), m_stateCount)), inputs);
    if (!compact) {
        return std::nullopt;
    }
    compact->hasUnchanged = true;
    // Naming the unchanged state can take a copy of the tree for each state of the center.
    if (compact->entries.size() * m_stateCount > 4 * RuleTree::maxEntries) {
        return compact;
    }
    Part identity = undecided;
    for (int state = 0; state < m_stateCount; ++state) {
        identity = firstOf(identity, always(States{}.set(state), state));
    }
    std::optional<RuleTree> plain = expanded(firstOf(root, identity), inputs);
    return plain ? std::move(plain) : std::move(compact);
}

std::optional<RuleTree> Diagram::expanded(Part root, const std::vector<Point>& inputs) const {
    if (isExhausted()) {
        return std::nullopt;
    }
    RuleTree result{m_stateCount, inputs, {}, 0, false};
    std::vector<std::uint32_t> starts(m_records.size(), notExpanded);
    result.root = expand(root, 0, result, starts);
    return result.entries.size() <= RuleTree::maxEntries ? std::optional{std::move(result)} : std::nullopt;
}

std::span<const Diagram::Run> Diagram::runsOf(Part part) const {
    return std::span{m_runs}.subspan(recordOf(part).firstRun, recordOf(part).runCount);
}

void Diagram::addRun(std::vector<Run>& runs, Run run) {
    if (!runs.empty() && runs.back().next == run.next) {
        runs.back() = run;
    } else {
        runs.push_back(run);
    }
}

Diagram::Part Diagram::node(std::span<const Run> runs) {
    m_work += runs.size() + 1;
    if (isExhausted() || (runs.size() == 1 && runs.front().next == undecided)) {
        return undecided;
    }
    if (2 * m_records.size() > m_slots.size()) {
        m_slots.assign(4 * m_slots.size(), undecided);
        for (std::size_t index = m_stateCount + 2; index < m_records.size(); ++index) {
            slotFor(runsOf(static_cast<Part>(index))) = static_cast<Part>(index);
        }
    }
    Part& slot = slotFor(runs);
    if (slot == undecided) {
        slot = static_cast<Part>(m_records.size());
        const bool decidesAll = std::ranges::all_of(runs, [&](Run run) { return recordOf(run.next).decidesAll; });
        m_records.push_back(
            {static_cast<std::uint32_t>(m_runs.size()), static_cast<std::uint16_t>(runs.size()), decidesAll});
        m_runs.insert(m_runs.end(), runs.begin(), runs.end());
    }
    return slot;
}

Diagram::Part& Diagram::slotFor(std::span<const Run> runs) {
    for (std::uint64_t index = hashBytes(std::as_bytes(runs));; ++index) {
        Part& slot = m_slots[index & (m_slots.size() - 1)];
        if (slot == undecided || std::ranges::equal(runsOf(slot), runs)) {
            return slot;
        }
    }
}

Diagram::Part Diagram::merged(Part first, Part second, std::unordered_map<std::uint64_t, Part>& known) {
    if (first == undecided || isExhausted()) {
        return isExhausted() ? undecided : second;
    }
    if (second == undecided || first == second || recordOf(first).decidesAll) {
        return first;
    }
    const auto [entry, isNew] =
        known.try_emplace(static_cast<std::uint64_t>(first) << 32 | static_cast<std::uint64_t>(second));
    Part& result = entry->second;
    if (!isNew) {
        return result;
    }
    m_work += recordOf(first).runCount + recordOf(second).runCount;
    std::vector<Run> runs;
    // Indices, because new nodes move m_runs.
    std::size_t inFirst = recordOf(first).firstRun;
    std::size_t inSecond = recordOf(second).firstRun;
    for (std::uint32_t last = 0; runs.empty() || last + 1 < static_cast<std::uint32_t>(m_stateCount);) {
        const Run a = m_runs[inFirst];
        const Run b = m_runs[inSecond];
        last = std::min(a.last, b.last);
        addRun(runs, {last, merged(a.next, b.next, known)});
        inFirst += a.last == last ? 1 : 0;
        inSecond += b.last == last ? 1 : 0;
    }
    result = node(runs);
    return result;
}

std::uint32_t Diagram::expand(Part part, std::size_t input, RuleTree& tree, std::vector<std::uint32_t>& starts) const {
    if (recordOf(part).runCount == 0) {
        return static_cast<std::uint32_t>(part) - 1;
    }
    std::uint32_t& start = starts[static_cast<std::size_t>(part)];
    if (start == notExpanded && tree.entries.size() <= RuleTree::maxEntries) {
        std::vector<std::uint32_t> entries(m_stateCount);
        std::uint32_t place = 0;
        for (const Run run : runsOf(part)) {
            for (const std::uint32_t entry = expand(run.next, input + 1, tree, starts); place <= run.last; ++place) {
                entries[m_orders[input][place]] = entry;
            }
        }
        start = static_cast<std::uint32_t>(tree.entries.size());
        tree.entries.insert(tree.entries.end(), entries.begin(), entries.end());
    }
    return start;
}

} // namespace chromalife
