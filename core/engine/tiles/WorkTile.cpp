#include "core/engine/tiles/WorkTile.h"

namespace chromalife::tiles {
namespace {

/// The first `depth` rows or columns of a tile for a side of -1, the last for 1, and all for 0.
struct Band {
    Band(Coordinate side, int depth)
        : first(side > 0 ? Tile::size - depth : 0), count(side == 0 ? Tile::size : depth) {}

    Word bits() const { return bitSpan(first, count); }

    int first;
    int count;
};

[[gnu::always_inline]] inline Word unionOfRows(const BitPlane& plane, int first, int count) {
    Word columns = 0;
#pragma GCC unroll 8
    for (int y = first; y < first + count; ++y) {
        columns |= plane.row(y);
    }
    return columns;
}

Tile::Rows rowsOf(const WorkTile& tile, Phase phase) {
    Tile::Rows rows;
    for (int y = 0; y < Tile::size; ++y) {
        rows[y] = tile.ownCells(phase, y);
    }
    return rows;
}

/// Calls `visit` with the place in a ColorPlane of each live cell, in reading order.
template <typename Visit>
void forEachColorPlace(const Tile::Rows& rows, Visit visit) {
    static constexpr auto placesInFirstRow = [] {
        std::array<std::uint16_t, Tile::size> places{};
        for (int x = 0; x < Tile::size; ++x) {
            places[x] = static_cast<std::uint16_t>(ColorPlane::placeOf(x, 0));
        }
        return places;
    }();
    for (std::size_t y = 0; y < Tile::size; ++y) {
        for (Word rest = rows[y]; rest != 0; rest &= rest - 1) {
            visit(placesInFirstRow[std::countr_zero(rest)] + y * ColorPlane::stripWidth);
        }
    }
}

std::vector<Cell> colorsOf(const Tile::Rows& rows, const ColorPlane& plane) {
    // The places are listed first, so that no mispredicted branch holds up the loads.
    std::array<std::uint16_t, std::size_t{Tile::size} * Tile::size> places;
    std::size_t count = 0;
    forEachColorPlace(rows, [&](std::size_t place) {
        __builtin_prefetch(&plane.packed[place]);
        places[count++] = static_cast<std::uint16_t>(place);
    });
    std::vector<Cell> colors(count);
    std::ranges::transform(std::span{places}.first(count), colors.begin(),
                           [&](std::size_t place) { return colorOf(plane.packed[place]); });
    return colors;
}

/// Copies the colors of the cells that `to` can see of `from`, which lies in that direction.
void copyToMargin(const WorkTile& from, int direction, ColorPlane& to) {
    const int dx = static_cast<int>(offsetOf(direction).x);
    const int dy = static_cast<int>(offsetOf(direction).y);
    const int left = dx < 0 ? last : 0;
    const int top = dy < 0 ? last : 0;
    const auto copy = [&](int x, int y) { to.at(x + dx * Tile::size, y + dy * Tile::size) = from.packedColorAt(x, y); };
    if (dx == 0) {
        for (int x = 0; x < Tile::size; ++x) {
            copy(x, top);
        }
    } else if (dy == 0) {
        for (int y = 0; y < Tile::size; ++y) {
            copy(left, y);
        }
    } else {
        copy(left, top);
    }
}

} // namespace

Sides WorkTile::occupiedSides(Phase phase) const {
    const BitPlane& plane = cells[phase];
    return columnSides(plane.row(0)) | columnSides(unionOfRows(plane, 0, Tile::size)) << 3 |
           columnSides(plane.row(last)) << 6;
}

Sides WorkTile::reachableSides(Phase phase, int generations) const {
    Sides sides = 0;
    for (int dy = -1; dy <= 1; ++dy) {
        const Band rows{dy, generations};
        const Word columns = unionOfRows(cells[phase], rows.first, rows.count);
        for (int dx = -1; dx <= 1; ++dx) {
            sides |= (columns & Band{dx, generations}.bits()) != 0 ? sideOf(here + 3 * dy + dx) : 0;
        }
    }
    return sides;
}

bool WorkTile::reachesInOtherColor(Phase phase, int generations, int direction, Color other) const {
    if (!colors && color == other) {
        return false;
    }
    const Band rows{offsetOf(direction).y, generations};
    const Word columns = Band{offsetOf(direction).x, generations}.bits();
    for (int y = rows.first; y < rows.first + rows.count; ++y) {
        for (Word rest = cells[phase].row(y) & columns; rest != 0; rest &= rest - 1) {
            if (colorAt(std::countr_zero(rest), y) != other) {
                return true;
            }
        }
    }
    return false;
}

bool WorkTile::isNearOtherColors() const {
    for (int direction = 0; direction < directionCount; ++direction) {
        if (hasNeighbor(direction) && (around[direction]->colors || around[direction]->color != color)) {
            return true;
        }
    }
    return false;
}

void WorkTile::recolor(Color other) {
    color = other;
    shareColors();
}

void WorkTile::shareColors() const {
    for (int direction = 0; direction < directionCount; ++direction) {
        if (hasNeighbor(direction) && around[direction]->colors) {
            copyToMargin(*this, opposite(direction), *around[direction]->colors);
        }
    }
}

void WorkTile::fetchMargin() const {
    for (int direction = 0; colors && direction < directionCount; ++direction) {
        if (hasNeighbor(direction)) {
            copyToMargin(*around[direction], direction, *colors);
        }
    }
}

std::optional<Color> WorkTile::commonColor() const {
    std::optional<Color> common;
    for (int y = 0; y < Tile::size; ++y) {
        for (Word rest = cells[0].row(y) | cells[1].row(y); rest != 0; rest &= rest - 1) {
            const Color own = colorAt(std::countr_zero(rest), y);
            if (common.value_or(own) != own) {
                return std::nullopt;
            }
            common = own;
        }
    }
    return common.value_or(color);
}

Rect WorkTile::bounds(Phase phase) const {
    return Tile{rowsOf(*this, phase), color}.bounds().translated(corner);
}

void WorkTile::unpack() {
    const Tile& tile = leaves[0]->tile();
    std::ranges::copy(tile.rows(), &cells[0].row(0));
    if (colors) {
        colors->packed.fill(packedColorOf(color));
        const Cell* own = tile.cells().data();
        forEachColorPlace(tile.rows(),
                          [&](std::size_t place) { colors->packed[place] = packedColorOf(own++->color()); });
    }
}

NodePtr WorkTile::packed(Phase phase, const NodePtr& former) const {
    if (occupiedSides(phase) == 0) {
        return nullptr;
    }
    const Tile::Rows rows = rowsOf(*this, phase);
    Tile tile = colors ? Tile{rows, colorsOf(rows, *colors)} : Tile{rows, color};
    return former && former->tile() == tile ? former : Node::leaf(std::move(tile));
}

} // namespace chromalife::tiles
