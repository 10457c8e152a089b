#include "core/engine/states/TreeTransition.h"

#include "core/engine/states/StateKernel.h"
#include "core/rules/RuleTable.h"

namespace chromalife::states {
namespace {

constexpr std::size_t mostBlockNumbers = std::size_t{1} << 16;

/// The arguments are copies, so that the compiler knows that no write to the cells changes them.
template <typename Inputs>
void walkTree(const Patch patch, const std::uint16_t* numbers, const std::uint32_t* entryByNumber,
              const std::uint32_t* entries, const Inputs inputs) {
    for (std::ptrdiff_t row = 0; row < patch.height * patch.stride; row += patch.stride) {
#pragma GCC unroll 4
        for (std::ptrdiff_t index = row; index < row + patch.width; ++index) {
            std::uint32_t entry = entryByNumber[numbers[index]];
            for (const std::ptrdiff_t input : inputs) {
                entry = entries[entry + patch.cells[index + input]];
            }
            patch.next[index] = static_cast<State>(entry);
        }
    }
}

} // namespace

TreeTransition::TreeTransition(std::shared_ptr<const RuleTable> table)
    : m_table(std::move(table)), m_entryByNumber{m_table->tree().root} {
    const RuleTree& tree = m_table->tree();
    while (m_levelsLookedUp < tree.inputs.size() && m_entryByNumber.size() * tree.stateCount <= mostBlockNumbers) {
        std::vector<std::uint32_t> longer(m_entryByNumber.size() * tree.stateCount);
        auto next = longer.begin();
        for (const std::uint32_t node : m_entryByNumber) {
            next = std::copy_n(tree.entries.begin() + node, tree.stateCount, next);
        }
        m_entryByNumber = std::move(longer);
        ++m_levelsLookedUp;
    }
}

void TreeTransition::step(const Patch& patch) {
    const RuleTree& tree = m_table->tree();
    std::array<std::ptrdiff_t, 9> inputs{};
    std::ranges::transform(tree.inputs, inputs.begin(), [&](Point offset) { return patch.indexOf(offset); });
    m_numbers.resize(std::max<std::size_t>(m_numbers.size(), patch.length()));
    numberBlocks(patch, std::span{inputs}.first(m_levelsLookedUp), tree.stateCount, m_numbers.data());

    const auto walk = [&](auto rest) {
        walkTree(patch, m_numbers.data(), m_entryByNumber.data(), tree.entries.data(), rest);
    };
    const auto rest = std::span{inputs}.subspan(m_levelsLookedUp, tree.inputs.size() - m_levelsLookedUp);
    if (rest.empty()) {
        walk(std::array<std::ptrdiff_t, 0>{});
    } else if (rest.size() == 1) {
        walk(std::array{rest.front()});
    } else {
        walk(rest);
    }
}

} // namespace chromalife::states
