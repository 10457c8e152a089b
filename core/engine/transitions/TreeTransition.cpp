#include "core/engine/transitions/TreeTransition.h"

#include "core/rules/RuleTable.h"

namespace chromalife::states {

TreeTransition::TreeTransition(std::shared_ptr<const RuleTable> table) : m_table(std::move(table)) {
    if (!makeLookups(m_table->tree())) {
        numberFirstLevels(m_table->tree());
    }
}

/// False if the tree is too large.
bool TreeTransition::makeLookups(const RuleTree& tree) {
    // With more, walking the cells one by one is faster.
    constexpr std::size_t mostLookups = 40;
    constexpr std::size_t mostEntriesInLevel = 256;
    std::vector<Lookup> lookups;
    std::vector<int> counts;
    std::vector<std::uint32_t> nodes{tree.root};
    for (std::size_t level = 0; level < tree.inputs.size(); ++level) {
        const std::size_t entryCount = nodes.size() * tree.stateCount;
        const std::size_t first = lookups.size();
        counts.push_back(static_cast<int>((entryCount + sizeof(Lookup) - 1) / sizeof(Lookup)));
        if (entryCount > mostEntriesInLevel || first + counts.back() > mostLookups) {
            return false;
        }
        lookups.resize(first + counts.back());
        std::vector<std::uint32_t> nextNodes;
        const auto indexInNextLevel = [&](std::uint32_t node) {
            const auto place = std::ranges::find(nextNodes, node) - nextNodes.begin();
            if (place == std::ssize(nextNodes)) {
                nextNodes.push_back(node);
            }
            return static_cast<std::uint32_t>(place * tree.stateCount);
        };
        for (std::size_t index = 0; index < entryCount; ++index) {
            const std::uint32_t entry = tree.entries[nodes[index / tree.stateCount] + index % tree.stateCount];
            lookups[first + index / sizeof(Lookup)][index % sizeof(Lookup)] =
                static_cast<std::uint8_t>(level + 1 == tree.inputs.size() ? entry : indexInNextLevel(entry));
        }
        nodes = std::move(nextNodes);
    }
    m_lookups = std::move(lookups);
    m_lookupCounts = std::move(counts);
    return true;
}

void TreeTransition::numberFirstLevels(const RuleTree& tree) {
    constexpr std::size_t mostNumbers = std::size_t{1} << 16;
    m_entryByNumber = {tree.root};
    while (m_digitCount < tree.inputs.size() && m_entryByNumber.size() * tree.stateCount <= mostNumbers) {
        std::vector<std::uint32_t> longer(m_entryByNumber.size() * tree.stateCount);
        auto next = longer.begin();
        for (const std::uint32_t node : m_entryByNumber) {
            next = std::copy_n(tree.entries.begin() + node, tree.stateCount, next);
        }
        m_entryByNumber = std::move(longer);
        ++m_digitCount;
    }
    if (m_digitCount == tree.inputs.size()) {
        m_stateByNumber.assign(m_entryByNumber.begin(), m_entryByNumber.end());
    }
}

void TreeTransition::step(const Patch& patch) {
    const RuleTree& tree = m_table->tree();
    if (m_stride != patch.stride) {
        m_stride = patch.stride;
        std::ranges::transform(tree.inputs, m_inputs.begin(), [&](Point offset) { return patch.indexOf(offset); });
    }
    const auto inputs = std::span{m_inputs}.first(tree.inputs.size());
    if (m_lookups.empty()) {
        stepByTree(patch, {tree.stateCount, m_inputs, inputs.size(), m_digitCount, m_entryByNumber.data(),
                           m_stateByNumber.data(), tree.entries.data()});
    } else {
        stepBySmallTree(patch, {inputs, m_lookupCounts, m_lookups.data()});
    }
}

} // namespace chromalife::states
