#include "core/edit/RandomFill.h"

#include "core/base/Interruption.h"
#include "core/base/Parallel.h"
#include "core/board/Node.h"
#include "core/edit/Hues.h"
#include "core/edit/Limits.h"

#include <optional>

namespace chromalife {
namespace {

template <typename ValueAt>
bool isAlikeAtCorners(const Rect& box, ValueAt valueAt) {
    const auto first = valueAt(box.topLeft());
    return valueAt(Point{box.right, box.top}) == first && valueAt(Point{box.left, box.bottom}) == first &&
           valueAt(box.bottomRight()) == first;
}

/// Each cell takes the color of the nearest of a few scattered sites.
class Patches {
public:
    Patches(const Rect& area, Seed seed, const ColorSource& colors) {
        const Coordinate spacing = std::max<Coordinate>(5, (std::max(area.width(), area.height()) + 3) / 4);
        Random random{seed, 1};
        const auto firstHue = static_cast<int>(random.below(hueCount));
        const auto scattered = [&](Coordinate first) { return first + static_cast<Coordinate>(random.below(spacing)); };
        for (Coordinate y = 0; y < area.height(); y += spacing) {
            for (Coordinate x = 0; x < area.width(); x += spacing) {
                m_sites.push_back({{scattered(x), scattered(y)}, colors.distinct(m_sites.size(), firstHue)});
            }
        }
    }

    Color at(Point cell) const { return m_sites[siteOf(cell)].color; }

    /// The color of all cells of `box`, if they lie in one patch. A patch is convex, so the corners tell.
    std::optional<Color> throughout(const Rect& box) const {
        const bool isInOne = isAlikeAtCorners(box, [this](Point cell) { return siteOf(cell); });
        return isInOne ? std::optional{at(box.topLeft())} : std::nullopt;
    }

private:
    struct Site {
        Point place;
        Color color;
    };

    std::ptrdiff_t siteOf(Point cell) const {
        const auto distance = [&](const Site& site) {
            const Point offset = site.place - cell;
            const auto square = [](Coordinate side) { return static_cast<std::uint64_t>(side) * side; };
            return square(offset.x) + square(offset.y);
        };
        return std::ranges::min_element(m_sites, {}, distance) - m_sites.begin();
    }

    std::vector<Site> m_sites;
};

class Soup {
public:
    Soup(const Rect& area, const RandomFillOptions& options, const Rule& rule)
        : m_area(area), m_options(options), m_hasColors(rule.hasOwnColor(CellState::Alive)),
          m_states(rule.family() == RuleFamily::Table ? rule.stateCount() - 1 : 1),
          m_patches(area, options.seed, options.source), m_key(Random{options.seed}.next()),
          m_threshold(static_cast<std::uint64_t>(std::clamp(options.density, 0.0, 1.0) * 0x1p32)) {
        const Pivot pivot = Pivot::middleOf(area.translated(-area.topLeft()));
        for (const Orientation orientation : orientationsOf(options.symmetry)) {
            m_images.push_back({orientation, offsetAbout(pivot, orientation)});
        }
    }

    NodePtr leafAt(Point corner) const {
        const Rect part = m_area.intersected(nodeSquare(corner, Tile::level)).translated(-corner);
        const Point start = corner - m_area.topLeft();
        const Rect cells = part.translated(start);
        // The cells that one image decides for form a convex region too.
        if (!isAlikeAtCorners(cells, [this](Point cell) { return &decidingImage(cell); })) {
            const auto originalOf = [&](Point cell) { return decidingImage(start + cell).of(start + cell); };
            return leafOf(part, originalOf, std::nullopt);
        }
        const Image& image = decidingImage(cells.topLeft());
        const auto originalOf = [first = image.of(start), right = image.orientation.applyToOffset({1, 0}),
                                 down = image.orientation.applyToOffset({0, 1})](Point cell) {
            return first + Point{cell.x * right.x + cell.y * down.x, cell.x * right.y + cell.y * down.y};
        };
        const Rect originals = Rect::spanning(image.of(cells.topLeft()), image.of(cells.bottomRight()));
        return leafOf(part, originalOf,
                      m_options.colors == FillColors::Patches ? m_patches.throughout(originals) : std::nullopt);
    }

private:
    struct Image {
        Orientation orientation;
        Point offset;

        Point of(Point cell) const { return orientation.apply(cell) + offset; }
    };

    /// `originalOf` gives the place in the area that decides for a cell of the tile.
    template <typename OriginalOf>
    NodePtr leafOf(const Rect& part, OriginalOf originalOf, std::optional<Color> patch) const {
        Tile::Rows rows{};
        for (Coordinate y = part.top; y <= part.bottom; ++y) {
            Tile::Row row = 0;
            for (Coordinate x = part.right; x >= part.left; --x) {
                row = 2 * row + static_cast<Tile::Row>(bitsAt(originalOf(Point{x, y})) >> 32 < m_threshold);
            }
            rows[y] = row << part.left;
        }
        const Tile shape{rows, m_hasColors ? patch.value_or(m_options.color.keptAlive()) : Color::white()};
        const bool isUniform = m_hasColors ? patch || m_options.colors == FillColors::OneColor : m_states == 1;
        if (isUniform || shape.population() == 0) {
            return Node::leaf(shape);
        }
        std::vector<Cell> colors;
        colors.reserve(shape.population());
        shape.forEachCell(
            [&](int x, int y, Cell /*placeholder*/) { colors.push_back(cellAt(originalOf(Point{x, y}))); });
        return Node::leaf({rows, std::move(colors)});
    }

    Cell cellAt(Point place) const {
        if (!m_hasColors) {
            return Cell{stateNumbered(1 + static_cast<int>((bitsAt(place) & 0xffffff) % m_states))};
        }
        return m_options.colors == FillColors::Patches ? m_patches.at(place) : m_options.source.random(bitsAt(place));
    }

    /// The first of a cell's images in reading order, which decides for them all.
    const Image& decidingImage(Point cell) const {
        return *std::ranges::min_element(m_images, {}, [cell](const Image& image) {
            const Point place = image.of(cell);
            return std::pair{place.y, place.x};
        });
    }

    std::uint64_t bitsAt(Point cell) const {
        return scramble(m_key + goldenGamma * (static_cast<std::uint64_t>(cell.y) * m_area.width() + cell.x));
    }

    Rect m_area;
    RandomFillOptions m_options;
    bool m_hasColors;
    int m_states; ///< How many of them, from 1 on, are used.
    Patches m_patches;
    std::uint64_t m_key;
    std::uint64_t m_threshold;
    std::vector<Image> m_images;
};

Rect middleSquare(const Rect& area) {
    const Coordinate side = std::min(area.width(), area.height());
    return Rect::ofSize(area.topLeft() + Point{(area.width() - side) / 2, (area.height() - side) / 2}, side, side);
}

} // namespace

Board randomFill(const Rect& area, const RandomFillOptions& options, const Rule& rule) {
    const Rect filled = (swapsAxes(options.symmetry) ? middleSquare(area) : area).intersected(Rect::universe());
    if (filled.isEmpty()) {
        return {};
    }
    const Soup soup{filled, options, rule};
    const Point first = tileCorner(filled.topLeft());
    std::vector<PlacedLeaf> leaves;
    for (Coordinate y = first.y; y <= filled.bottom; y += Tile::size) {
        for (Coordinate x = first.x; x <= filled.right; x += Tile::size) {
            // One for each tile, since the caller does not see the points that other threads pass.
            interruptionPoint();
            leaves.push_back({{x, y}, nullptr});
        }
    }
    forEachInParallel(leaves.size(), 32,
                      [&](std::size_t index) { leaves[index].leaf = soup.leafAt(leaves[index].corner); });
    return Board::fromLeaves(std::move(leaves));
}

Rect soupArea(const Rect& gridArea, const Rect& visible) {
    if (isWithinEditLimit(gridArea)) {
        return gridArea;
    }
    constexpr Coordinate reach = 1024;
    const Rect area = visible.intersects(gridArea) ? visible.intersected(gridArea) : gridArea;
    return area.intersected(Rect::spanning(area.center(), area.center()).grown(reach));
}

} // namespace chromalife
