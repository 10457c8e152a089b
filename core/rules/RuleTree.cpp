#include "core/rules/RuleTree.h"

#include "core/base/Hash.h"
#include "core/board/Transform.h"

namespace chromalife {
namespace {

constexpr std::uint64_t fingerprintPrime = (std::uint64_t{1} << 61) - 1;

std::uint64_t productModuloPrime(std::uint64_t a, std::uint64_t b) {
    __extension__ using Wide = unsigned __int128;
    return static_cast<std::uint64_t>(Wide{a} * b % fingerprintPrime);
}

/// Arbitrary weights for the states of one cell. They add up to 1, so a cell that a tree does not ask for and one whose
/// state makes no difference weigh the same.
std::vector<std::uint64_t> fingerprintWeights(Point offset, int stateCount) {
    std::vector<std::uint64_t> weights(stateCount, 1);
    for (int state = 1; state < stateCount; ++state) {
        weights[state] = hashWith(blockIndex(offset) + 1, state) % fingerprintPrime;
        weights[0] = (weights[0] + fingerprintPrime - weights[state]) % fingerprintPrime;
    }
    return weights;
}

/// The sum over all blocks of the new state times the weights of the block's states. That is a polynomial in the
/// weights which does not depend on the order of the inputs, so different functions agree with odds of about 2^-57.
class TreeFingerprint {
public:
    TreeFingerprint(const RuleTree& tree, Orientation orientation)
        : m_tree(tree), m_values(tree.entries.size() / tree.stateCount, unknown) {
        for (const Point input : tree.inputs) {
            m_weights.push_back(fingerprintWeights(orientation.applyToOffset(input), tree.stateCount));
        }
    }

    std::uint64_t of(std::uint32_t node, std::size_t depth) {
        if (depth == m_weights.size()) {
            return node;
        }
        std::uint64_t& value = m_values[node / m_tree.stateCount];
        if (value == unknown) {
            value = 0;
            for (int state = 0; state < m_tree.stateCount; ++state) {
                const std::uint64_t below = of(m_tree.entries[node + state], depth + 1);
                value = (value + productModuloPrime(m_weights[depth][state], below)) % fingerprintPrime;
            }
        }
        return value;
    }

private:
    static constexpr std::uint64_t unknown = fingerprintPrime;

    const RuleTree& m_tree;
    std::vector<std::vector<std::uint64_t>> m_weights;
    std::vector<std::uint64_t> m_values;
};

} // namespace

bool RuleTree::isSymmetric(Orientation orientation) const {
    return TreeFingerprint{*this, {}}.of(root, 0) == TreeFingerprint{*this, orientation}.of(root, 0);
}

} // namespace chromalife
