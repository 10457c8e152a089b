#include "core/board/Tile.h"

#include <algorithm>
#include <cassert>

namespace chromalife {
namespace {

// Without a popcount instruction in the baseline, std::popcount is a library call for each row. This vectorizes.
int countCells(std::span<const Tile::Row> rows) {
    std::uint64_t lanes = 0;
    for (Tile::Row row : rows) {
        row -= row >> 1 & 0x5555555555555555;
        row = (row & 0x3333333333333333) + (row >> 2 & 0x3333333333333333);
        row = (row + (row >> 4)) & 0x0f0f0f0f0f0f0f0f;
        lanes += (row + (row >> 8)) & 0x00ff00ff00ff00ff;
    }
    return static_cast<int>(lanes * 0x0001000100010001 >> 48);
}

struct CellSums {
    std::uint32_t red = 0;
    std::uint32_t green = 0;
    std::uint32_t blue = 0;
    std::uint32_t differences = 0; ///< The bits in which any cell differs from the first.

    template <std::size_t Count>
    void add(std::span<const Cell, Count> cells, std::uint32_t first) {
        CellSums sums = *this;
        for (const Cell cell : cells) {
            sums.red += cell.bits() >> 16 & 0xff;
            sums.green += cell.bits() >> 8 & 0xff;
            sums.blue += cell.bits() & 0xff;
            sums.differences |= cell.bits() ^ first;
        }
        *this = sums;
    }

    /// Rounded as by ColorBlend.
    Color mean(std::size_t count) const {
        const auto rounded = [count](std::size_t sum) {
            return count == 0 ? 0 : static_cast<int>((2 * sum + count) / (2 * count));
        };
        return Color{rounded(red), rounded(green), rounded(blue)}.keptAlive();
    }
};

CellSums sumsOf(std::span<const Cell> cells, std::uint32_t first) {
    // Only a loop of a fixed length is vectorized at -O2.
    constexpr std::size_t batch = 16;
    CellSums sums;
    for (; cells.size() >= batch; cells = cells.subspan(batch)) {
        sums.add(cells.first<batch>(), first);
    }
    sums.add(cells, first);
    return sums;
}

} // namespace

Tile::Tile(const Rows& rows, Cell cell)
    : m_rows(rows), m_population(static_cast<std::int16_t>(countCells(rows))), m_highestState(cell.state()),
      m_summary(cell) {
    assert(!cell.isEmpty() || m_population == 0);
}

Tile::Tile(const Rows& rows, std::vector<Cell> cells)
    : m_rows(rows), m_population(static_cast<std::int16_t>(cells.size())) {
    assert(countCells(rows) == m_population);
    const std::uint32_t first = cells.empty() ? Color::darkest().rgb() : cells.front().bits();
    const CellSums sums = sumsOf(cells, first);
    const std::uint32_t differences = sums.differences;
    // Cells order by their states first.
    const bool hasSeveralStates = differences != Color::fromRgb(differences).rgb();
    const auto [lowest, highest] = hasSeveralStates
                                       ? std::ranges::minmax(cells)
                                       : std::ranges::minmax_result<Cell>{Cell::fromBits(first), Cell::fromBits(first)};
    m_isOneColor = Color::fromRgb(differences) == Color{};
    m_highestState = highest.state();
    m_summary = Cell{lowest.state(), sums.mean(cells.size())};
    if (differences != 0) {
        m_cells = std::move(cells);
    }
}

Cell Tile::at(int x, int y) const {
    const Row bit = Row{1} << x;
    if ((m_rows[y] & bit) == 0) {
        return {};
    }
    if (isUniform()) {
        return m_summary;
    }
    return m_cells[countCells(std::span{m_rows}.first(y)) + std::popcount(m_rows[y] & (bit - 1))];
}

Rect Tile::bounds() const {
    if (m_population == 0) {
        return {};
    }
    Row columns = 0;
    for (const Row row : m_rows) {
        columns |= row;
    }
    const auto isLive = [](Row row) { return row != 0; };
    const auto above = std::ranges::find_if(m_rows, isLive) - m_rows.begin();
    const auto below = std::ranges::find_if(m_rows.crbegin(), m_rows.crend(), isLive) - m_rows.rbegin();
    return {std::countr_zero(columns), above, size - 1 - std::countl_zero(columns), size - 1 - below};
}

std::uint64_t Tile::hash() const {
    const std::uint64_t shape = hashBytes(std::as_bytes(std::span{m_rows}), m_summary.bits());
    return isUniform() ? shape : hashBytes(std::as_bytes(cells()), shape);
}

} // namespace chromalife
