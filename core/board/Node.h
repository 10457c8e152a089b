#pragma once

#include "core/board/Board.h"
#include "core/board/Tile.h"

#include <memory>
#include <mutex>

namespace chromalife {

/// Top left, top right, bottom left, bottom right.
using Quadrants = std::array<NodePtr, 4>;

/// An immutable, non-empty square of 2^level cells a side: a tile, or four smaller nodes. It does not know where it
/// lies, so one node can stand in many places and in many boards.
class Node {
public:
    static constexpr int minRootLevel = Tile::level + 1;
    static constexpr int maxLevel = 63;
    /// Branches of this level remember their stateCounts().
    static constexpr int countedLevel = Tile::level + 3;

    /// Null if the tile is empty.
    static NodePtr leaf(Tile tile);
    /// Null if all quadrants are. The others must be of one level.
    static NodePtr branch(Quadrants quadrants);

    int level() const { return m_level; }
    bool isLeaf() const { return m_level == Tile::level; }
    const Tile& tile() const;
    const Quadrants& quadrants() const;

    Population population() const { return m_population; }
    /// Whether all cells have one state and one color.
    bool isUniform() const { return m_isOneColor && m_summary.state() == m_highestState; }
    /// Whatever their states.
    bool isOneColor() const { return m_isOneColor; }
    /// The one color, or else close to the mean of the live cells.
    Color color() const { return m_summary.color(); }
    /// The one cell of a uniform node; otherwise the lowest state, in color().
    Cell summary() const { return m_summary; }
    CellState highestState() const { return m_highestState; }
    /// How many cells each state has, up to the highest. It visits a shared node once for each place.
    std::vector<Population> stateCounts() const;
    /// The live cells' box, relative to the node's top-left cell.
    const Rect& bounds() const { return m_bounds; }
    /// Of the cells, their states and their colors; equal nodes have equal hashes.
    std::uint64_t hash() const { return m_hash; }
    /// The memory of this node alone, without its quadrants.
    Bytes ownBytes() const;

protected:
    explicit Node(const Tile& tile);
    explicit Node(const Quadrants& quadrants);

private:
    struct Leaf;
    struct Branch;
    struct CountedBranch;

    Population m_population = 0;
    Rect m_bounds;
    std::uint64_t m_hash = 0;
    Cell m_summary;
    CellState m_highestState = CellState::Dead;
    std::uint8_t m_level = Tile::level;
    bool m_isOneColor = true;
};

struct Node::Leaf : Node {
    explicit Leaf(Tile tile) : Node(tile), cells(std::move(tile)) {}
    Tile cells;
};

struct Node::Branch : Node {
    explicit Branch(Quadrants quadrants) : Node(quadrants), parts(std::move(quadrants)) {}
    Quadrants parts;
};

struct Node::CountedBranch : Branch {
    using Branch::Branch;
    mutable std::mutex mutex;
    mutable std::vector<Population> counts; ///< Empty until they are asked for.
};

inline const Tile& Node::tile() const {
    return static_cast<const Leaf*>(this)->cells;
}

inline const Quadrants& Node::quadrants() const {
    return static_cast<const Branch*>(this)->parts;
}

/// Where a quadrant starts within a branch of this level.
constexpr Point quadrantOffset(int level, int quadrant) {
    return {Coordinate{quadrant & 1} << (level - 1), Coordinate{quadrant >> 1} << (level - 1)};
}

/// The cells that a node of this level covers.
constexpr Rect nodeSquare(Point corner, int level) {
    const auto last = static_cast<Coordinate>((std::uint64_t{1} << level) - 1);
    return {corner.x, corner.y, corner.x + last, corner.y + last};
}

/// A branch's quadrants, or four empty ones for an empty square.
const Quadrants& quadrantsOf(const Node* node);

/// A branch one level up, with `node` (a branch or null) in its center.
NodePtr padded(const NodePtr& node);

/// Hashes a few nodes by their addresses, for operations that must visit shared nodes only once.
struct NodeAddressHash {
    template <std::size_t Count>
    std::size_t operator()(const std::array<const Node*, Count>& nodes) const noexcept {
        std::uint64_t hash = 0;
        for (const Node* node : nodes) {
            hash = hashWith(hash, std::hash<const Node*>{}(node));
        }
        return hash;
    }
};

} // namespace chromalife
