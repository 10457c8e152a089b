#include "core/engine/statetiles/StateField.h"

#include "core/board/Leaves.h"
#include "core/board/Node.h"

namespace chromalife::states {

StateField::StateField(Bytes budget, int threads) : m_budget(budget), m_threads(threads) {}

Bytes StateField::bytesFor(std::size_t tiles, std::size_t colorPlanes) const {
    // A cell has two states, and a share of up to two leaves, in which each cell outside state 0 takes four bytes.
    constexpr Bytes bytesPerCell = 5;
    const Bytes bufferBytesPerCell = colorPlanes == 0 ? 7 : 27;
    const auto cells = static_cast<Bytes>(m_side * m_side);
    const auto cellsWithMargin = static_cast<Bytes>((m_side + 2 * m_range) * (m_side + 2 * m_range));
    return (tiles * bytesPerCell + colorPlanes * sizeof(Color)) * cells +
           std::min(tiles, m_threads) * bufferBytesPerCell * cellsWithMargin;
}

void StateField::clear() {
    m_byCorner = decltype(m_byCorner){};
    m_tiles = decltype(m_tiles){};
    m_vanished = decltype(m_vanished){};
    m_colorPlanes = 0;
    m_board = {};
    m_packedPhase = 0;
}

void StateField::setRule(const Rule& rule) {
    constexpr unsigned largestSide = 1024;
    m_traits = StateTraits{rule};
    m_range = rule.range();
    m_side = std::clamp<unsigned>(std::bit_ceil(4 * static_cast<unsigned>(m_range)), Tile::size, largestSide);
    m_level = std::countr_zero(static_cast<std::uint64_t>(m_side));
}

bool StateField::unpack(const Board& board, const std::stop_token& stop) {
    if (bytesFor(countLeaves(board) / (m_side * m_side >> 2 * Tile::level), 0) > m_budget) {
        throw std::bad_alloc{};
    }
    m_commonColor = m_traits.keepsAnyColor && board.isOneColor() ? board.color() : Color::white();
    std::vector<PlacedLeaf> leaves;
    board.forEachLeaf(Rect::universe(), [&](Point corner, const NodePtr& leaf) { leaves.push_back({corner, leaf}); });
    for (const auto& [corner, leaf] : leaves) {
        if (stop.stop_requested()) {
            return false;
        }
        StateTile& tile = tileWith(corner);
        if (tile.colors.empty() && (!leaf->isOneColor() || leaf->color() != m_commonColor)) {
            tile.colors = newColorPlane();
        }
        unpackTile(leaf->tile(), tile.cellAt(corner, 0),
                   tile.colors.empty() ? nullptr : &tile.colors[tile.indexOf(corner)], m_side);
        const Point offset = corner - tile.square.topLeft();
        tile.leaves[0][(offset.y * (m_side / Tile::size) + offset.x) / Tile::size] = leaf;
        tile.disturbed = tile.changed = tile.changed.united(leaf->bounds().translated(corner));
    }
    m_board = board;
    return true;
}

Point StateField::leafCorner(const StateTile& tile, std::size_t index) const {
    const auto distance = static_cast<Coordinate>(index) * Tile::size;
    return tile.square.topLeft() + Point{distance % m_side, distance / m_side * Tile::size};
}

/// Gives the leaf that was last packed in this place, if that has the same cells.
NodePtr StateField::packedLeaf(const StateTile& tile, std::size_t index, Phase phase) const {
    const Point corner = leafCorner(tile, index);
    const Color* colors = tile.colors.empty() ? nullptr : &tile.colors[tile.indexOf(corner)];
    Tile cells = m_traits.packed(tile.cellAt(corner, phase), colors, m_commonColor, m_side);
    const NodePtr& former = tile.leaves[m_packedPhase][index];
    return former && former->tile() == cells ? former : Node::leaf(std::move(cells));
}

const Board& StateField::pack(Phase phase) {
    std::vector<PlacedLeaf> changes = m_vanished;
    std::vector<std::pair<NodePtr*, NodePtr>> fresh;
    for (const auto& tile : m_tiles) {
        for (std::size_t index = 0; index < tile->leaves[phase].size(); ++index) {
            NodePtr& kept = tile->leaves[phase][index];
            const NodePtr& leaf =
                tile->areLeavesStale[phase] ? fresh.emplace_back(&kept, packedLeaf(*tile, index, phase)).second : kept;
            if (leaf != tile->leaves[m_packedPhase][index]) {
                changes.push_back({leafCorner(*tile, index), leaf});
            }
        }
    }
    m_board = withLeaves(m_board, std::move(changes));
    // Nothing can fail from here on.
    for (auto& [kept, leaf] : fresh) {
        *kept = std::move(leaf);
    }
    for (const auto& tile : m_tiles) {
        tile->areLeavesStale[phase] = false;
    }
    m_vanished.clear();
    m_packedPhase = phase;
    return m_board;
}

Rect StateField::bounds(Phase phase) const {
    Rect box;
    for (const auto& tile : m_tiles) {
        if (!box.contains(tile->square)) {
            box = box.united(tile->bounds(phase));
        }
    }
    return box;
}

StateTile* StateField::find(Point corner) const {
    const auto found = m_byCorner.find(corner);
    return found == m_byCorner.end() ? nullptr : found->second;
}

StateTile& StateField::tileWith(Point cell) {
    const Point corner{cell.x & -m_side, cell.y & -m_side};
    if (StateTile* tile = find(corner)) {
        return *tile;
    }
    if (bytesFor(m_tiles.size() + 1, m_colorPlanes) > m_budget) {
        throw std::bad_alloc{};
    }
    m_tiles.reserve(std::bit_ceil(m_tiles.size() + 1));
    auto added = std::make_unique<StateTile>(corner, static_cast<int>(m_side));
    m_byCorner.emplace(corner, added.get());
    for (int place = 0; place < 9; ++place) {
        if (StateTile* other = find(corner + Point{(place % 3 - 1) * m_side, (place / 3 - 1) * m_side})) {
            added->around[place] = other;
            other->around[8 - place] = added.get();
        }
    }
    return *m_tiles.emplace_back(std::move(added));
}

std::vector<Color> StateField::newColorPlane() {
    std::vector<Color> colors(m_side * m_side, m_commonColor);
    if (bytesFor(m_tiles.size(), ++m_colorPlanes) > m_budget) {
        --m_colorPlanes;
        throw std::bad_alloc{};
    }
    return colors;
}

void StateField::sweep() {
    const auto isIdle = [](const auto& tile) { return !tile->isAwake && tile->changed.isEmpty() && tile->isEmpty(); };
    std::vector<StateTile*> idle;
    std::vector<PlacedLeaf> vanished = m_vanished;
    for (const auto& tile : m_tiles) {
        if (!isIdle(tile)) {
            continue;
        }
        idle.push_back(tile.get());
        for (std::size_t index = 0; index < tile->leaves[m_packedPhase].size(); ++index) {
            if (tile->leaves[m_packedPhase][index]) {
                vanished.push_back({leafCorner(*tile, index), nullptr});
            }
        }
    }
    // Nothing can fail from here on.
    m_vanished = std::move(vanished);
    for (const StateTile* tile : idle) {
        m_colorPlanes -= tile->colors.empty() ? 0 : 1;
        m_byCorner.erase(tile->square.topLeft());
        for (int place = 0; place < 9; ++place) {
            if (StateTile* other = tile->around[place]) {
                other->around[8 - place] = nullptr;
            }
        }
    }
    std::erase_if(m_tiles, [&](const auto& tile) { return !m_byCorner.contains(tile->square.topLeft()); });
}

} // namespace chromalife::states
