#include "core/board/Node.h"
#include "core/formats/Limits.h"
#include "core/formats/common/CellCollector.h"
#include "core/formats/golly/Macrocell.h"
#include "core/formats/notes/LabelScript.h"
#include "core/formats/notes/Notes.h"
#include "core/rules/RuleText.h"

#include <unordered_map>

namespace chromalife {
namespace {

using Content = std::array<std::uint64_t, 2>;

/// Numbers the nodes by their content. A soup has millions of them, so the table is flat.
class NodeNumbers {
public:
    /// 0 if the content is new; the caller then sets it.
    NodeNumber& operator[](const Content& content) {
        if (2 * m_used >= m_slots.size()) {
            std::vector<Slot> old(2 * m_slots.size());
            old.swap(m_slots);
            for (const Slot& slot : old) {
                if (slot.number != 0) {
                    find(slot.content) = slot;
                }
            }
        }
        Slot& slot = find(content);
        m_used += slot.number == 0 ? 1 : 0;
        slot.content = content;
        return slot.number;
    }

private:
    struct Slot {
        Content content{};
        NodeNumber number = 0;
    };

    Slot& find(const Content& content) {
        for (std::uint64_t place = hashWith(scramble(content[0]), content[1]);; ++place) {
            Slot& slot = m_slots[place & (m_slots.size() - 1)];
            if (slot.number == 0 || slot.content == content) {
                return slot;
            }
        }
    }

    std::vector<Slot> m_slots{64};
    std::size_t m_used = 0;
};

/// Writes each different square once. The file's squares lie one row lower than the board's, so each is cut from two.
class TreeWriter {
public:
    /// With `hasStates`, the smallest nodes are four states rather than 8 by 8 cells.
    TreeWriter(Output& out, bool hasStates)
        : m_out(&out), m_states(hasStates ? std::make_unique<StatePlane>() : nullptr) {}

    /// The square `own` moved up one row, with the first row of the square below it at the bottom.
    NodeNumber raised(const Node* own, const Node* below, int level) {
        below = below && below->bounds().top == 0 ? below : nullptr;
        if ((!own && !below) || !m_out->isGood()) {
            return 0;
        }
        const auto [entry, isNew] = m_raised.try_emplace({own, below});
        NodeNumber& number = entry->second;
        if (isNew && level == Tile::level) {
            Tile::Rows rows{};
            if (own) {
                std::ranges::copy(std::span{own->tile().rows()}.subspan(1), rows.begin());
            }
            rows.back() = below ? below->tile().rows().front() : 0;
            if (m_states) {
                copyStates(own, -1);
                copyStates(below, Tile::size - 1);
            }
            number = square(rows, {}, level);
        } else if (isNew) {
            const Quadrants& parts = quadrantsOf(own);
            const Quadrants& lower = quadrantsOf(below);
            const auto cut = [&](const NodePtr& a, const NodePtr& b) { return raised(a.get(), b.get(), level - 1); };
            number = branch(level, {cut(parts[0], parts[2]), cut(parts[1], parts[3]), cut(parts[2], lower[0]),
                                    cut(parts[3], lower[1])});
        }
        return number;
    }

private:
    void copyStates(const Node* leaf, int down) {
        if (leaf) {
            leaf->tile().forEachCell([&](int x, int y, Cell cell) {
                if (y + down >= 0 && y + down < Tile::size) {
                    (*m_states)[(y + down) * Tile::size + x] = static_cast<std::uint8_t>(numberOf(cell.state()) - 1);
                }
            });
        }
    }

    NodeNumber square(const Tile::Rows& rows, Point corner, int level) {
        if (level == 1) {
            return states(rows, corner);
        }
        if (level == 3) {
            std::uint64_t cells = 0;
            for (int y = 0; y < 8; ++y) {
                cells |= (rows[corner.y + y] >> corner.x & 0xff) << (8 * y);
            }
            if (cells == 0 || !m_states) {
                return cells == 0 ? 0 : block(cells);
            }
        }
        NodeParts parts{};
        for (int index = 0; index < 4; ++index) {
            parts[index] = square(rows, corner + quadrantOffset(level, index), level - 1);
        }
        return branch(level, parts);
    }

    NodeNumber states(const Tile::Rows& rows, Point corner) {
        NodeParts states{};
        for (int index = 0; index < 4; ++index) {
            const Point cell = corner + quadrantOffset(1, index);
            states[index] = (rows[cell.y] >> cell.x & 1) == 0 ? 0 : (*m_states)[cell.y * Tile::size + cell.x] + 1;
        }
        return numbered(m_blocks, 1, states);
    }

    NodeNumber block(std::uint64_t cells) {
        NodeNumber& number = m_blocks[{cells, 0}];
        if (number == 0) {
            number = nextNumber();
            std::array<char, 8 * 9> line{};
            std::size_t length = 0;
            for (; cells != 0; cells >>= 8) {
                for (int x = 0; x < 8; ++x) {
                    line[length + x] = (cells >> x & 1) != 0 ? '*' : '.';
                }
                length += std::bit_width(cells & 0xff);
                line[length++] = '$';
            }
            *m_out << std::string_view{line.data(), length} << '\n';
        }
        return number;
    }

    NodeNumber branch(int level, const NodeParts& parts) { return numbered(m_branches, level, parts); }

    NodeNumber numbered(NodeNumbers& known, int level, const NodeParts& parts) {
        const Content content{std::uint64_t{parts[0]} << 32 | parts[1], std::uint64_t{parts[2]} << 32 | parts[3]};
        if (content == Content{}) {
            return 0;
        }
        NodeNumber& number = known[content];
        if (number == 0) {
            number = nextNumber();
            if (level >= Tile::level && ++m_squares > limits::treeSquares) {
                m_out->fail(ErrorKind::TooManyCells);
            }
            *m_out << std::int64_t{level};
            for (const NodeNumber part : parts) {
                *m_out << ' ' << std::int64_t{part};
            }
            *m_out << '\n';
        }
        return number;
    }

    NodeNumber nextNumber() {
        if (m_count == limits::macrocellNodes) {
            m_out->fail(ErrorKind::TooLargeForFormat);
        }
        return ++m_count;
    }

    Output* m_out;
    std::unique_ptr<StatePlane> m_states; ///< Of the tile that is being written.
    std::unordered_map<std::array<const Node*, 2>, NodeNumber, NodeAddressHash> m_raised;
    NodeNumbers m_blocks;
    NodeNumbers m_branches;
    NodeNumber m_count = 0;
    std::size_t m_squares = 0;
};

} // namespace

void writeMacrocell(Output& out, const Pattern& pattern) {
    const World& world = pattern.world;
    out << "[M2] (Chromalife)\n#R " << ruleText(world.rule, world.grid) << '\n';
    if (world.generation != Generation{}) {
        out << "#G " << world.generation.number() << '\n';
    }
    writeDescription(out, withLabelCommands(pattern.description, pattern.labels, world.board.bounds().topLeft()),
                     {"#C Name: ", "#C Author: ", "#C "});
    writeColorsAndMutation(out, world, "#C ");
    writeTableLines(out, world.rule, "#C ");
    const int level = std::max(world.board.level(), Board::levelFor(world.board.bounds().translated({0, -1})));
    const NodePtr root = world.board.rootAt(level);
    // Golly reads 8 by 8 cells only under the rules that it can run as Life.
    const bool hasStates = world.rule.family() != RuleFamily::LifeLike || world.board.highestState() > CellState::Alive;
    TreeWriter{out, hasStates}.raised(root.get(), nullptr, level);
}

} // namespace chromalife
