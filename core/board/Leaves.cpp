#include "core/board/Leaves.h"

#include "core/board/Node.h"

#include <unordered_map>

namespace chromalife {
namespace {

class LeafCounter {
public:
    std::size_t count(const NodePtr& node) {
        if (!node || node->isLeaf()) {
            return node ? 1 : 0;
        }
        if (node->level() < lowestRemembered || node.use_count() == 1) {
            return countParts(*node);
        }
        std::size_t& known = m_counts[node.get()];
        if (known == 0) {
            known = countParts(*node);
        }
        return known;
    }

private:
    static constexpr int lowestRemembered = Tile::level + 3;
    static constexpr std::size_t most = std::size_t{1} << 40;

    std::size_t countParts(const Node& branch) {
        std::size_t total = 0;
        for (const NodePtr& part : branch.quadrants()) {
            total += count(part);
        }
        return std::min(total, most);
    }

    std::unordered_map<const Node*, std::size_t> m_counts;
};

NodePtr withLeavesIn(const NodePtr& node, Point corner, int level, std::span<PlacedLeaf> leaves) {
    if (leaves.empty()) {
        return node;
    }
    if (level == Tile::level) {
        return std::move(leaves.front().leaf ? leaves.front().leaf : leaves.back().leaf);
    }
    const Point middle = corner + quadrantOffset(level, 3);
    const auto split = [](std::span<PlacedLeaf> some, Coordinate Point::* axis, Coordinate at) {
        const auto later = std::ranges::partition(some, [&](const auto& placed) { return placed.corner.*axis < at; });
        return std::array{some.first(some.size() - later.size()), some.last(later.size())};
    };
    const Quadrants& former = quadrantsOf(node.get());
    Quadrants parts;
    int index = 0;
    for (const std::span<PlacedLeaf> half : split(leaves, &Point::y, middle.y)) {
        for (const std::span<PlacedLeaf> quarter : split(half, &Point::x, middle.x)) {
            parts[index] = withLeavesIn(former[index], corner + quadrantOffset(level, index), level - 1, quarter);
            ++index;
        }
    }
    return Node::branch(std::move(parts));
}

} // namespace

std::size_t countLeaves(const Board& board) {
    return LeafCounter{}.count(board.root());
}

Board withLeaves(const Board& board, std::vector<PlacedLeaf> leaves) {
    Rect extent;
    for (const PlacedLeaf& placed : leaves) {
        extent = extent.united(nodeSquare(placed.corner, Tile::level));
    }
    const int level = std::max(board.level(), Board::levelFor(extent));
    return Board{withLeavesIn(board.rootAt(level), Board::rootCorner(level), level, leaves)};
}

} // namespace chromalife
