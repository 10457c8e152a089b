#pragma once

#include "core/base/Quantities.h"
#include "core/board/Cell.h"
#include "core/board/Color.h"
#include "core/board/Geometry.h"

#include <functional>
#include <memory>
#include <vector>

namespace chromalife {

/// Node.h is not installed, so that the tree can change without breaking other programs.
class Node;
/// Null stands for an empty square of any size.
using NodePtr = std::shared_ptr<const Node>;

/// A leaf and its top-left cell, which is a multiple of the tile size.
struct PlacedLeaf {
    Point corner;
    NodePtr leaf;
};

/// The cells of the universe as an immutable value: a quadtree that shares structure, so a copy costs a pointer and
/// may cross threads. A board also serves as a set of cells, such as a selection. Here a live cell is any cell
/// outside state 0; which states count as alive is the rule's matter.
class Board {
public:
    Board() = default;
    /// Takes time and memory by the logarithm of the size.
    static Board filled(const Rect& area, Cell cell = Color::white());

    bool isEmpty() const { return !m_root; }
    Population population() const;
    /// The live cells' box.
    Rect bounds() const;
    bool isOneColor() const;
    /// The one color, or else close to the mean; white for an empty board.
    Color color() const;
    /// State 0 for an empty board.
    CellState highestState() const;
    /// Equal boards have equal hashes, within one run of a program.
    std::uint64_t hash() const;

    Cell cellAt(Point place) const;
    Color at(Point cell) const { return cellAt(cell).color(); }
    bool contains(Point cell) const { return at(cell).isAlive(); }
    /// For a few cells; BoardBuilder is faster for many.
    [[nodiscard]] Board with(Point place, Cell cell) const;
    /// Visits each live cell, in no promised order.
    void forEachCell(const std::function<void(Point, Color)>& visit) const;
    /// Likewise, with the states.
    void visitCells(const std::function<void(Point, Cell)>& visit) const;

    /// The memory that this board takes, less what it shares in the same places with `other`.
    Bytes bytesBeyond(const Board& other = {}) const;

    /// Exact, states and colors included.
    bool operator==(const Board& other) const;

    // The rest is for code that walks the tree, and is of no use without Node.h.

    /// `root` is a branch centered on (0,0), or null.
    explicit Board(NodePtr root);
    /// No two leaves may share a corner; null ones are skipped.
    static Board fromLeaves(std::vector<PlacedLeaf> leaves);

    /// The smallest branch centered on (0,0) that holds every live cell, or null.
    const NodePtr& root() const { return m_root; }
    /// The root, padded to `wanted`, which is at least level().
    NodePtr rootAt(int wanted) const;
    int level() const;
    /// The root's top-left cell.
    Point corner() const { return rootCorner(level()); }
    /// The leaf that holds this cell, or null.
    NodePtr leafAt(Point cell) const;
    /// Calls `visit(corner, leaf)` for each tile whose live cells' box meets `area`, in Z order.
    void forEachLeaf(const Rect& area, const std::function<void(Point, const NodePtr&)>& visit) const;

    static Point rootCorner(int level);
    /// The level of the smallest root that covers `area`.
    static int levelFor(const Rect& area);

private:
    NodePtr m_root;
};

} // namespace chromalife
