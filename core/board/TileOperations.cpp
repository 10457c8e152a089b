#include "core/board/TileOperations.h"

#include <algorithm>
#include <optional>

namespace chromalife {
namespace {

/// Without a popcount instruction in the baseline, std::popcount is a library call.
std::size_t cellsInRow(Tile::Row row) {
    row -= row >> 1 & 0x5555555555555555;
    row = (row & 0x3333333333333333) + (row >> 2 & 0x3333333333333333);
    return ((row + (row >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

/// Finds the cells of each row of a tile, uniform or not.
class CellsByRow {
public:
    explicit CellsByRow(const Tile& tile) : m_cells(tile.cells()) {
        m_uniform.fill(tile.summary());
        for (int y = 0; y < Tile::size; ++y) {
            m_starts[y + 1] = m_starts[y] + cellsInRow(tile.rows()[y]);
        }
    }

    std::span<const Cell> operator[](int y) const {
        const std::size_t count = m_starts[y + 1] - m_starts[y];
        return m_cells.empty() ? std::span{m_uniform}.first(count) : m_cells.subspan(m_starts[y], count);
    }

private:
    std::span<const Cell> m_cells;
    std::array<Cell, Tile::size> m_uniform;
    std::array<std::size_t, Tile::size + 1> m_starts{};
};

/// Puts the cells of a row at their columns.
void spreadRow(Tile::Row row, std::span<const Cell> cells, std::span<Cell> line) {
    for (const Cell cell : cells) {
        line[std::countr_zero(row)] = cell;
        row &= row - 1;
    }
}

const Tile& tileOrEmpty(const Tile* tile) {
    static const Tile empty{Tile::Rows{}, Cell{}};
    return tile ? *tile : empty;
}

/// The one cell of these tiles, if they have no other.
std::optional<Cell> onlyCellOf(std::span<const Tile* const> tiles) {
    std::optional<Cell> only;
    for (const Tile* tile : tiles) {
        if (!tile) {
            continue;
        }
        if (!tile->isUniform() || only.value_or(tile->summary()) != tile->summary()) {
            return std::nullopt;
        }
        only = tile->summary();
    }
    return only;
}

/// Calls `visit(width, mask)` for groups of 32, 16 and so on columns, with a mask of every other group.
template <typename Visit>
void forEachHalving(Visit visit) {
    Tile::Row mask = bitSpan(0, Tile::size / 2);
    for (int width = Tile::size / 2; width > 0; width /= 2, mask ^= mask << width) {
        visit(width, mask);
    }
}

Tile::Rows turnedRows(Tile::Rows rows, Orientation orientation) {
    if (orientation.swapsAxes) {
        forEachHalving([&rows](int width, Tile::Row mask) {
            for (int y = 0; y < Tile::size; y = (y + width + 1) & ~width) {
                const Tile::Row differences = (rows[y] >> width ^ rows[y + width]) & mask;
                rows[y] ^= differences << width;
                rows[y + width] ^= differences;
            }
        });
    }
    if (orientation.mirrorsX) {
        forEachHalving([&rows](int width, Tile::Row mask) {
            for (Tile::Row& row : rows) {
                row = (row & mask) << width | (row >> width & mask);
            }
        });
    }
    if (orientation.mirrorsY) {
        std::ranges::reverse(rows);
    }
    return rows;
}

} // namespace

Tile mergedTile(const Tile& base, const Tile::Rows& fromBase, const Tile& top, const Tile::Rows& fromTop) {
    Tile::Rows rows;
    std::ranges::transform(fromBase, fromTop, rows.begin(), std::bit_or{});
    const std::array sources{fromBase == Tile::Rows{} ? nullptr : &base, fromTop == Tile::Rows{} ? nullptr : &top};
    const std::optional<Cell> only = onlyCellOf(sources);
    Tile shape{rows, only.value_or(Color::white())};
    if (only || shape.population() == 0) {
        return shape;
    }
    const CellsByRow under{base};
    const CellsByRow over{top};
    std::vector<Cell> cells(shape.population());
    auto next = cells.begin();
    std::array<Cell, 2 * Tile::size> bothLines;
    for (int y = 0; y < Tile::size; ++y) {
        if (fromTop[y] == 0 && fromBase[y] == base.rows()[y]) {
            next = std::ranges::copy(under[y], next).out;
            continue;
        }
        if (fromBase[y] != 0) {
            spreadRow(base.rows()[y], under[y], bothLines);
        }
        if (fromTop[y] != 0) {
            spreadRow(top.rows()[y], over[y], std::span{bothLines}.last(Tile::size));
        }
        for (Tile::Row rest = rows[y]; rest != 0; rest &= rest - 1) {
            const int x = std::countr_zero(rest);
            *next++ = bothLines[x + Tile::size * (fromTop[y] >> x & 1)];
        }
    }
    return {rows, std::move(cells)};
}

Tile tileCutFrom(const std::array<const Tile*, 4>& block, Point offset) {
    const auto leftPart = [&](int y) {
        return tileOrEmpty(block[y / Tile::size * 2]).rows()[y % Tile::size] >> offset.x;
    };
    const auto rightPart = [&](int y) {
        // In two steps, since a shift by 64 is undefined.
        return tileOrEmpty(block[y / Tile::size * 2 + 1]).rows()[y % Tile::size] << (Tile::size - 1 - offset.x) << 1;
    };
    const auto top = static_cast<int>(offset.y);
    Tile::Rows rows;
    for (int y = 0; y < Tile::size; ++y) {
        rows[y] = leftPart(top + y) | rightPart(top + y);
    }
    const std::optional<Cell> only = onlyCellOf(block);
    Tile shape{rows, only.value_or(Color::white())};
    if (only || shape.population() == 0) {
        return shape;
    }
    std::vector<Cell> cells;
    cells.reserve(shape.population());
    const auto append = [&cells](std::span<const Cell> more) { cells.insert(cells.end(), more.begin(), more.end()); };
    for (int half = 0; half < 2; ++half) {
        const CellsByRow left{tileOrEmpty(block[2 * half])};
        const CellsByRow right{tileOrEmpty(block[2 * half + 1])};
        for (int y = std::max(top, half * Tile::size); y < (half == 0 ? 0 : top) + Tile::size; ++y) {
            append(left[y % Tile::size].last(cellsInRow(leftPart(y))));
            append(right[y % Tile::size].first(cellsInRow(rightPart(y))));
        }
    }
    return {rows, std::move(cells)};
}

Tile turnedTile(const Tile& tile, Orientation orientation) {
    Tile shape{turnedRows(tile.rows(), orientation), tile.summary()};
    if (tile.isUniform()) {
        return shape;
    }
    const auto indexOf = [](Point place) { return place.y * Tile::size + place.x; };
    const Point corner = orientation.apply({});
    const Coordinate first = indexOf(corner - tileCorner(corner));
    const Coordinate across = indexOf(orientation.applyToOffset({1, 0}));
    const Coordinate down = indexOf(orientation.applyToOffset({0, 1}));
    std::array<Cell, Tile::size * Tile::size> plane;
    tile.forEachCell([&](int x, int y, Cell cell) { plane[first + x * across + y * down] = cell; });
    std::vector<Cell> cells(shape.population());
    auto next = cells.begin();
    shape.forEachCell([&](int x, int y, Cell /*placeholder*/) { *next++ = plane[y * Tile::size + x]; });
    return {shape.rows(), std::move(cells)};
}

} // namespace chromalife
