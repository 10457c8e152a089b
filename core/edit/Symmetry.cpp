#include "core/edit/Symmetry.h"

#include "core/board/Combine.h"
#include "core/board/Node.h"
#include "core/edit/RigidMove.h"

#include <numeric>

namespace chromalife {
namespace {

/// In reading order. The image may lie beyond any coordinate, so this avoids computing it.
bool imageComesFirst(const RigidMove& image, Point cell) {
    const Point back = cell - image.orientation.apply(cell);
    return std::pair{image.offset.y, image.offset.x} < std::pair{back.y, back.x};
}

std::vector<RigidMove> imagesOf(Symmetry symmetry, const Pivot& pivot) {
    const Pivot suited = pivot.suitedTo(swapsAxes(symmetry));
    std::vector<RigidMove> images;
    for (const Orientation orientation : orientationsOf(symmetry)) {
        images.push_back({orientation, offsetAbout(suited, orientation)});
    }
    return images;
}

Board firstOfTheirImages(const Board& cells, const std::vector<RigidMove>& images) {
    std::vector<PlacedLeaf> leaves;
    cells.forEachLeaf(Rect::universe(), [&](Point corner, const NodePtr& leaf) {
        Tile::Rows rows{};
        leaf->tile().forEachCell([&](int x, int y, Cell /*cell*/) {
            const auto isEarlier = [&](const RigidMove& image) { return imageComesFirst(image, corner + Point{x, y}); };
            rows[y] |= static_cast<Tile::Row>(std::ranges::none_of(images, isEarlier)) << x;
        });
        leaves.push_back({corner, Node::leaf({rows, Color::white()})});
    });
    return within(cells, Board::fromLeaves(std::move(leaves)));
}

} // namespace

std::vector<Orientation> orientationsOf(Symmetry symmetry) {
    using Way = Orientation;
    switch (symmetry) {
    case Symmetry::None: break;
    case Symmetry::LeftRight: return {Way{}, Way::flipLeftRight()};
    case Symmetry::TopBottom: return {Way{}, Way::flipTopBottom()};
    case Symmetry::BothMirrors: return {Way{}, Way::flipLeftRight(), Way::flipTopBottom(), Way::halfTurn()};
    case Symmetry::Diagonal: return {Way{}, Way{true, false, false}};
    case Symmetry::HalfTurn: return {Way{}, Way::halfTurn()};
    case Symmetry::QuarterTurn: return {Way{}, Way::clockwise(), Way::halfTurn(), Way::counterclockwise()};
    case Symmetry::Eightfold: {
        constexpr std::array all = Way::all();
        return {all.begin(), all.end()};
    }
    }
    return {Way{}};
}

bool swapsAxes(Symmetry symmetry) {
    return std::ranges::any_of(orientationsOf(symmetry), &Orientation::swapsAxes);
}

Point offsetAbout(const Pivot& pivot, Orientation orientation) {
    // In half cells from the corner that Orientation::apply turns about, where a mirror just changes the sign.
    const Point place{2 * pivot.cell.x + (pivot.isOnLeftEdge ? 0 : 1), 2 * pivot.cell.y + (pivot.isOnTopEdge ? 0 : 1)};
    const Point source = orientation.swapsAxes ? Point{place.y, place.x} : place;
    return {std::midpoint(place.x, orientation.mirrorsX ? source.x : -source.x),
            std::midpoint(place.y, orientation.mirrorsY ? source.y : -source.y)};
}

Board symmetric(const Board& cells, Symmetry symmetry, const Pivot& pivot) {
    const std::vector<RigidMove> images = imagesOf(symmetry, pivot);
    Board all;
    Board overlap;
    for (const RigidMove& image : images) {
        const Board turned = image.of(cells);
        if (!cells.isEmpty() && !cells.root()->isUniform()) {
            overlap = overlaid(overlap, within(turned, all));
        }
        all = overlaid(turned, all);
    }
    const Board deciding = firstOfTheirImages(within(all, overlap), images);
    for (const RigidMove& image : images) {
        all = overlaid(all, image.of(deciding));
    }
    return all;
}

} // namespace chromalife
