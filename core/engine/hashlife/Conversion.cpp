#include "core/engine/hashlife/Conversion.h"

#include "core/board/Node.h"

#include <memory_resource>
#include <unordered_map>

namespace chromalife::hashlife {
namespace {

/// What the known board has in the place of a square. A smaller one lies in the square's innermost corner.
struct Counterpart {
    NodePtr node;
    Id id = emptyId;
    int innerCorner = 0;

    /// The counterpart of one quadrant of a square of this level.
    Counterpart within(const Store& store, int level, int quadrant) const {
        if (!node || node->level() < level) {
            return quadrant == innerCorner ? *this : Counterpart{};
        }
        return {node->quadrants()[quadrant], store.parts(id)[quadrant], innerCorner};
    }
};

/// The counterpart of one quadrant of a root of this level, which need not be the known root's.
Counterpart counterpartOf(const Store& store, const BoardAndRoot& known, int level, int quadrant) {
    Counterpart part{quadrantsOf(known.board.root().get())[quadrant], store.parts(known.root.id)[quadrant],
                     3 - quadrant};
    while (part.node && part.node->level() >= level) {
        part = part.within(store, part.node->level(), part.innerCorner);
    }
    return part;
}

class Importer {
public:
    Importer(Store& store, BaseCase& baseCase, const Poll& makeRoom)
        : m_store(store), m_baseCase(baseCase), m_makeRoom(makeRoom) {}

    Id convert(const NodePtr& node, const Counterpart& old) {
        if (!node || node == old.node) {
            return node ? old.id : emptyId;
        }
        if (node.use_count() == 1) {
            return build(*node, old);
        }
        Id& id = m_shared[node.get()];
        if (id == emptyId) {
            id = build(*node, old);
        }
        return id;
    }

private:
    Id build(const Node& node, const Counterpart& old) {
        if (m_built++ % nodesPerRoom == 0) {
            m_makeRoom();
        }
        if (node.isLeaf()) {
            return m_store.join(m_baseCase.quadrantsOf(node.tile()));
        }
        Quad quad{};
        for (int index = 0; index < 4; ++index) {
            quad[index] = convert(node.quadrants()[index], old.within(m_store, node.level(), index));
        }
        return m_store.join(quad);
    }

    /// A tile makes up to 64 leaves.
    static constexpr std::size_t nodesPerRoom = Store::headroom / 64 / 2;

    Store& m_store;
    BaseCase& m_baseCase;
    const Poll& m_makeRoom;
    std::size_t m_built = 0;
    std::unordered_map<const Node*, Id> m_shared;
};

class Exporter {
public:
    Exporter(const Store& store, BaseCase& baseCase, Bytes byteLimit)
        : m_store(store), m_baseCase(baseCase), m_byteLimit(byteLimit) {}

    bool isOverMemory() const { return m_bytes > m_byteLimit; }

    NodePtr convert(Id id, int level, const Counterpart& old) {
        if (id == emptyId || isOverMemory()) {
            return nullptr;
        }
        NodePtr& node = m_made[id];
        if (id == old.id) {
            node = old.node;
        } else if (!node) {
            node = build(m_store.parts(id), level, old);
            m_bytes += bytesPerEntry + (node ? node->ownBytes() : 0);
        }
        return node;
    }

private:
    NodePtr build(const Quad& quad, int level, const Counterpart& old) {
        if (level == Tile::level) {
            return Node::leaf(m_baseCase.tileOf(quad));
        }
        Quadrants parts;
        for (int index = 0; index < 4; ++index) {
            parts[index] = convert(quad[index], level - 1, old.within(m_store, level, index));
        }
        return Node::branch(std::move(parts));
    }

    static constexpr Bytes bytesPerEntry = 64;

    const Store& m_store;
    BaseCase& m_baseCase;
    Bytes m_byteLimit;
    Bytes m_bytes = 0;
    std::pmr::monotonic_buffer_resource m_entries;
    std::pmr::unordered_map<Id, NodePtr> m_made{&m_entries};
};

} // namespace

Root importBoard(Store& store, BaseCase& baseCase, const Board& board, const BoardAndRoot& known,
                 const Poll& makeRoom) {
    makeRoom();
    Importer importer{store, baseCase, makeRoom};
    Quad quad{};
    for (int index = 0; index < 4; ++index) {
        quad[index] =
            importer.convert(quadrantsOf(board.root().get())[index], counterpartOf(store, known, board.level(), index));
    }
    return {store.join(quad), board.level()};
}

std::optional<Board> exportBoard(const Store& store, BaseCase& baseCase, Root root, const BoardAndRoot& known,
                                 Bytes byteLimit) {
    Exporter exporter{store, baseCase, byteLimit};
    Quadrants parts;
    for (int index = 0; index < 4; ++index) {
        parts[index] = exporter.convert(store.parts(root.id)[index], root.level - 1,
                                        counterpartOf(store, known, root.level, index));
    }
    if (exporter.isOverMemory()) {
        return std::nullopt;
    }
    return Board{Node::branch(std::move(parts))};
}

} // namespace chromalife::hashlife
