#include "core/board/BoardBuilder.h"

#include "core/base/Interruption.h"
#include "core/board/Node.h"
#include "core/board/TileDraft.h"

#include <unordered_map>

namespace chromalife {

struct BoardBuilder::Drafts {
    TileDraft& at(Point corner) {
        if (!latest || corner != latestCorner) {
            const auto [entry, isNew] = byCorner.try_emplace(corner);
            latestCorner = corner;
            latest = &entry->second;
            if (isNew) {
                interruptionPoint();
            }
        }
        return *latest;
    }

    std::unordered_map<Point, TileDraft> byCorner;
    Point latestCorner;
    TileDraft* latest = nullptr;
};

BoardBuilder::BoardBuilder() : m_drafts(std::make_unique<Drafts>()) {}

BoardBuilder::~BoardBuilder() = default;

void BoardBuilder::setRun(Point first, Coordinate length, Cell cell) {
    const Rect run = Rect::ofSize(first, length, 1).intersected(Rect::universe());
    for (Point place = run.topLeft(); place.x <= run.right;) {
        const Point corner = tileCorner(place);
        const Point offset = place - corner;
        const Coordinate count = std::min(run.right - place.x + 1, Tile::size - offset.x);
        m_drafts->at(corner).paint(static_cast<int>(offset.y),
                                   bitSpan(static_cast<int>(offset.x), static_cast<int>(count)), cell);
        place.x += count;
    }
}

Board BoardBuilder::build() const {
    std::vector<PlacedLeaf> leaves;
    leaves.reserve(m_drafts->byCorner.size());
    for (const auto& [corner, draft] : m_drafts->byCorner) {
        leaves.push_back({corner, Node::leaf(draft.finish())});
    }
    return Board::fromLeaves(std::move(leaves));
}

} // namespace chromalife
