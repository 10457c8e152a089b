#include "core/formats/golly/MacrocellTree.h"

#include "core/board/Node.h"
#include "core/board/Transform.h"
#include "core/formats/Limits.h"

#include <utility>

namespace chromalife {
namespace {

constexpr std::int16_t fileBlockLevel = 3;
constexpr std::int16_t stateRowsLevel = 2;

} // namespace

void MacrocellTree::addBlock(std::uint64_t block) {
    m_nodes.push_back({{}, block, fileBlockLevel, block >> 56 != 0});
}

void MacrocellTree::addStates(const NodeParts& states) {
    const auto row = [](NodeNumber left, NodeNumber right) { return (left & 0xff) | (right & 0xff) << 8; };
    m_nodes.push_back({{row(states[0], states[1]), row(states[2], states[3])}, 0, 1});
}

NodeNumber MacrocellTree::addBranch(int level, NodeParts parts) {
    for (NodeNumber& number : parts) {
        FileNode& part = m_nodes[number];
        part.isUsed = true;
        number = part.isEmpty() ? 0 : number;
    }
    if (level == stateRowsLevel) {
        const auto row = [&](int left, int y) {
            return m_nodes[parts[left]].parts[y] | m_nodes[parts[left + 1]].parts[y] << 16;
        };
        m_nodes.push_back({{row(0, 0), row(0, 1), row(2, 0), row(2, 1)}, 0, stateRowsLevel, row(2, 1) != 0});
    } else {
        m_nodes.push_back({parts, 0, static_cast<std::int16_t>(level),
                           m_nodes[parts[2]].hasBottomRow || m_nodes[parts[3]].hasBottomRow});
    }
    return static_cast<NodeNumber>(size() - 1);
}

bool MacrocellTree::hasUnusedNodes() const {
    return size() > 2 && !std::all_of(m_nodes.begin() + 1, m_nodes.end() - 1, std::mem_fn(&FileNode::isUsed));
}

Result<Board> MacrocellTree::toBoard(NodeNumber root, const Job& job) {
    if (m_nodes[root].isEmpty()) {
        return Board{};
    }
    if (const int level = levelOf(root); level <= Tile::level) {
        Tile::Rows rows{};
        paint(rows, root, {});
        return translated(Board::fromLeaves({{{}, leafOf(rows)}}), Board::rootCorner(level) + Point{0, 1});
    }
    while (levelOf(root) > Node::maxLevel && hasEmptyRim(root)) {
        root = center(root);
    }
    root = m_nodes[root].hasBottomRow ? padded(root) : root;
    if (levelOf(root) > Node::maxLevel) {
        return failure(ErrorKind::TreeTooDeep);
    }
    m_job = &job;
    Board board{lowered(0, root, levelOf(root))};
    if (isFull()) {
        return failure(ErrorKind::TooManyCells);
    }
    return Rect::universe().contains(board.bounds()) ? Result<Board>{board} : failure(ErrorKind::TreeTooDeep);
}

bool MacrocellTree::isFull() const {
    return m_lowered.size() > limits::treeSquares || m_stateBytes > limits::treeBytes;
}

bool MacrocellTree::hasEmptyRim(NodeNumber number) const {
    for (int index = 0; index < 16; ++index) {
        if (index % 4 != 3 - index / 4 && m_nodes[m_nodes[number].parts[index / 4]].parts[index % 4] != 0) {
            return false;
        }
    }
    return true;
}

NodeNumber MacrocellTree::center(NodeNumber number) {
    const FileNode node = m_nodes[number];
    const auto inner = [&](int index) { return m_nodes[node.parts[index]].parts[3 - index]; };
    return addBranch(node.level - 1, {inner(0), inner(1), inner(2), inner(3)});
}

NodeNumber MacrocellTree::padded(NodeNumber number) {
    const FileNode node = m_nodes[number];
    NodeParts outer{};
    for (int index = 0; index < 4; ++index) {
        NodeParts inner{};
        inner[3 - index] = node.parts[index];
        outer[index] = addBranch(node.level, inner);
    }
    return addBranch(node.level + 1, outer);
}

/// Paints the rows of a node that fall within the tile.
void MacrocellTree::paint(Tile::Rows& rows, NodeNumber number, Point corner) {
    const FileNode& node = m_nodes[number];
    if (number == 0 || corner.y + (1 << node.level) <= 0) {
        return;
    }
    if (node.level > stateRowsLevel && node.block == 0) {
        for (int index = 0; index < 4; ++index) {
            paint(rows, node.parts[index], corner + quadrantOffset(node.level, index));
        }
        return;
    }
    const Coordinate end = std::min<Coordinate>(corner.y + (1 << node.level), Tile::size);
    for (Coordinate y = std::max<Coordinate>(0, corner.y); y < end; ++y) {
        if (node.block != 0) {
            rows[y] |= (node.block >> (8 * (y - corner.y)) & 0xff) << corner.x;
            continue;
        }
        Coordinate x = corner.x;
        for (NodeNumber rest = node.parts[y - corner.y]; rest != 0; rest >>= 8, ++x) {
            const NodeNumber state = rest & 0xff;
            rows[y] |= Tile::Row{state != 0 ? 1U : 0U} << x;
            m_states[y * Tile::size + x] = static_cast<std::uint8_t>(state == 0 ? 0 : state - 1);
            m_hasStates = m_hasStates || state > 1;
        }
    }
}

NodePtr MacrocellTree::leafOf(const Tile::Rows& rows) {
    if (!std::exchange(m_hasStates, false)) {
        return Node::leaf({rows, Color::white()});
    }
    NodePtr leaf = Node::leaf(tileInStates(rows, m_states));
    m_states = {};
    m_stateBytes += leaf->ownBytes();
    return leaf;
}

/// The square `own` moved down one row, with the last row of the square above it on top.
NodePtr MacrocellTree::lowered(NodeNumber above, NodeNumber own, int level) {
    above = m_nodes[above].hasBottomRow ? above : 0;
    if ((above == 0 && own == 0) || isFull() || m_job->isCanceled()) {
        return nullptr;
    }
    const auto [entry, isNew] = m_lowered.try_emplace(std::uint64_t{above} << 32 | own);
    NodePtr& result = entry->second;
    if (!isNew) {
        return result;
    }
    if (level == Tile::level) {
        Tile::Rows rows{};
        paint(rows, above, {0, 1 - Tile::size});
        paint(rows, own, {0, 1});
        result = leafOf(rows);
    } else {
        const NodeParts& upper = m_nodes[above].parts;
        const NodeParts& parts = m_nodes[own].parts;
        result = Node::branch({lowered(upper[2], parts[0], level - 1), lowered(upper[3], parts[1], level - 1),
                               lowered(parts[0], parts[2], level - 1), lowered(parts[1], parts[3], level - 1)});
    }
    return result;
}

} // namespace chromalife
