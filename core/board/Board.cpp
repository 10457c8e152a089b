#include "core/board/Board.h"

#include "core/base/Interruption.h"
#include "core/board/Node.h"
#include "core/board/TileDraft.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace chromalife {
namespace {

int quadrantOf(Point offset, int level) {
    return static_cast<int>((offset.x >> (level - 1) & 1) | (offset.y >> (level - 1) & 1) << 1);
}

NodePtr assemble(std::span<PlacedLeaf> leaves, Point corner, int level) {
    if (leaves.empty()) {
        return nullptr;
    }
    if (level == Tile::level) {
        return std::move(leaves.front().leaf);
    }
    const Point middle = corner + quadrantOffset(level, 3);
    const auto isAbove = [&](const PlacedLeaf& placed) { return placed.corner.y < middle.y; };
    const auto isLeft = [&](const PlacedLeaf& placed) { return placed.corner.x < middle.x; };
    const auto lower = std::ranges::partition(leaves, isAbove).begin();
    const std::array cuts{leaves.begin(), std::partition(leaves.begin(), lower, isLeft), lower,
                          std::partition(lower, leaves.end(), isLeft), leaves.end()};
    Quadrants parts;
    for (int index = 0; index < 4; ++index) {
        parts[index] = assemble({cuts[index], cuts[index + 1]}, corner + quadrantOffset(level, index), level - 1);
    }
    return Node::branch(std::move(parts));
}

/// A rectangle has at most nine different squares on each level: its corners, edges and inside.
class RectangleFiller {
public:
    explicit RectangleFiller(Cell cell) : m_cell(cell) {}

    NodePtr fill(const Rect& area, Point corner, int level) {
        const Rect local = area.intersected(nodeSquare(corner, level)).translated(-corner);
        if (local.isEmpty()) {
            return nullptr;
        }
        NodePtr& node = m_made[{level, local.left, local.top, local.right, local.bottom}];
        if (!node) {
            node = level == Tile::level ? fillLeaf(local) : fillBranch(local, level);
        }
        return node;
    }

private:
    NodePtr fillLeaf(const Rect& local) const {
        Tile::Rows rows{};
        std::fill_n(rows.begin() + local.top, local.height(),
                    bitSpan(static_cast<int>(local.left), static_cast<int>(local.width())));
        return Node::leaf({rows, m_cell});
    }

    NodePtr fillBranch(const Rect& local, int level) {
        Quadrants parts;
        for (int index = 0; index < 4; ++index) {
            parts[index] = fill(local, quadrantOffset(level, index), level - 1);
        }
        return Node::branch(std::move(parts));
    }

    Cell m_cell;
    std::map<std::array<Coordinate, 5>, NodePtr> m_made;
};

NodePtr withCell(const Node* node, int level, Point offset, Cell cell) {
    if (level == Tile::level) {
        TileDraft draft = node ? TileDraft{node->tile()} : TileDraft{};
        draft.set(static_cast<int>(offset.x % Tile::size), static_cast<int>(offset.y % Tile::size), cell);
        return Node::leaf(draft.finish());
    }
    Quadrants parts = quadrantsOf(node);
    NodePtr& part = parts[quadrantOf(offset, level)];
    part = withCell(part.get(), level - 1, offset, cell);
    return Node::branch(std::move(parts));
}

void visitLeaves(const NodePtr& node, Point corner, const Rect& area,
                 const std::function<void(Point, const NodePtr&)>& visit) {
    if (!node || !node->bounds().translated(corner).intersects(area)) {
        return;
    }
    if (node->isLeaf()) {
        interruptionPoint();
        visit(corner, node);
        return;
    }
    for (int index = 0; index < 4; ++index) {
        visitLeaves(node->quadrants()[index], corner + quadrantOffset(node->level(), index), area, visit);
    }
}

Bytes unsharedBytes(const NodePtr& node, const Node* other, std::unordered_set<const Node*>& counted) {
    if (!node || node.get() == other || (node.use_count() > 1 && !counted.insert(node.get()).second)) {
        return 0;
    }
    Bytes bytes = node->ownBytes();
    for (int index = 0; index < 4 && !node->isLeaf(); ++index) {
        bytes += unsharedBytes(node->quadrants()[index], quadrantsOf(other)[index].get(), counted);
    }
    return bytes;
}

using NodePairs = std::unordered_set<std::array<const Node*, 2>, NodeAddressHash>;

bool areEqual(const Node* a, const Node* b, NodePairs& compared) {
    if (a == b || !a || !b) {
        return a == b;
    }
    if (a->hash() != b->hash() || a->level() != b->level()) {
        return false;
    }
    if (a->isLeaf()) {
        return a->tile() == b->tile();
    }
    // Any difference ends the whole comparison, so a pair that comes up again was equal.
    return !compared.insert({a, b}).second ||
           std::ranges::equal(a->quadrants(), b->quadrants(),
                              [&](const NodePtr& x, const NodePtr& y) { return areEqual(x.get(), y.get(), compared); });
}

} // namespace

Board::Board(NodePtr root) : m_root(std::move(root)) {
    const int needed = levelFor(bounds());
    while (level() > needed) {
        Quadrants center;
        for (int index = 0; index < 4; ++index) {
            center[index] = quadrantsOf(m_root->quadrants()[index].get())[3 - index];
        }
        m_root = Node::branch(std::move(center));
    }
}

Board Board::fromLeaves(std::vector<PlacedLeaf> leaves) {
    std::erase_if(leaves, [](const PlacedLeaf& placed) { return !placed.leaf; });
    Rect extent;
    for (const PlacedLeaf& placed : leaves) {
        extent = extent.united(nodeSquare(placed.corner, Tile::level));
    }
    const int rootLevel = levelFor(extent);
    return Board{assemble(leaves, rootCorner(rootLevel), rootLevel)};
}

Board Board::filled(const Rect& area, Cell cell) {
    const Rect inside = !cell.isEmpty() ? area.intersected(Rect::universe()) : Rect{};
    const int rootLevel = levelFor(inside);
    return Board{RectangleFiller{cell}.fill(inside, rootCorner(rootLevel), rootLevel)};
}

Population Board::population() const {
    return m_root ? m_root->population() : 0;
}

Rect Board::bounds() const {
    return m_root ? m_root->bounds().translated(corner()) : Rect{};
}

bool Board::isOneColor() const {
    return !m_root || m_root->isOneColor();
}

CellState Board::highestState() const {
    return m_root ? m_root->highestState() : CellState::Dead;
}

Color Board::color() const {
    return m_root ? m_root->color() : Color::white();
}

std::uint64_t Board::hash() const {
    return m_root ? m_root->hash() : 0;
}

int Board::level() const {
    return m_root ? m_root->level() : Node::minRootLevel;
}

Point Board::rootCorner(int level) {
    return -quadrantOffset(level, 3);
}

int Board::levelFor(const Rect& area) {
    if (area.isEmpty()) {
        return Node::minRootLevel;
    }
    const auto reach = static_cast<std::uint64_t>(std::max({~area.left, ~area.top, area.right, area.bottom}));
    return std::max(Node::minRootLevel, Node::maxLevel + 2 - std::countl_zero(reach));
}

NodePtr Board::rootAt(int wanted) const {
    NodePtr node = m_root;
    while (node && node->level() < wanted) {
        node = padded(node);
    }
    return node;
}

NodePtr Board::leafAt(Point cell) const {
    if (!nodeSquare(corner(), level()).contains(cell)) {
        return nullptr;
    }
    const Point offset = cell - corner();
    const NodePtr* node = &m_root;
    while (*node && !(*node)->isLeaf()) {
        node = &(*node)->quadrants()[quadrantOf(offset, (*node)->level())];
    }
    return *node;
}

Cell Board::cellAt(Point place) const {
    const NodePtr leaf = leafAt(place);
    const Point offset = place - tileCorner(place);
    return leaf ? leaf->tile().at(static_cast<int>(offset.x), static_cast<int>(offset.y)) : Cell{};
}

Board Board::with(Point place, Cell cell) const {
    if (!Rect::universe().contains(place) || cellAt(place) == cell) {
        return *this;
    }
    const int rootLevel = std::max(level(), levelFor(Rect::spanning(place, place)));
    return Board{withCell(rootAt(rootLevel).get(), rootLevel, place - rootCorner(rootLevel), cell)};
}

void Board::forEachLeaf(const Rect& area, const std::function<void(Point, const NodePtr&)>& visit) const {
    visitLeaves(m_root, corner(), area, visit);
}

void Board::forEachCell(const std::function<void(Point, Color)>& visit) const {
    visitCells([&](Point place, Cell cell) { visit(place, cell.color()); });
}

void Board::visitCells(const std::function<void(Point, Cell)>& visit) const {
    forEachLeaf(Rect::universe(), [&](Point tileStart, const NodePtr& leaf) {
        leaf->tile().forEachCell([&](int x, int y, Cell cell) { visit(tileStart + Point{x, y}, cell); });
    });
}

Bytes Board::bytesBeyond(const Board& other) const {
    const int common = std::max(level(), other.level());
    std::unordered_set<const Node*> counted;
    return m_root == other.m_root ? 0 : unsharedBytes(rootAt(common), other.rootAt(common).get(), counted);
}

bool Board::operator==(const Board& other) const {
    NodePairs compared;
    return areEqual(m_root.get(), other.m_root.get(), compared);
}

} // namespace chromalife
