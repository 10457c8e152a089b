#pragma once

#include "core/board/Node.h"
#include "core/board/TileDraft.h"

#include <unordered_map>

namespace chromalife::script {

/// A board whose single cells are quick to read and write in any order.
class CellBuffer {
public:
    /// The most that a changed tile takes, with the branches that lead to it.
    static constexpr Bytes bytesPerTile = 32'000;
    /// Beyond this many it is better to call board(), which packs them.
    static constexpr std::size_t mostChangedTiles = 1024;

    explicit CellBuffer(Board board) : m_board(std::move(board)) {}

    Cell at(Point place) {
        visit(place);
        const Point offset = place - m_corner;
        const int x = static_cast<int>(offset.x);
        const int y = static_cast<int>(offset.y);
        if (m_draft) {
            return m_draft->at(x, y);
        }
        return m_leaf ? m_leaf->tile().at(x, y) : Cell{};
    }

    /// Whether set() would add to changedTiles().
    bool needsDraft(Point place) {
        visit(place);
        return m_draft == nullptr;
    }
    void set(Point place, Cell cell);
    std::size_t changedTiles() const { return m_drafts.size(); }

    /// With all changes.
    const Board& board();
    /// Without those since the last call of board().
    const Board& unchangedBoard() const { return m_board; }
    void replace(Board board);

private:
    void visit(Point place) {
        if (tileCorner(place) != m_corner) {
            enter(tileCorner(place));
        }
    }
    void enter(Point corner);

    static constexpr Point noCorner{1, 1};

    Board m_board;
    std::unordered_map<Point, TileDraft> m_drafts;
    // The tile that was last visited.
    Point m_corner = noCorner;
    TileDraft* m_draft = nullptr;
    NodePtr m_leaf;
};

} // namespace chromalife::script
