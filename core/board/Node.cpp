#include "core/board/Node.h"

#include "core/base/Interruption.h"

#include <algorithm>
#include <cassert>

namespace chromalife {
namespace {

Color meanColor(const Quadrants& quadrants, Population population) {
    std::array<double, 3> sums{};
    for (const NodePtr& part : quadrants) {
        if (part) {
            const auto weight = static_cast<double>(part->population());
            sums[0] += weight * part->color().red();
            sums[1] += weight * part->color().green();
            sums[2] += weight * part->color().blue();
        }
    }
    const auto total = static_cast<double>(population);
    const auto mean = [&](double sum) { return static_cast<int>((2 * sum + total) / (2 * total)); };
    return Color{mean(sums[0]), mean(sums[1]), mean(sums[2])}.keptAlive();
}

} // namespace

Node::Node(const Tile& tile)
    : m_population(tile.population()), m_bounds(tile.bounds()), m_hash(tile.hash()), m_summary(tile.summary()),
      m_highestState(tile.highestState()), m_isOneColor(tile.isOneColor()) {}

Node::Node(const Quadrants& quadrants) {
    for (int index = 0; index < 4; ++index) {
        const NodePtr& part = quadrants[index];
        m_hash = hashWith(m_hash, part ? part->hash() : 0);
        if (!part) {
            continue;
        }
        if (m_population == 0) {
            m_level = static_cast<std::uint8_t>(part->level() + 1);
            m_summary = part->summary();
        }
        assert(part->level() + 1 == m_level && m_level <= maxLevel);
        m_population += part->population();
        m_bounds = m_bounds.united(part->bounds().translated(quadrantOffset(m_level, index)));
        m_isOneColor = m_isOneColor && part->isOneColor() && part->color() == color();
        m_summary = Cell{std::min(m_summary.state(), part->summary().state()), color()};
        m_highestState = std::max(m_highestState, part->highestState());
    }
    if (!m_isOneColor) {
        m_summary = Cell{m_summary.state(), meanColor(quadrants, m_population)};
    }
}

NodePtr Node::leaf(Tile tile) {
    interruptionPoint();
    return tile.population() == 0 ? nullptr : std::make_shared<const Leaf>(std::move(tile));
}

NodePtr Node::branch(Quadrants quadrants) {
    auto* const part = std::ranges::find_if(quadrants, [](const NodePtr& some) { return some != nullptr; });
    if (part == quadrants.end()) {
        return nullptr;
    }
    if ((*part)->level() + 1 == countedLevel) {
        return std::make_shared<const CountedBranch>(std::move(quadrants));
    }
    return std::make_shared<const Branch>(std::move(quadrants));
}

Bytes Node::ownBytes() const {
    constexpr Bytes allocationOverhead = 32;
    const Bytes branchBytes = m_level == countedLevel ? sizeof(CountedBranch) : sizeof(Branch);
    return allocationOverhead + (isLeaf() ? sizeof(Leaf) + tile().cells().size_bytes() : branchBytes);
}

const Quadrants& quadrantsOf(const Node* node) {
    static const Quadrants none;
    return node ? node->quadrants() : none;
}

NodePtr padded(const NodePtr& node) {
    Quadrants outer;
    for (int index = 0; index < 4; ++index) {
        Quadrants inner;
        inner[3 - index] = quadrantsOf(node.get())[index];
        outer[index] = Node::branch(std::move(inner));
    }
    return Node::branch(std::move(outer));
}

} // namespace chromalife
