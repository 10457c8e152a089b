#include "core/script/CellBuffer.h"

#include "core/board/Leaves.h"

namespace chromalife::script {

void CellBuffer::enter(Point corner) {
    const auto found = m_drafts.find(corner);
    m_corner = corner;
    m_draft = found == m_drafts.end() ? nullptr : &found->second;
    m_leaf = m_draft ? nullptr : m_board.leafAt(corner);
}

void CellBuffer::set(Point place, Cell cell) {
    if (needsDraft(place)) {
        m_draft = &m_drafts.emplace(m_corner, m_leaf ? TileDraft{m_leaf->tile()} : TileDraft{}).first->second;
    }
    m_draft->set(static_cast<int>(place.x - m_corner.x), static_cast<int>(place.y - m_corner.y), cell);
}

const Board& CellBuffer::board() {
    if (!m_drafts.empty()) {
        std::vector<PlacedLeaf> leaves;
        leaves.reserve(m_drafts.size());
        for (const auto& [corner, draft] : m_drafts) {
            leaves.push_back({corner, Node::leaf(draft.finish())});
        }
        replace(withLeaves(m_board, std::move(leaves)));
    }
    return m_board;
}

void CellBuffer::replace(Board board) {
    m_board = std::move(board);
    if (!m_drafts.empty()) {
        m_drafts = decltype(m_drafts){}; // clear() takes time by the buckets, which stay.
    }
    m_corner = noCorner;
    m_draft = nullptr;
    m_leaf.reset();
}

} // namespace chromalife::script
