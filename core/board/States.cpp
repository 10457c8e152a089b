#include "core/board/States.h"

#include "core/board/Node.h"

#include <unordered_map>

namespace chromalife {
namespace {

class CellChanger {
public:
    explicit CellChanger(const std::function<Cell(Cell)>& change) : m_change(change) {}

    NodePtr changed(const NodePtr& node) {
        if (!node || (node->isUniform() && m_change(node->summary()) == node->summary())) {
            return node;
        }
        const auto [entry, isNew] = m_results.try_emplace(node.get());
        NodePtr& result = entry->second;
        if (isNew) {
            result = node->isLeaf() ? changedLeaf(node) : changedBranch(node);
        }
        return result;
    }

private:
    NodePtr changedLeaf(const NodePtr& leaf) const {
        const Tile& tile = leaf->tile();
        if (tile.isUniform()) {
            const Cell cell = m_change(tile.summary());
            return cell.isEmpty() ? nullptr : Node::leaf({tile.rows(), cell});
        }
        Tile::Rows rows{};
        std::vector<Cell> cells;
        cells.reserve(tile.population());
        tile.forEachCell([&](int x, int y, Cell cell) {
            if (const Cell result = m_change(cell); !result.isEmpty()) {
                rows[y] |= Tile::Row{1} << x;
                cells.push_back(result);
            }
        });
        if (std::ranges::equal(cells, tile.cells())) {
            return leaf;
        }
        cells.shrink_to_fit();
        return Node::leaf({rows, std::move(cells)});
    }

    NodePtr changedBranch(const NodePtr& branch) {
        Quadrants parts = branch->quadrants();
        for (NodePtr& part : parts) {
            part = changed(part);
        }
        return parts == branch->quadrants() ? branch : Node::branch(std::move(parts));
    }

    const std::function<Cell(Cell)>& m_change;
    std::unordered_map<const Node*, NodePtr> m_results;
};

} // namespace

Board withEachCell(const Board& board, const std::function<Cell(Cell)>& change) {
    return Board{CellChanger{change}.changed(board.root())};
}

Board cellsInState(const Board& board, CellState state) {
    return withEachCell(board, [state](Cell cell) { return cell.state() == state ? cell : Cell{}; });
}

} // namespace chromalife
