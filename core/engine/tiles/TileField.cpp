#include "core/engine/tiles/TileField.h"

#include "core/board/Leaves.h"

#include <cstring>

namespace chromalife::tiles {
namespace {

// Beside itself, a tile takes entries in the lists and up to two leaves, whose colors fill a part of a plane.
constexpr Bytes bytesPerTile = sizeof(WorkTile) + 256 + 2 * (sizeof(Tile) + 200);
constexpr Bytes bytesPerColorPlane = sizeof(ColorPlane) * 3 / 2;

constexpr std::size_t flagsPerWord = sizeof(Word);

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
    return m_tiles.size() * bytesPerTile + m_colorPlanes * bytesPerColorPlane;
}

void TileField::requireRoom(Bytes bytes) const {
    if (memoryUsed() + bytes > m_budget) {
        throw std::bad_alloc{};
    }
}

void TileField::clear() {
    m_byCorner = decltype(m_byCorner){};
    shrink(m_tiles);
    shrink(m_wakeFlags);
    shrink(m_awake);
    shrink(m_pending);
    shrink(m_vanished);
    m_insides.clear();
    m_pendingCount = m_colorPlanes = 0;
    m_board = {};
    m_packedPhase = 0;
}

bool TileField::unpack(const Board& board, const Grid& grid, const std::stop_token& stop) {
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
            addColorPlane(tile);
        }
        tile.unpack(leaf);
        markPending(tile);
    }
    for (const auto& tile : m_tiles) {
        disturb(*tile);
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
        if (tile->occupied[phase] != 0 && !box.contains(squareAt(tile->corner))) {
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
    WorkTile& tile = found != m_byCorner.end() ? *found->second : add(corner, color);
    const auto x = static_cast<int>(cell.x - corner.x);
    const auto y = static_cast<int>(cell.y - corner.y);
    Word& row = tile.cells[phase].row(y);
    const Word bit = Word{1} << x;
    if (color == ((row & bit) != 0 ? tile.colorAt(x, y) : Color::dead())) {
        return nullptr;
    }
    if (color.isAlive()) {
        if (!tile.colors && color != tile.color && !tile.isEmpty()) {
            addColorPlane(tile);
        }
        if (tile.colors) {
            tile.colors->at(x, y) = packedColorOf(color);
        } else {
            tile.color = color;
        }
        m_isOneColor = m_isOneColor && color == m_oneColor;
        tile.occupied[phase] |= static_cast<std::uint16_t>(sidesOfCell(x, y));
    }
    row = color.isAlive() ? row | bit : row & ~bit;
    disturb(tile);
    if ((tile.occupied[phase] & tile.missing) != 0) {
        markPending(tile);
    }
    return &tile;
}

void TileField::disturb(WorkTile& tile) {
    tile.isDisturbed = true;
    tile.isLeafStale = {true, true};
    wake(tile, allSides);
}

void TileField::addColorPlane(WorkTile& tile) {
    requireRoom(bytesPerColorPlane);
    tile.colors = std::make_unique_for_overwrite<ColorPlane>();
    tile.colors->packed.fill(packedColorOf(tile.color));
    ++m_colorPlanes;
}

void TileField::growAround(WorkTile& tile) {
    for (Sides rest = (tile.occupied[0] | tile.occupied[1]) & tile.missing; rest != 0; rest &= rest - 1) {
        add(cornerBeside(tile, std::countr_zero(rest)), tile.color);
    }
}

WorkTile& TileField::add(Point corner, Color color) {
    requireRoom(bytesPerTile);
    const std::size_t index = m_tiles.size();
    if (index >= m_wakeFlags.size()) {
        const std::size_t room = 2 * index + flagsPerWord;
        m_tiles.reserve(room);
        m_awake.resize(room);
        m_pending.resize(room);
        m_wakeFlags.resize(room);
    }
    auto added = std::make_unique<WorkTile>();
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
    m_wakeFlags[index] = 1;
    return tile;
}

const Plane* TileField::insideOf(Point corner) {
    const Rect area = m_grid.area();
    if (area.contains(squareAt(corner))) {
        return nullptr;
    }
    const Rect local = area.intersected(squareAt(corner)).translated(-corner);
    Plane& plane = m_insides[{local.left, local.top, local.right, local.bottom}];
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
    const auto isIdle = [&](const auto& tile) {
        return m_wakeFlags[tile->index()] == 0 && !tile->isPending && tile->isFarFromCells();
    };
    std::vector<std::uint8_t> flags(m_wakeFlags.size());
    m_vanished.reserve(m_vanished.size() + std::ranges::count_if(m_tiles, isIdle));
    // Nothing can fail from here on.
    for (auto& tile : m_tiles) {
        if (const auto common = tile->colors ? tile->commonColor() : std::nullopt) {
            tile->color = *common;
            tile->colors.reset();
            --m_colorPlanes;
        }
        if (isIdle(tile)) {
            if (tile->leaves[m_packedPhase]) {
                m_vanished.push_back({tile->corner, nullptr});
            }
            unlink(*tile);
            tile.reset();
        }
    }
    std::erase(m_tiles, nullptr);
    std::ranges::sort(m_tiles, isEarlier, [](const auto& tile) { return tile->corner; });
    std::ranges::transform(m_tiles, flags.begin(), [&](const auto& tile) { return m_wakeFlags[tile->index()]; });
    m_wakeFlags = std::move(flags);
    renumber();
}

void TileField::renumber() {
    for (std::uint32_t index = 0; const auto& tile : m_tiles) {
        tile->aroundIndex[here] = index++;
    }
    for (const auto& tile : m_tiles) {
        for (int direction = 0; direction < directionCount; ++direction) {
            const WorkTile* other = tile->around[direction];
            tile->aroundIndex[direction] = other == &m_nothing ? tile->index() : other->index();
        }
    }
}

std::span<WorkTile* const> TileField::takeAwake() {
    const std::size_t total = m_tiles.size();
    const std::unique_ptr<WorkTile>* tiles = m_tiles.data();
    std::uint8_t* flags = m_wakeFlags.data();
    WorkTile** awake = m_awake.data();
    std::size_t count = 0;
    for (std::size_t first = 0; first < total; first += flagsPerWord) {
        Word any = 0;
        std::memcpy(&any, flags + first, flagsPerWord);
        if (any == 0) {
            continue;
        }
        for (std::size_t index = first; index < std::min(first + flagsPerWord, total); ++index) {
            awake[count] = tiles[index].get();
            count += flags[index];
        }
        std::memset(flags + first, 0, flagsPerWord);
    }
    return {awake, count};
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
