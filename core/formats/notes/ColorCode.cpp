#include "core/formats/notes/ColorCode.h"

#include "core/board/Combine.h"
#include "core/board/Node.h"
#include "core/board/States.h"
#include "core/formats/Limits.h"
#include "core/formats/Output.h"

#include <sstream>
#include <unordered_map>
#include <utility>

namespace chromalife {
namespace {

enum class Tag : char {
    Parts = 0,    ///< A branch's quadrants follow, or a leaf's colors.
    OneColor = 1, ///< For a leaf or the root.
    Repeat = 2,   ///< The number of a node that came before follows.
};

constexpr std::size_t colorBytes = 3;
constexpr std::size_t numberBytes = 4;

std::uint64_t checksumOf(const NodePtr& node, std::unordered_map<const Node*, std::uint64_t>& known) {
    if (!node) {
        return 0;
    }
    const auto [entry, isNew] = known.try_emplace(node.get(), node->level());
    std::uint64_t& sum = entry->second;
    if (isNew && node->isLeaf()) {
        for (const Tile::Row row : node->tile().rows()) {
            sum = hashWith(sum, row);
        }
        if (node->highestState() > CellState::Alive) {
            node->tile().forEachCell(
                [&](int /*x*/, int /*y*/, Cell cell) { sum = hashWith(sum, numberOf(cell.state())); });
        }
    } else if (isNew) {
        for (const NodePtr& part : node->quadrants()) {
            sum = hashWith(sum, checksumOf(part, known));
        }
    }
    return sum;
}

bool haveSameOutline(const Node& a, const Node& b) {
    return a.level() == b.level() && a.population() == b.population() && a.bounds() == b.bounds();
}

class ColorPacker {
public:
    explicit ColorPacker(Output& out) : m_out(&out) {}

    void packOneColor(Color color) {
        *m_out << static_cast<char>(Tag::OneColor);
        putNumber(color.rgb(), colorBytes);
    }

    void pack(const Node& node) {
        const auto earlier = m_packed.find(node.hash());
        if (earlier != m_packed.end() && isRepeat(node, *earlier->second.node)) {
            *m_out << static_cast<char>(Tag::Repeat);
            putNumber(earlier->second.number, numberBytes);
            return;
        }
        if (node.isLeaf() && node.isOneColor()) {
            packOneColor(node.color());
        } else {
            packParts(node);
        }
        m_packed.try_emplace(node.hash(), Packed{&node, m_count++});
        m_bytes += node.ownBytes();
        if (m_bytes > limits::treeBytes) {
            m_out->fail(ErrorKind::TooLargeForFormat);
        }
    }

private:
    struct Packed {
        const Node* node;
        std::uint32_t number;
    };

    // Going by content and not by address gives equal boards equal files.
    static bool isRepeat(const Node& node, const Node& sameHash) {
        return haveSameOutline(node, sameHash) && node.color() == sameHash.color() &&
               (!node.isLeaf() || node.tile() == sameHash.tile());
    }

    void putNumber(std::uint32_t number, std::size_t bytes) {
        while (bytes-- > 0) {
            *m_out << static_cast<char>(number >> (8 * bytes));
        }
    }

    void packParts(const Node& node) {
        *m_out << static_cast<char>(Tag::Parts);
        if (node.isLeaf()) {
            for (const Cell cell : node.tile().cells()) {
                putNumber(cell.color().rgb(), colorBytes);
            }
            return;
        }
        for (const NodePtr& part : node.quadrants()) {
            if (part && m_out->isGood()) {
                pack(*part);
            }
        }
    }

    Output* m_out;
    std::unordered_map<std::uint64_t, Packed> m_packed;
    std::uint32_t m_count = 0;
    Bytes m_bytes = 0;
};

/// Its functions return null for damaged data.
class ColorUnpacker {
public:
    explicit ColorUnpacker(std::string_view data) : m_data(data) {}

    std::optional<Board> unpackBoard(const Board& shape) {
        if (m_data.size() == 1 + colorBytes && takeTag(Tag::OneColor)) {
            const Color color = takeColor();
            return shape.highestState() == CellState::Alive
                       ? inOneColor(shape, color)
                       : withEachCell(shape, [&](Cell cell) { return Cell{cell.state(), color}; });
        }
        NodePtr root = unpack(*shape.root());
        return root && m_data.empty() ? std::optional{Board{std::move(root)}} : std::nullopt;
    }

private:
    bool takeTag(Tag tag, std::size_t furtherBytes = 0) {
        const bool isNext = m_data.size() > furtherBytes && m_data.front() == static_cast<char>(tag);
        m_data.remove_prefix(isNext ? 1 : 0);
        return isNext;
    }

    std::uint32_t takeByte() {
        const auto byte = static_cast<unsigned char>(m_data.front());
        m_data.remove_prefix(1);
        return byte;
    }

    std::uint32_t takeThreeBytes() {
        const auto byteAt = [&](std::size_t at) -> std::uint32_t { return static_cast<unsigned char>(m_data[at]); };
        const std::uint32_t value = byteAt(0) << 16 | byteAt(1) << 8 | byteAt(2);
        m_data.remove_prefix(3);
        return value;
    }

    Color takeColor() { return Color::fromRgb(takeThreeBytes()).keptAlive(); }

    NodePtr unpack(const Node& shape) {
        if (takeTag(Tag::Repeat, numberBytes)) {
            const std::uint32_t high = takeByte();
            const std::uint32_t number = high << 24 | takeThreeBytes();
            return number < m_nodes.size() && haveSameOutline(*m_nodes[number], shape) ? m_nodes[number] : nullptr;
        }
        NodePtr node = shape.isLeaf() ? unpackLeaf(shape.tile()) : unpackBranch(shape.quadrants());
        m_bytes += node ? node->ownBytes() : 0;
        m_nodes.push_back(node);
        return m_bytes <= limits::treeBytes ? node : nullptr;
    }

    NodePtr unpackLeaf(const Tile& shape) {
        const bool isOneColor = takeTag(Tag::OneColor, colorBytes);
        if (!isOneColor && !takeTag(Tag::Parts, shape.population() * colorBytes)) {
            return nullptr;
        }
        const Color common = isOneColor ? takeColor() : Color{};
        if (isOneColor && shape.isUniform()) {
            return Node::leaf({shape.rows(), Cell{shape.highestState(), common}});
        }
        std::vector<Cell> cells(shape.population());
        if (shape.highestState() == CellState::Alive && !isOneColor) {
            std::ranges::generate(cells, [this] { return takeColor(); });
        } else {
            auto next = cells.begin();
            shape.forEachCell([&](int /*x*/, int /*y*/, Cell cell) {
                *next++ = Cell{cell.state(), isOneColor ? common : takeColor()};
            });
        }
        return Node::leaf({shape.rows(), std::move(cells)});
    }

    NodePtr unpackBranch(const Quadrants& shapes) {
        if (!takeTag(Tag::Parts)) {
            return nullptr;
        }
        Quadrants parts;
        for (int index = 0; index < 4; ++index) {
            parts[index] = shapes[index] ? unpack(*shapes[index]) : nullptr;
            if (shapes[index] && !parts[index]) {
                return nullptr;
            }
        }
        return Node::branch(std::move(parts));
    }

    std::string_view m_data;
    std::vector<NodePtr> m_nodes;
    Bytes m_bytes = 0;
};

} // namespace

std::uint64_t shapeChecksum(const Board& board) {
    std::unordered_map<const Node*, std::uint64_t> known;
    return checksumOf(board.root(), known);
}

Result<std::string> packColors(const Board& board, const Job& job) {
    std::ostringstream stream;
    Output out{stream, Deflater::Wrapping::Zlib, job};
    ColorPacker packer{out};
    if (board.isOneColor()) {
        packer.packOneColor(board.color());
    } else {
        packer.pack(*board.root());
    }
    return out.finish().map([&] { return std::move(stream).str(); });
}

std::optional<Board> unpackColors(const Board& shape, std::string packed, const Job& job) {
    const Result<std::string> data = inflated(std::exchange(packed, {}), job);
    return data && !shape.isEmpty() ? ColorUnpacker{*data}.unpackBoard(shape) : std::nullopt;
}

} // namespace chromalife
