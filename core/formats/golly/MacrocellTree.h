#pragma once

#include "core/formats/common/CellCollector.h"
#include "core/formats/golly/Macrocell.h"

#include <deque>
#include <unordered_map>

namespace chromalife {

/// The nodes of a macrocell file. Their squares lie one row lower than a board's, so a board is cut from pairs of them.
class MacrocellTree {
public:
    std::size_t size() const { return m_nodes.size(); }
    int levelOf(NodeNumber number) const { return m_nodes[number].level; }

    /// 8 by 8 cells in state 1: a byte for each row, from the lowest.
    void addBlock(std::uint64_t block);
    /// 2 by 2 cells.
    void addStates(const NodeParts& states);
    /// The parts must be of the level below.
    NodeNumber addBranch(int level, NodeParts parts);

    bool hasUnusedNodes() const;
    Result<Board> toBoard(NodeNumber root, const Job& job);

private:
    struct FileNode {
        NodeParts parts{}; ///< Up to level 2, these are rows instead, with a byte for each state from the lowest.
        std::uint64_t block = 0;
        std::int16_t level = 0;
        bool hasBottomRow = false;
        bool isUsed = false;

        bool isEmpty() const { return block == 0 && parts == NodeParts{}; }
    };

    bool isFull() const;
    bool hasEmptyRim(NodeNumber number) const;
    NodeNumber center(NodeNumber number);
    NodeNumber padded(NodeNumber number);
    void paint(Tile::Rows& rows, NodeNumber number, Point corner);
    NodePtr leafOf(const Tile::Rows& rows);
    NodePtr lowered(NodeNumber above, NodeNumber own, int level);

    std::deque<FileNode> m_nodes{FileNode{}};
    std::unordered_map<std::uint64_t, NodePtr> m_lowered;
    StatePlane m_states{};    ///< Of the tile that is being painted.
    bool m_hasStates = false; ///< Whether any of those is above 1.
    Bytes m_stateBytes = 0;
    const Job* m_job = nullptr;
};

} // namespace chromalife
