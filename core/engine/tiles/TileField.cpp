#include "core/engine/tiles/TileField.h"

#include "core/board/Leaves.h"

namespace chromalife::tiles {
namespace {

// Beside itself, a tile takes entries in the lists and up to two leaves, whose colors fill a part of a plane.
constexpr Bytes bytesPerTile = sizeof(WorkTile) + 288 + 2 * (sizeof(Tile) + 200);
constexpr Bytes leafColorBytes = sizeof(Cell) * Tile::size * Tile::size / 2;
constexpr Bytes bytesPerColorPlane = sizeof(ColorPlane) + leafColorBytes;

constexpr std::size_t mostSpareTiles = 16;
constexpr std::size_t tilesWorthHugePages = 512;
constexpr std::size_t planesWorthHugePages = 256;
constexpr std::size_t planesWorthSharing = 128;

bool isEarlier(Point a, Point b) {
    return std::pair{a.y, a.x} < std::pair{b.y, b.x};
}

Point cornerBeside(const WorkTile& tile, int direction) {
    return tile.corner + Point{offsetOf(direction).x * Tile::size, offsetOf(direction).y * Tile::size};
}

Rect squareAt(Point corner) {
    return nodeSquare(corner, Tile::level);
}

template <typename Item>
void shrink(std::vector<Item>& items) {
    constexpr std::size_t worthKeeping = 1024;
    items.clear();
    if (items.capacity() > worthKeeping) {
        items.shrink_to_fit();
    }
}

} // namespace

Bytes TileField::memoryUsed() const {
    return m_tiles.size() * bytesPerTile + m_colorPlanes * bytesPerColorPlane + m_colorPool.spareBytes() +
           m_tilePool.spareBytes();
}

void TileField::requireRoom(Bytes bytes) const {
    if (!hasRoom(bytes)) {
        throw std::bad_alloc{};
    }
}

/// A block's spare places use up the budget too, so it has to be far from tight.
bool TileField::hasRoomForBlock() const {
    return hasRoom(4 * Pages::hugePage + memoryUsed() / 2);
}

void TileField::clear() {
    if (m_byCorner.bucket_count() <= 4 * mostSpareTiles && m_spareTiles.size() + m_tiles.size() <= mostSpareTiles) {
        m_byCorner.clear();
        for (TilePtr& tile : m_tiles) {
            *tile = {};
            m_spareTiles.push_back(std::move(tile));
        }
    } else {
        m_byCorner = decltype(m_byCorner){};
    }
    shrink(m_tiles);
    m_wakeList.clear();
    m_colorPool.trim();
    m_tilePool.trim();
    shrink(m_pending);
    shrink(m_vanished);
    m_insides.clear();
    m_pendingCount = m_colorPlanes = m_seamTiles = 0;
    m_box = {};
    m_board = {};
    m_packedPhase = 0;
}

bool TileField::unpack(const Board& board, const Grid& grid, Workers& workers, const std::stop_token& stop) {
    m_grid = grid;
    m_reach = grid.area().grown(grid.edges == Edges::Dead ? 0 : 1);
    const std::size_t count = countLeaves(board);
    requireRoom(count * bytesPerTile);
    std::vector<PlacedLeaf> leaves;
    leaves.reserve(count);
    board.forEachLeaf(Rect::universe(), [&](Point corner, const NodePtr& leaf) { leaves.push_back({corner, leaf}); });
    std::ranges::sort(leaves, isEarlier, &PlacedLeaf::corner);
    m_byCorner.reserve(count);
    for (const auto& [corner, leaf] : leaves) {
        if (stop.stop_requested()) {
            return false;
        }
        WorkTile& tile = add(corner, leaf->color());
        if (!leaf->isOneColor()) {
            takeColorPlane(tile);
        }
        tile.leaves[0] = leaf;
        markPending(tile);
    }
    // Only colors take long enough to be worth sharing out.
    const auto forEachTile = [&](auto work) {
        const auto doPart = [&](std::size_t first, std::size_t size) {
            for (std::size_t index = first; index < first + size && !stop.stop_requested(); ++index) {
                work(*m_tiles[index]);
            }
        };
        m_colorPlanes < planesWorthSharing ? doPart(0, count) : workers.share(count, doPart);
    };
    forEachTile([](WorkTile& tile) { tile.unpack(); });
    forEachTile([](WorkTile& tile) { tile.fetchMargin(); });
    if (stop.stop_requested()) {
        return false;
    }
    for (const auto& tile : m_tiles) {
        disturb(*tile, 0, Footprint::ofTile());
        tile->isLeafStale[0] = false;
    }
    m_isOneColor = board.isOneColor();
    m_oneColor = board.color();
    m_board = board;
    return true;
}

const Board& TileField::pack(Phase phase) {
    std::vector<PlacedLeaf> changes = m_vanished;
    std::vector<std::pair<WorkTile*, NodePtr>> fresh;
    for (const auto& tile : m_tiles) {
        const NodePtr& former = tile->leaves[m_packedPhase];
        const NodePtr& leaf = tile->isLeafStale[phase]
                                  ? fresh.emplace_back(tile.get(), tile->packed(phase, former)).second
                                  : tile->leaves[phase];
        if (leaf != former) {
            changes.push_back({tile->corner, leaf});
        }
    }
    m_board = withLeaves(m_board, std::move(changes));
    // Nothing can fail from here on.
    for (auto& [tile, leaf] : fresh) {
        tile->leaves[phase] = std::move(leaf);
        tile->isLeafStale[phase] = false;
    }
    m_vanished.clear();
    m_packedPhase = phase;
    return m_board;
}

Rect TileField::bounds(Phase phase) const {
    Rect box;
    for (const auto& tile : m_tiles) {
        if (!box.contains(squareAt(tile->corner)) && tile->occupiedSides(phase) != 0) {
            box = box.united(tile->bounds(phase));
        }
    }
    return box;
}

WorkTile* TileField::paint(Point cell, Color color, Phase phase) {
    const Point corner = tileCorner(cell);
    const auto found = m_byCorner.find(corner);
    if (found == m_byCorner.end() && !color.isAlive()) {
        return nullptr;
    }
    WorkTile& tile = found != m_byCorner.end() ? *found->second : addEmpty(corner, color);
    const auto x = static_cast<int>(cell.x - corner.x);
    const auto y = static_cast<int>(cell.y - corner.y);
    Word& row = tile.cells[phase].row(y);
    const Word bit = Word{1} << x;
    if (color == ((row & bit) != 0 ? tile.colorAt(x, y) : Color::dead())) {
        return nullptr;
    }
    if (color.isAlive()) {
        setColor(tile, x, y, color);
    }
    row = color.isAlive() ? row | bit : row & ~bit;
    disturb(tile, phase, Footprint::ofCell(x, y));
    return &tile;
}

void TileField::setColor(WorkTile& tile, int x, int y, Color color) {
    if (!tile.colors && color != tile.color) {
        tile.occupiedSides() == 0 ? tile.recolor(color) : addColorPlane(tile);
    }
    if (tile.colors) {
        tile.setColor(x, y, packedColorOf(color));
    }
    m_isOneColor = m_isOneColor && color == m_oneColor;
}

void TileField::disturb(WorkTile& tile, Phase phase, const Footprint& cells) {
    tile.isDisturbed = true;
    tile.disturbed |= cells;
    tile.isLeafStale = {true, true};
    announce(tile, phase, cells);
}

void TileField::takeColorPlane(WorkTile& tile) {
    requireRoom(m_colorPool.spareBytes() == 0 ? bytesPerColorPlane : leafColorBytes);
    tile.colors = m_colorPool.take(m_colorPlanes >= planesWorthHugePages && hasRoomForBlock());
    ++m_colorPlanes;
}

void TileField::addColorPlane(WorkTile& tile) {
    takeColorPlane(tile);
    tile.colors->packed.fill(packedColorOf(tile.color));
    tile.fetchMargin();
}

void TileField::growAround(WorkTile& tile) {
    const Sides needed = tile.missing == 0 ? 0 : tile.occupiedSides() & tile.missing;
    for (Sides rest = needed; rest != 0; rest &= rest - 1) {
        addEmpty(cornerBeside(tile, std::countr_zero(rest)), tile.color);
    }
}

void TileField::growAhead(Phase phase, int generations) {
    const std::size_t count = m_tiles.size();
    for (std::size_t index = 0; index < count; ++index) {
        const WorkTile& tile = *m_tiles[index];
        const Sides needed = tile.missing == 0 ? 0 : tile.reachableSides(phase, generations) & tile.missing;
        for (Sides rest = needed; rest != 0; rest &= rest - 1) {
            addEmpty(cornerBeside(tile, std::countr_zero(rest)), tile.color);
        }
    }
    for (const auto& tile : std::span{m_tiles}.first(m_isOneColor ? 0 : m_tiles.size())) {
        for (int direction = 0; !tile->colors && direction < directionCount; ++direction) {
            if (tile->hasNeighbor(direction) &&
                tile->around[direction]->reachesInOtherColor(phase, generations, opposite(direction), tile->color)) {
                addColorPlane(*tile);
            }
        }
    }
}

WorkTile& TileField::addEmpty(Point corner, Color color) {
    WorkTile& tile = add(corner, color);
    for (const Phase phase : {0, 1}) {
        tile.cells[phase].row(-1) = tile.around[north]->cells[phase].row(last);
        tile.cells[phase].row(Tile::size) = tile.around[south]->cells[phase].row(0);
    }
    tile.shareColors();
    m_wakeList.wakeWithin(tile, allRows);
    return tile;
}

WorkTile& TileField::add(Point corner, Color color) {
    requireRoom(bytesPerTile);
    const std::size_t index = m_tiles.size();
    if (index >= m_pending.size()) {
        const std::size_t room = 2 * index + 8;
        m_tiles.reserve(room);
        m_wakeList.makeRoom(room);
        m_pending.resize(room);
    }
    if (m_spareTiles.empty()) {
        m_spareTiles.reserve(mostSpareTiles); // So that clear() cannot fail.
        m_spareTiles.push_back(m_tilePool.take(index >= tilesWorthHugePages && hasRoomForBlock()));
    }
    TilePtr added = std::move(m_spareTiles.back());
    m_spareTiles.pop_back();
    WorkTile& tile = *added;
    tile.corner = corner;
    tile.color = color;
    tile.inside = insideOf(corner);
    const Rect unjoined = m_grid.edges == Edges::Dead ? Rect::universe() : m_grid.area();
    tile.isOnSeam = !unjoined.grown(-1).contains(squareAt(corner)) && unjoined.intersects(squareAt(corner));
    m_byCorner.emplace(corner, &tile);
    m_tiles.push_back(std::move(added));
    tile.aroundIndex.fill(static_cast<std::uint32_t>(index));
    link(tile);
    addToBox(tile);
    return tile;
}

void TileField::addToBox(const WorkTile& tile) {
    m_box = m_box.united(Rect::spanning(tile.placeInTiles(), tile.placeInTiles()));
    m_seamTiles += tile.isOnSeam ? 1 : 0;
}

const BitPlane* TileField::insideOf(Point corner) {
    const Rect area = m_grid.area();
    if (area.contains(squareAt(corner))) {
        return nullptr;
    }
    const Rect local = area.intersected(squareAt(corner)).translated(-corner);
    BitPlane& plane = m_insides[{local.left, local.top, local.right, local.bottom}];
    for (auto y = static_cast<int>(local.top); y <= local.bottom; ++y) {
        plane.row(y) = bitSpan(static_cast<int>(local.left), static_cast<int>(local.width()));
    }
    return &plane;
}

void TileField::link(WorkTile& tile) {
    for (int direction = 0; direction < directionCount; ++direction) {
        const Point corner = cornerBeside(tile, direction);
        const auto found = m_byCorner.find(corner);
        if (found == m_byCorner.end()) {
            tile.around[direction] = &m_nothing;
            tile.missing |= static_cast<std::uint16_t>(m_reach.intersects(squareAt(corner)) ? sideOf(direction) : 0);
            continue;
        }
        WorkTile& other = *found->second;
        tile.around[direction] = &other;
        tile.aroundIndex[direction] = other.index();
        other.around[opposite(direction)] = &tile;
        other.aroundIndex[opposite(direction)] = tile.index();
        other.missing &= static_cast<std::uint16_t>(~sideOf(opposite(direction)));
    }
}

void TileField::unlink(const WorkTile& tile) {
    for (int direction = 0; direction < directionCount; ++direction) {
        WorkTile& other = *tile.around[direction];
        if (direction != here && &other != &m_nothing) {
            other.around[opposite(direction)] = &m_nothing;
            other.missing |= static_cast<std::uint16_t>(sideOf(opposite(direction)));
        }
    }
    m_byCorner.erase(tile.corner);
}

void TileField::sweep() {
    std::vector<bool> isNearCells(m_tiles.size());
    for (const auto& tile : m_tiles) {
        for (Sides rest = tile->occupiedSides(); rest != 0; rest &= rest - 1) {
            isNearCells[tile->aroundIndex[std::countr_zero(rest)]] = true;
        }
    }
    const auto isIdle = [&](const auto& tile) {
        return !isNearCells[tile->index()] && !m_wakeList.isAwake(tile->index()) && !tile->isPending;
    };
    WakeList wakeList;
    wakeList.makeRoom(m_pending.size());
    m_vanished.reserve(m_vanished.size() + std::ranges::count_if(m_tiles, isIdle));
    // Nothing can fail from here on.
    for (auto& tile : m_tiles) {
        if (const auto common = tile->colors ? tile->commonColor() : std::nullopt) {
            tile->colors.reset();
            tile->recolor(*common);
            --m_colorPlanes;
        }
    }
    m_colorPool.trim();
    for (auto& tile : m_tiles) {
        if (isIdle(tile)) {
            if (tile->leaves[m_packedPhase]) {
                m_vanished.push_back({tile->corner, nullptr});
            }
            unlink(*tile);
            tile.reset();
        }
    }
    std::erase(m_tiles, nullptr);
    m_tilePool.trim();
    std::ranges::sort(m_tiles, isEarlier, [](const auto& tile) { return tile->corner; });
    for (std::size_t index = 0; index < m_tiles.size(); ++index) {
        wakeList.copy(index, m_wakeList, m_tiles[index]->index());
    }
    m_wakeList = std::move(wakeList);
    renumber();
}

void TileField::renumber() {
    m_box = {};
    m_seamTiles = 0;
    for (std::uint32_t index = 0; const auto& tile : m_tiles) {
        addToBox(*tile);
        tile->aroundIndex[here] = index++;
    }
    for (const auto& tile : m_tiles) {
        for (int direction = 0; direction < directionCount; ++direction) {
            const WorkTile* other = tile->around[direction];
            tile->aroundIndex[direction] = other == &m_nothing ? tile->index() : other->index();
        }
    }
}

void TileField::markPending(WorkTile& tile) {
    if (!tile.isPending) {
        tile.isPending = true;
        m_pending[m_pendingCount.fetch_add(1, std::memory_order_relaxed)] = &tile;
    }
}

WorkTile& TileField::takePending() {
    WorkTile& tile = *m_pending[--m_pendingCount];
    tile.isPending = false;
    return tile;
}

} // namespace chromalife::tiles
