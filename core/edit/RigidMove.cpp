#include "core/edit/RigidMove.h"

namespace chromalife {

Point RigidMove::of(Point place) const {
    const auto sum = [](Coordinate start, Coordinate distance) {
        return start + std::clamp(distance, -coordinateLimit - start, coordinateLimit - start);
    };
    const Point turned = orientation.apply(place);
    return {sum(turned.x, offset.x), sum(turned.y, offset.y)};
}

Board RigidMove::of(const Board& cells) const {
    return translated(orientation == Orientation{} ? cells : oriented(cells, orientation), offset);
}

Labels RigidMove::of(Labels labels) const {
    for (Label& label : labels) {
        // A mirror makes a fraction negative, and it then counts from the cell before.
        const Point fraction = orientation.apply(label.fraction) - orientation.apply({});
        const Point borrowed{fraction.x < 0 ? 1 : 0, fraction.y < 0 ? 1 : 0};
        label.place = shiftBy(-borrowed).of(of(label.place));
        label.fraction = fraction + Point{borrowed.x * Label::fractionsPerCell, borrowed.y * Label::fractionsPerCell};
    }
    return labels;
}

} // namespace chromalife
