#include "core/edit/Placement.h"

namespace chromalife {

Point possibleOffset(const Rect& box, Point offset) {
    return offsetInto(Rect::universe(), box, offset);
}

Point offsetInto(const Rect& area, const Rect& box, Point wanted) {
    const auto kept = [](Coordinate value, Coordinate low, Coordinate high) {
        return low <= high ? std::clamp(value, low, high) : value;
    };
    return box.isEmpty() ? wanted
                         : Point{kept(wanted.x, area.left - box.left, area.right - box.right),
                                 kept(wanted.y, area.top - box.top, area.bottom - box.bottom)};
}

std::array<RigidMove, 2> turnWithin(const Rect& box, Orientation orientation) {
    // Centering first keeps the cells off the one row and column that have no mirror image in the universe.
    // Elsewhere it would only cost one more pass over them.
    const bool isFarOut = !Rect{0, 0, 0, 0}.grown(coordinateLimit / 2).contains(box);
    const Point toMiddle = isFarOut ? possibleOffset(box, -box.center()) : Point{};
    const Rect start = box.translated(toMiddle);
    const Rect turned = Rect::spanning(orientation.apply(start.topLeft()), orientation.apply(start.bottomRight()));
    const Point shift{(box.width() - turned.width()) / 2, (box.height() - turned.height()) / 2};
    const Point back = possibleOffset(turned, box.topLeft() + shift - turned.topLeft());
    return {shiftBy(toMiddle), RigidMove{orientation, back}};
}

} // namespace chromalife
