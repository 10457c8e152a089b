#include "core/formats/common/CellCollector.h"

#include "core/formats/Limits.h"

#include <utility>

namespace chromalife {

Tile tileInStates(const Tile::Rows& rows, const StatePlane& states) {
    std::size_t population = 0;
    for (const Tile::Row row : rows) {
        population += std::popcount(row);
    }
    std::vector<Cell> cells(population);
    auto cell = cells.begin();
    for (int y = 0; y < Tile::size; ++y) {
        for (Tile::Row rest = rows[y]; rest != 0; rest &= rest - 1) {
            *cell++ = Cell{stateNumbered(states[y * Tile::size + std::countr_zero(rest)] + 1)};
        }
    }
    return cells.empty() ? Tile{rows, Color::white()} : Tile{rows, std::move(cells)};
}

bool CellCollector::turnTo(Point corner) {
    // A row mostly meets the tiles in the order in which an earlier row made them.
    for (const std::size_t guess : {m_current, m_current + 1}) {
        if (guess < m_sheets.size() && m_sheets[guess].corner == corner) {
            m_current = guess;
            return true;
        }
    }
    const auto [entry, isNew] = m_indexes.try_emplace(corner, m_sheets.size());
    m_current = entry->second;
    if (isNew) {
        m_sheets.push_back({corner});
    }
    return m_sheets.size() <= limits::tiles;
}

bool CellCollector::addElsewhere(Point first, Coordinate length) {
    if (!Rect::universe().contains(first) || length - 1 > coordinateLimit - first.x) {
        m_problem = ErrorKind::BeyondUniverse;
        return false;
    }
    if (std::cmp_greater(length / Tile::size, limits::tiles)) {
        return false;
    }
    while (length > 0) {
        const Point corner = tileCorner(first);
        if (!turnTo(corner)) {
            return false;
        }
        const Point offset = first - corner;
        const Coordinate count = std::min(length, Tile::size - offset.x);
        Tile::Row& row = m_sheets[m_current].rows[offset.y];
        row |= bitSpan(static_cast<int>(offset.x), static_cast<int>(count));
        // The leftmost tiles reach one cell beyond the universe, so they never get the shortcut.
        m_row = corner.x < -coordinateLimit ? nullptr : &row;
        m_rowStart = {corner.x, first.y};
        first.x += count;
        length -= count;
    }
    return true;
}

bool CellCollector::add(Point first, Coordinate length, CellState state) {
    if (state == CellState::Alive) {
        return add(first, length);
    }
    while (length > 0) {
        const Point offset = first - tileCorner(first);
        const Coordinate count = std::min(length, Tile::size - offset.x);
        if (!add(first, count)) {
            return false;
        }
        std::unique_ptr<StatePlane>& states = m_sheets[m_current].states;
        if (!states) {
            if (++m_statePlanes > limits::stateTiles) {
                return false;
            }
            states = std::make_unique<StatePlane>();
        }
        std::fill_n(&(*states)[offset.y * Tile::size + offset.x], count,
                    static_cast<std::uint8_t>(numberOf(state) - 1));
        first.x += count;
        length -= count;
    }
    return true;
}

Board CellCollector::finish() {
    m_row = nullptr;
    m_indexes = {};
    std::vector<PlacedLeaf> leaves;
    leaves.reserve(m_sheets.size());
    for (; !m_sheets.empty(); m_sheets.pop_front()) {
        const Sheet& sheet = m_sheets.front();
        Tile tile = sheet.states ? tileInStates(sheet.rows, *sheet.states) : Tile{sheet.rows, Color::white()};
        const bool repeats = !leaves.empty() && leaves.back().leaf->tile() == tile;
        leaves.push_back({sheet.corner, repeats ? leaves.back().leaf : Node::leaf(std::move(tile))});
    }
    return Board::fromLeaves(std::move(leaves));
}

} // namespace chromalife
