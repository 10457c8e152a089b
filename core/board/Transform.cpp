#include "core/board/Transform.h"

#include "core/board/Combine.h"
#include "core/board/Node.h"
#include "core/board/TileOperations.h"

#include <unordered_map>

namespace chromalife {
namespace {

using Block = std::array<const Node*, 4>;

/// Cuts a square out of a block of two by two squares of its own size. The cut lies at the same offset, modulo the
/// size, on every level, so the four nodes alone identify a result.
class Cutter {
public:
    explicit Cutter(Point offset) : m_offset(offset) {}

    NodePtr cut(const Block& block, int level) {
        if (!reachesLiveCells(block, level)) {
            return nullptr;
        }
        const auto [entry, isNew] = m_results.try_emplace(block);
        NodePtr& result = entry->second;
        if (isNew) {
            result = level == Tile::level ? cutLeaf(block) : cutBranch(block, level);
        }
        return result;
    }

    /// The block whose top-left square is at `first` in a grid that `squareAt(x, y)` describes.
    template <typename SquareAt>
    static Block blockAt(Point first, SquareAt squareAt) {
        return {squareAt(first.x, first.y), squareAt(first.x + 1, first.y), squareAt(first.x, first.y + 1),
                squareAt(first.x + 1, first.y + 1)};
    }

private:
    Point offsetAt(int level) const {
        const Coordinate mask = (Coordinate{1} << level) - 1;
        return {m_offset.x & mask, m_offset.y & mask};
    }

    bool reachesLiveCells(const Block& block, int level) const {
        const Rect window = nodeSquare(offsetAt(level), level);
        for (int index = 0; index < 4; ++index) {
            if (block[index] != nullptr &&
                block[index]->bounds().translated(quadrantOffset(level + 1, index)).intersects(window)) {
                return true;
            }
        }
        return false;
    }

    NodePtr cutLeaf(const Block& block) const {
        std::array<const Tile*, 4> tiles{};
        std::ranges::transform(block, tiles.begin(), [](const Node* leaf) { return leaf ? &leaf->tile() : nullptr; });
        return Node::leaf(tileCutFrom(tiles, offsetAt(Tile::level)));
    }

    NodePtr cutBranch(const Block& block, int level) {
        const auto squareAt = [&](Coordinate x, Coordinate y) {
            return quadrantsOf(block[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2].get();
        };
        const Point first{m_offset.x >> (level - 1) & 1, m_offset.y >> (level - 1) & 1};
        Quadrants parts;
        for (int index = 0; index < 4; ++index) {
            parts[index] = cut(blockAt(first + quadrantOffset(1, index), squareAt), level - 1);
        }
        return Node::branch(std::move(parts));
    }

    Point m_offset;
    std::unordered_map<Block, NodePtr, NodeAddressHash> m_results;
};

NodePtr turned(const NodePtr& node, Orientation orientation, std::unordered_map<const Node*, NodePtr>& results) {
    if (!node) {
        return nullptr;
    }
    NodePtr& result = results[node.get()];
    if (!result && node->isLeaf()) {
        result = Node::leaf(turnedTile(node->tile(), orientation));
    } else if (!result) {
        Quadrants parts;
        for (int index = 0; index < 4; ++index) {
            const Point place = orientation.apply(quadrantOffset(1, index));
            parts[(place.y & 1) * 2 + (place.x & 1)] = turned(node->quadrants()[index], orientation, results);
        }
        result = Node::branch(std::move(parts));
    }
    return result;
}

/// The cells that are still in the universe after moving by `offset`.
Rect stayingArea(Point offset) {
    const auto low = [](Coordinate shift) { return -coordinateLimit - std::min<Coordinate>(shift, 0); };
    const auto high = [](Coordinate shift) { return coordinateLimit - std::max<Coordinate>(shift, 0); };
    return {low(offset.x), low(offset.y), high(offset.x), high(offset.y)};
}

} // namespace

Board translated(const Board& board, Point offset) {
    Board staying = within(board, stayingArea(offset));
    if (staying.isEmpty() || offset == Point{}) {
        return staying;
    }
    const int level = std::max(staying.level(), Board::levelFor(staying.bounds().translated(offset)));
    const NodePtr root = staying.rootAt(level);
    const auto squareAt = [&](Coordinate x, Coordinate y) {
        return Rect{0, 0, 1, 1}.contains(Point{x, y}) ? root->quadrants()[y * 2 + x].get() : nullptr;
    };
    const Point first{-offset.x >> (level - 1), -offset.y >> (level - 1)};
    Cutter cutter{-offset};
    Quadrants parts;
    for (int index = 0; index < 4; ++index) {
        parts[index] = cutter.cut(Cutter::blockAt(first + quadrantOffset(1, index), squareAt), level - 1);
    }
    return Board{Node::branch(std::move(parts))};
}

Board atOrigin(const Board& board) {
    return translated(board, -board.bounds().topLeft());
}

Board oriented(const Board& board, Orientation orientation) {
    if (orientation == Orientation{}) {
        return board;
    }
    std::unordered_map<const Node*, NodePtr> results;
    return within(Board{turned(board.root(), orientation, results)}, Rect::universe());
}

} // namespace chromalife
