#include "core/base/Ascii.h"
#include "core/board/Node.h"
#include "core/board/Transform.h"
#include "core/formats/Codecs.h"
#include "core/formats/Limits.h"
#include "core/formats/Notes.h"

#include <deque>
#include <unordered_map>

namespace chromalife {
namespace {

using NodeNumber = std::uint32_t; ///< 0 is an empty square.
using Parts = std::array<NodeNumber, 4>;

constexpr int blockLevel = 3;
constexpr int deepestLevel = 1000;

/// A node as the file has it.
struct FileNode {
    Parts parts{};           ///< Above the level of a block.
    std::uint64_t block = 0; ///< Up to 8 by 8 cells: a byte for each row, from the lowest.
    std::int16_t level = 0;
    bool hasBottomRow = false;
    bool isUsed = false;

    bool isEmpty() const { return block == 0 && parts == Parts{}; }
};

/// The nodes of a file. Their squares lie one row lower than a board's, so a board is cut from pairs of them.
class FileTree {
public:
    std::size_t size() const { return m_nodes.size(); }
    const FileNode& operator[](NodeNumber number) const { return m_nodes[number]; }

    void addBlock(int level, std::uint64_t block) {
        m_nodes.push_back({{}, block, static_cast<std::int16_t>(level), block >> 56 != 0});
    }

    NodeNumber addBranch(int level, Parts parts) {
        std::uint64_t block = 0;
        for (int index = 0; index < 4; ++index) {
            FileNode& part = m_nodes[parts[index]];
            part.isUsed = true;
            parts[index] = part.isEmpty() ? 0 : parts[index];
            if (level <= blockLevel) {
                block |= part.block << (quadrantOffset(level, index).y * 8 + quadrantOffset(level, index).x);
            }
        }
        if (level <= blockLevel) {
            addBlock(level, block);
        } else {
            m_nodes.push_back({parts, 0, static_cast<std::int16_t>(level),
                               m_nodes[parts[2]].hasBottomRow || m_nodes[parts[3]].hasBottomRow});
        }
        return static_cast<NodeNumber>(size() - 1);
    }

    bool hasUnusedNodes() const {
        return size() > 2 && !std::all_of(m_nodes.begin() + 1, m_nodes.end() - 1, std::mem_fn(&FileNode::isUsed));
    }

    Result<Board> toBoard(NodeNumber root, const Job& job) {
        if (m_nodes[root].isEmpty()) {
            return Board{};
        }
        if (const int level = m_nodes[root].level; level <= Tile::level) {
            Tile::Rows rows{};
            paint(rows, root, {});
            return translated(Board::fromLeaves({{{}, Node::leaf({rows, Color::white()})}}),
                              Board::rootCorner(level) + Point{0, 1});
        }
        while (m_nodes[root].level > Node::maxLevel && hasEmptyRim(root)) {
            root = center(root);
        }
        root = m_nodes[root].hasBottomRow ? padded(root) : root;
        if (m_nodes[root].level > Node::maxLevel) {
            return failure(ErrorKind::TreeTooDeep);
        }
        m_job = &job;
        Board board{lowered(0, root, m_nodes[root].level)};
        if (isFull()) {
            return failure(ErrorKind::TooManyCells);
        }
        return Rect::universe().contains(board.bounds()) ? Result<Board>{board} : failure(ErrorKind::TreeTooDeep);
    }

private:
    bool isFull() const { return m_lowered.size() > limits::treeSquares; }

    bool hasEmptyRim(NodeNumber number) const {
        for (int index = 0; index < 16; ++index) {
            if (index % 4 != 3 - index / 4 && m_nodes[m_nodes[number].parts[index / 4]].parts[index % 4] != 0) {
                return false;
            }
        }
        return true;
    }

    NodeNumber center(NodeNumber number) {
        const FileNode node = m_nodes[number];
        const auto inner = [&](int index) { return m_nodes[node.parts[index]].parts[3 - index]; };
        return addBranch(node.level - 1, {inner(0), inner(1), inner(2), inner(3)});
    }

    NodeNumber padded(NodeNumber number) {
        const FileNode node = m_nodes[number];
        Parts outer{};
        for (int index = 0; index < 4; ++index) {
            Parts inner{};
            inner[3 - index] = node.parts[index];
            outer[index] = addBranch(node.level, inner);
        }
        return addBranch(node.level + 1, outer);
    }

    /// Paints the rows of a node that fall within the tile.
    void paint(Tile::Rows& rows, NodeNumber number, Point corner) const {
        const FileNode& node = m_nodes[number];
        if (number == 0 || corner.y + (1 << node.level) <= 0) {
            return;
        }
        if (node.level > blockLevel) {
            for (int index = 0; index < 4; ++index) {
                paint(rows, node.parts[index], corner + quadrantOffset(node.level, index));
            }
            return;
        }
        for (Coordinate y = std::max<Coordinate>(0, -corner.y); y < 8 && corner.y + y < Tile::size; ++y) {
            rows[corner.y + y] |= (node.block >> (8 * y) & 0xff) << corner.x;
        }
    }

    /// The square `own` moved down one row, with the last row of the square above it on top.
    NodePtr lowered(NodeNumber above, NodeNumber own, int level) {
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
            result = Node::leaf({rows, Color::white()});
        } else {
            const Parts& upper = m_nodes[above].parts;
            const Parts& parts = m_nodes[own].parts;
            result = Node::branch({lowered(upper[2], parts[0], level - 1), lowered(upper[3], parts[1], level - 1),
                                   lowered(parts[0], parts[2], level - 1), lowered(parts[1], parts[3], level - 1)});
        }
        return result;
    }

    std::deque<FileNode> m_nodes{FileNode{}};
    std::unordered_map<std::uint64_t, NodePtr> m_lowered;
    const Job* m_job = nullptr;
};

class MacrocellReader {
public:
    explicit MacrocellReader(const Source& source) : m_lines(source.content, source.job), m_job(&source.job) {}

    Result<Reading> read() {
        while (const auto line = m_lines.next()) {
            if (Result<void> done = readLine(*line); !done) {
                return tl::unexpected{done.error()};
            }
        }
        if (m_firstFrame && *m_firstFrame >= m_tree.size()) {
            return failure(ErrorKind::MissingNode, 0, std::to_string(*m_firstFrame));
        }
        // The root comes last, so a file that was cut short has several nodes that nothing refers to.
        if (m_tree.hasUnusedNodes()) {
            m_notes.warn(m_firstFrame ? WarningKind::MorePatterns : WarningKind::MissingEnd);
        }
        return m_tree.toBoard(m_firstFrame.value_or(m_tree.size() - 1), *m_job).map([&](Board cells) {
            m_notes.takeLabels(cells.bounds().topLeft());
            return std::move(m_notes).finish(std::move(cells), *m_job);
        });
    }

private:
    Result<void> readLine(std::string_view line) {
        if (line.front() == '#') {
            return readHashLine(line);
        }
        if (!m_hasStarted) {
            m_hasStarted = line.starts_with("[M2]");
            return m_hasStarted ? Result<void>{} : m_notes.addComment(line);
        }
        if (m_tree.size() > limits::macrocellNodes) {
            return m_lines.failure(ErrorKind::TooManyCells);
        }
        return ascii::isDigit(line.front()) ? readBranch(line) : readBlock(line);
    }

    Result<void> readHashLine(std::string_view line) {
        std::string_view rest = line;
        const std::string key = ascii::lowered(ascii::takeWord(rest).substr(0, 8));
        if (key == "#r" || key == "#g") {
            return key == "#r" ? m_notes.setRule(rest) : m_notes.setGeneration(rest);
        }
        if (key == "#frame" && ascii::takeNumber<int>(rest) == 0) {
            m_firstFrame = ascii::takeNumber<NodeNumber>(rest);
        }
        if (key == "#n" || key == "#o") {
            return key == "#n" ? m_notes.addName(rest) : m_notes.addAuthor(rest);
        }
        if (key.starts_with("#frame")) {
            return {};
        }
        return m_notes.addLabeledComment(key == "#c" || key == "#d" ? rest : line.substr(1));
    }

    Result<void> readBlock(std::string_view line) {
        std::uint64_t block = 0;
        int x = 0;
        int y = 0;
        for (const char c : line) {
            if (c == '$' && y < 8) {
                x = 0;
                ++y;
            } else if ((c == '.' || c == '*') && x < 8 && y < 8) {
                block |= std::uint64_t{c == '*' ? 1U : 0U} << (8 * y + x++);
            } else {
                return m_lines.failure(ErrorKind::BadNode, line);
            }
        }
        m_tree.addBlock(blockLevel, block);
        return {};
    }

    Result<void> readBranch(std::string_view line) {
        std::string_view rest = line;
        const int level = ascii::takeNumber<int>(rest).value_or(0);
        if (level > deepestLevel) {
            return m_lines.failure(ErrorKind::TreeTooDeep);
        }
        Parts parts{};
        for (NodeNumber& part : parts) {
            const auto number = ascii::takeNumber<NodeNumber>(rest);
            if (!number || level < 1) {
                return m_lines.failure(ErrorKind::BadNode, line);
            }
            part = *number;
        }
        if (!rest.empty()) {
            return m_lines.failure(ErrorKind::BadNode, line);
        }
        return level == 1 ? addStates(parts) : addBranch(level, parts, line);
    }

    Result<void> addBranch(int level, const Parts& parts, std::string_view line) {
        for (const NodeNumber part : parts) {
            if (part >= m_tree.size()) {
                return m_lines.failure(ErrorKind::MissingNode, std::to_string(part));
            }
            if (part != 0 && m_tree[part].level != level - 1) {
                return m_lines.failure(ErrorKind::BadNode, line);
            }
        }
        m_tree.addBranch(level, parts);
        return {};
    }

    Result<void> addStates(const Parts& states) {
        const NodeNumber highest = std::ranges::max(states);
        if (highest > 1 && !m_notes.hasMarkerStates()) {
            return m_lines.failure(ErrorKind::ExtraState, std::to_string(highest));
        }
        m_tree.addBlock(1, (states[0] & 1) | (states[1] & 1) << 1 | (states[2] & 1) << 8 | (states[3] & 1) << 9);
        return {};
    }

    Lines m_lines;
    const Job* m_job;
    Notes m_notes{m_lines};
    FileTree m_tree;
    bool m_hasStarted = false;
    std::optional<NodeNumber> m_firstFrame; ///< Golly saves a timeline as one root for each frame.
};

} // namespace

Result<Reading> readMacrocell(const Source& source) {
    return MacrocellReader{source}.read();
}

} // namespace chromalife
