#include "core/engine/tiles/WorkTile.h"

namespace chromalife::tiles {
namespace {

Tile::Rows rowsOf(const WorkTile& tile, Phase phase) {
    Tile::Rows rows;
    for (int y = 0; y < Tile::size; ++y) {
        rows[y] = tile.ownCells(phase, Plane::slotOf(y));
    }
    return rows;
}

std::vector<Cell> colorsOf(const Tile::Rows& rows, const ColorPlane& plane) {
    decltype(plane.packed) found;
    std::size_t count = 0;
    for (int y = 0; y < Tile::size; ++y) {
        for (Word rest = rows[y]; rest != 0; rest &= rest - 1) {
            found[count++] = plane.at(std::countr_zero(rest), y);
        }
    }
    std::vector<Cell> colors(count);
    std::ranges::transform(std::span{found}.first(count), colors.begin(), colorOf);
    return colors;
}

} // namespace

bool WorkTile::seesOtherColors(Phase phase) const {
    for (int direction = 0; direction < directionCount; ++direction) {
        const WorkTile& other = *around[direction];
        if ((other.colors || other.color != color) && (other.occupied[phase] & sideOf(opposite(direction))) != 0) {
            return true;
        }
    }
    return false;
}

bool WorkTile::isFarFromCells() const {
    for (int direction = 0; direction < directionCount; ++direction) {
        const WorkTile& other = *around[direction];
        if (((other.occupied[0] | other.occupied[1]) & sideOf(opposite(direction))) != 0) {
            return false;
        }
    }
    return true;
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

void WorkTile::unpack(const NodePtr& leaf) {
    const Tile& tile = leaf->tile();
    Word columns = 0;
    for (int y = 0; y < Tile::size; ++y) {
        cells[0].row(y) = tile.rows()[y];
        columns |= tile.rows()[y];
    }
    occupied[0] = static_cast<std::uint16_t>(columnSides(tile.rows().front()) | columnSides(columns) << 3 |
                                             columnSides(tile.rows().back()) << 6);
    if (colors) {
        tile.forEachCell([&](int x, int y, Cell own) { colors->at(x, y) = packedColorOf(own.color()); });
    }
    leaves[0] = leaf;
}

NodePtr WorkTile::packed(Phase phase, const NodePtr& former) const {
    if (occupied[phase] == 0) {
        return nullptr;
    }
    const Tile::Rows rows = rowsOf(*this, phase);
    Tile tile = colors ? Tile{rows, colorsOf(rows, *colors)} : Tile{rows, color};
    return former && former->tile() == tile ? former : Node::leaf(std::move(tile));
}

} // namespace chromalife::tiles
