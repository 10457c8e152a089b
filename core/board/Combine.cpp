#include "core/board/Combine.h"

#include "core/board/Node.h"
#include "core/board/TileOperations.h"

#include <unordered_map>

namespace chromalife {
namespace {

enum class Overlap { Dies, KeepsBase, TakesTop };

/// What becomes of a cell that lives only in the base, only in the top, or in both.
struct Fates {
    bool baseAloneLives;
    bool topAloneLives;
    Overlap overlap;
};

class Combiner {
public:
    explicit Combiner(Fates fates) : m_fates(fates) {}

    NodePtr combine(const NodePtr& base, const NodePtr& top) {
        if (!base) {
            return m_fates.topAloneLives ? top : nullptr;
        }
        if (!top) {
            return m_fates.baseAloneLives ? base : nullptr;
        }
        if (base == top || (m_fates.overlap != Overlap::TakesTop && !m_fates.topAloneLives && isFull(*top))) {
            return m_fates.overlap == Overlap::Dies ? nullptr : base;
        }
        const auto [entry, isNew] = m_results.try_emplace({base.get(), top.get()});
        NodePtr& result = entry->second;
        if (isNew) {
            result = base->isLeaf() ? combineLeaves(base, top) : combineBranches(base, *top);
        }
        return result;
    }

private:
    static bool isFull(const Node& node) { return node.population() == Population{1} << (2 * node.level()); }

    NodePtr combineLeaves(const NodePtr& base, const NodePtr& top) const {
        const auto allIf = [](bool condition) { return condition ? ~Tile::Row{0} : 0; };
        const Tile::Row baseAlone = allIf(m_fates.baseAloneLives);
        const Tile::Row topAlone = allIf(m_fates.topAloneLives);
        const Tile::Row baseInBoth = allIf(m_fates.overlap == Overlap::KeepsBase);
        const Tile::Row topInBoth = allIf(m_fates.overlap == Overlap::TakesTop);
        const Tile& under = base->tile();
        const Tile& over = top->tile();
        Tile::Rows fromBase;
        Tile::Rows fromTop;
        for (int y = 0; y < Tile::size; ++y) {
            fromBase[y] = under.rows()[y] & ((baseAlone & ~over.rows()[y]) | (baseInBoth & over.rows()[y]));
            fromTop[y] = over.rows()[y] & ((topAlone & ~under.rows()[y]) | (topInBoth & under.rows()[y]));
        }
        if (fromTop == Tile::Rows{} && fromBase == under.rows()) {
            return base;
        }
        Tile result = mergedTile(under, fromBase, over, fromTop);
        return result == under ? base : Node::leaf(std::move(result));
    }

    NodePtr combineBranches(const NodePtr& base, const Node& top) {
        Quadrants parts;
        for (int index = 0; index < 4; ++index) {
            parts[index] = combine(base->quadrants()[index], top.quadrants()[index]);
        }
        return parts == base->quadrants() ? base : Node::branch(std::move(parts));
    }

    Fates m_fates;
    std::unordered_map<std::array<const Node*, 2>, NodePtr, NodeAddressHash> m_results;
};

Board combined(const Board& base, const Board& top, Fates fates) {
    const int level = std::max(base.level(), top.level());
    return Board{Combiner{fates}.combine(base.rootAt(level), top.rootAt(level))};
}

NodePtr repainted(const NodePtr& node, Color color, std::unordered_map<const Node*, NodePtr>& results) {
    if (!node || (node->isUniform() && node->summary() == Cell{color})) {
        return node;
    }
    NodePtr& result = results[node.get()];
    if (!result && node->isLeaf()) {
        result = Node::leaf({node->tile().rows(), color});
    } else if (!result) {
        Quadrants parts = node->quadrants();
        for (NodePtr& part : parts) {
            part = repainted(part, color, results);
        }
        result = Node::branch(std::move(parts));
    }
    return result;
}

} // namespace

Board overlaid(const Board& base, const Board& top) {
    return top.isEmpty() ? base : combined(base, top, {true, true, Overlap::TakesTop});
}

Board without(const Board& base, const Board& mask) {
    return mask.isEmpty() ? base : combined(base, mask, {true, false, Overlap::Dies});
}

Board within(const Board& base, const Board& mask) {
    return combined(base, mask, {false, false, Overlap::KeepsBase});
}

Board within(const Board& base, const Rect& area) {
    return area.contains(base.bounds()) ? base : within(base, Board::filled(area.intersected(base.bounds())));
}

Board toggled(const Board& base, const Board& top) {
    return combined(base, top, {true, true, Overlap::Dies});
}

Board inOneColor(const Board& board, Color color) {
    std::unordered_map<const Node*, NodePtr> results;
    return Board{repainted(board.root(), color.keptAlive(), results)};
}

} // namespace chromalife
