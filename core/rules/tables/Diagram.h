#pragma once

#include "core/rules/RuleTree.h"

#include <algorithm>
#include <bitset>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace chromalife {

/// Builds a RuleTree from parts that each decide some neighborhoods. A part is a decision diagram whose nodes list runs
/// of states, so that a wildcard costs no more than a single state. Equal nodes are one.
///
/// Once a limit on work is passed, every result is `undecided`, so callers need to ask isExhausted() only now and then.
class Diagram {
public:
    enum class Part : std::uint32_t {};
    using States = std::bitset<256>;

    static constexpr Part undecided{0};

    /// Every state once. Runs follow this order, so states that transitions treat alike should be side by side.
    using StateOrder = std::vector<int>;

    /// With an order for each input.
    explicit Diagram(std::vector<StateOrder> orders);

    /// What follows the last input.
    static Part outcome(int state) { return static_cast<Part>(state + 1); }
    /// Asks for this input, and goes on with `then`, which asks for the later ones, for these states.
    Part when(std::size_t input, const States& states, Part then);
    /// `first` wherever it decides, and `second` elsewhere. Both must ask for as many inputs.
    Part firstOf(Part first, Part second);

    /// Counts the passes of a loop as work before it starts, so that a hopeless one ends at once.
    void expectPasses(double count) { m_work += static_cast<std::size_t>(std::min(count, workLimit + 1.0)); }
    bool isExhausted() const { return m_work > workLimit; }

    /// Where `root` does not decide, a cell stays as it is. Empty if the tree would be beyond its limit.
    std::optional<RuleTree> tree(Part root, const std::vector<Point>& inputs);

private:
    static constexpr std::size_t workLimit = std::size_t{1} << 24;

    /// The places in the order of states after the previous run's, up to `last`.
    struct Run {
        std::uint32_t last;
        Part next;

        bool operator==(const Run&) const = default;
    };

    struct Record {
        std::uint32_t firstRun = 0;
        std::uint16_t runCount = 0;
        bool decidesAll = false;
    };

    const Record& recordOf(Part part) const { return m_records[static_cast<std::size_t>(part)]; }
    std::span<const Run> runsOf(Part part) const;
    static void addRun(std::vector<Run>& runs, Run run);
    Part node(std::span<const Run> runs);
    Part& slotFor(std::span<const Run> runs);
    Part merged(Part first, Part second, std::unordered_map<std::uint64_t, Part>& known);
    std::optional<RuleTree> expanded(Part root, const std::vector<Point>& inputs) const;
    std::uint32_t expand(Part part, std::size_t input, RuleTree& tree, std::vector<std::uint32_t>& starts) const;

    std::vector<StateOrder> m_orders;
    int m_stateCount;
    std::size_t m_work = 0;
    std::vector<Record> m_records;
    std::vector<Run> m_runs;
    /// A hash table of the nodes, by their runs.
    std::vector<Part> m_slots;
};

} // namespace chromalife
