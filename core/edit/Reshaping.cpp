#include "core/edit/Reshaping.h"

#include "core/board/BoardBuilder.h"
#include "core/board/Leaves.h"
#include "core/board/Tile.h"
#include "core/edit/Limits.h"
#include "core/rules/RangeRule.h"
#include "core/rules/RuleTable.h"

#include <unordered_map>

namespace chromalife {
namespace {

/// Within it, no reshaping overflows a coordinate.
constexpr Coordinate reshapingReach = coordinateLimit / maxScaleFactor / 2;

bool canBeReshaped(const Board& cells) {
    return Rect{0, 0, 0, 0}.grown(reshapingReach).contains(cells.bounds()) && isWithinEditLimit(cells);
}

Coordinate blockIndex(Coordinate value, int side) {
    return (value - (value < 0 ? side - 1 : 0)) / side;
}

/// Whether the cells fill their box, as those of a rectangular selection do.
bool isPlainBlock(const Board& cells) {
    const Rect box = cells.bounds();
    return Rect{0, 0, reshapingReach, reshapingReach}.contains(box) && !cells.isEmpty() &&
           cells.population() == placesIn(box) && cells == Board::filled(box);
}

} // namespace

Labels Reshaping::labels(Labels before) const {
    const auto near = [](Coordinate value) { return std::clamp(value, -reshapingReach, reshapingReach); };
    for (Label& label : before) {
        label.place = place({near(label.place.x), near(label.place.y)});
    }
    return before;
}

Reshaping enlarging(int factor) {
    const auto cornerOf = [factor](Point place) { return Point{place.x * factor, place.y * factor}; };
    const auto cells = [=](const Board& small) -> std::optional<Board> {
        if (const Rect box = small.bounds(); isPlainBlock(small)) {
            return Board::filled(Rect::ofSize(cornerOf(box.topLeft()), box.width() * factor, box.height() * factor));
        }
        const Population area = placesIn(Rect::ofSize({}, factor, factor));
        if (!canBeReshaped(small) || small.population() * area > editCellLimit ||
            std::min(4 * small.population(), countLeaves(small) * area) > editTileLimit) {
            return std::nullopt;
        }
        BoardBuilder builder;
        small.visitCells([&](Point place, Cell cell) {
            for (int row = 0; row < factor; ++row) {
                builder.setRun(cornerOf(place) + Point{0, row}, factor, cell);
            }
        });
        return builder.build();
    };
    return {cells, [=](Point place) { return cornerOf(place) + Point{factor / 2, factor / 2}; }};
}

Reshaping shrinking(int factor) {
    const auto blockOf = [factor](Point place) {
        return Point{blockIndex(place.x, factor), blockIndex(place.y, factor)};
    };
    const auto cells = [=](const Board& large) -> std::optional<Board> {
        if (const Rect box = large.bounds(); isPlainBlock(large)) {
            return Board::filled(Rect::spanning(blockOf(box.topLeft()), blockOf(box.bottomRight())));
        }
        if (!canBeReshaped(large)) {
            return std::nullopt;
        }
        // For each tile of the result, how many cells each of its blocks has.
        using Counts = std::array<std::uint16_t, Tile::size * Tile::size>;
        std::unordered_map<Point, Counts> counts;
        auto latest = counts.end();
        BoardBuilder builder;
        large.visitCells([&](Point place, Cell cell) {
            const Point block = blockOf(place);
            const Point corner = tileCorner(block);
            if (latest == counts.end() || latest->first != corner) {
                latest = counts.try_emplace(corner).first;
            }
            // The cell that fills half of a block is about its middle one.
            if (++latest->second[(block.y - corner.y) * Tile::size + (block.x - corner.x)] ==
                (factor * factor + 1) / 2) {
                builder.set(block, cell);
            }
        });
        return builder.build();
    };
    return {cells, blockOf};
}

bool isHexagonal(const Rule& rule) {
    if (const RangeRule* range = rule.rangeRule()) {
        return range->shape == RangeShape::Hexagonal || range->shape == RangeShape::Asterisk ||
               range->shape == RangeShape::Tripod || range->tiling == Tiling::Hexagonal;
    }
    if (const auto& table = rule.ruleTable()) {
        constexpr std::size_t centerAndSixNeighbors = 7;
        return table->tree().inputs.size() == centerAndSixNeighbors;
    }
    return rule.neighborhood() == Neighborhood::Hexagonal;
}

Reshaping turningHexagons(Orientation orientation) {
    const auto image = [orientation](Point place) {
        const auto [x, y] = place;
        if (orientation.swapsAxes) {
            return orientation.mirrorsX ? Point{x - y, x} : Point{y, y - x};
        }
        if (orientation.mirrorsX == orientation.mirrorsY) {
            return orientation.mirrorsX ? -place : place;
        }
        return orientation.mirrorsX ? Point{y - x, y} : Point{x - y, -y};
    };
    const auto cells = [image](const Board& before) -> std::optional<Board> {
        if (!canBeReshaped(before)) {
            return std::nullopt;
        }
        BoardBuilder builder;
        before.visitCells([&](Point place, Cell cell) { builder.set(image(place), cell); });
        return builder.build();
    };
    return {cells, image};
}

} // namespace chromalife
