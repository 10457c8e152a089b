#include "core/render/Camera.h"

#include <cmath>

namespace chromalife {
namespace {

__extension__ using WideCoordinate = __int128;

Position middleBetween(Coordinate first, Coordinate count) {
    return {first + count / 2, count % 2 == 0 ? 0.0 : 0.5};
}

} // namespace

Position Position::moved(double cells) const {
    const double total = std::clamp(fraction + cells, -0x1p64, 0x1p64);
    const double whole = std::floor(total);
    const WideCoordinate target = cell + static_cast<WideCoordinate>(whole);
    return {static_cast<Coordinate>(std::clamp<WideCoordinate>(target, -coordinateLimit, coordinateLimit)),
            std::min(total - whole, std::nextafter(1.0, 0.0))};
}

double Position::distanceTo(Coordinate other) const {
    return static_cast<double>(WideCoordinate{other} - cell) - fraction;
}

Camera Camera::fitting(const Rect& area, PixelSize size, double margin) {
    const auto scaleFor = [&](int pixels, Coordinate cells) {
        return std::max(1.0, pixels - 2 * margin) / static_cast<double>(std::max<Coordinate>(cells, 1));
    };
    const double scale = std::min(scaleFor(size.width, area.width()), scaleFor(size.height, area.height()));
    return Camera{size, std::clamp(scale, minScale, maxScale)}.centeredOn(area);
}

Camera Camera::framing(const Rect& area, int cellPixels) {
    const PixelSize size{static_cast<int>(area.width() * cellPixels), static_cast<int>(area.height() * cellPixels)};
    return Camera{size, static_cast<double>(cellPixels)}.centeredOn(area);
}

Camera Camera::inWholePixels(const Rect& area, PixelSize most, int largestCellPixels) {
    if (area.isEmpty()) {
        return {};
    }
    const Coordinate cellPixels = std::min(most.width / area.width(), most.height / area.height());
    if (cellPixels >= 1) {
        return framing(area, static_cast<int>(std::min<Coordinate>(cellPixels, largestCellPixels)));
    }
    Rect blocks = area;
    int level = 0;
    for (; (blocks.width() > most.width || blocks.height() > most.height) && level < -std::ilogb(minScale); ++level) {
        blocks = {blocks.left >> 1, blocks.top >> 1, blocks.right >> 1, blocks.bottom >> 1};
    }
    const PixelSize size{static_cast<int>(std::min<Coordinate>(blocks.width(), most.width)),
                         static_cast<int>(std::min<Coordinate>(blocks.height(), most.height))};
    return {size,
            std::ldexp(1.0, -level),
            {(2 * blocks.left + size.width) << (level - 1)},
            {(2 * blocks.top + size.height) << (level - 1)}};
}

PixelPoint Camera::cornerOf(Point cell) const {
    return {size.width / 2.0 + x.distanceTo(cell.x) * scale, size.height / 2.0 + y.distanceTo(cell.y) * scale};
}

PixelPoint Camera::middleOf(Point cell) const {
    const PixelPoint corner = cornerOf(cell);
    return {corner.x + scale / 2, corner.y + scale / 2};
}

Rect Camera::visible() const {
    const double inset = std::min(0.5, scale / 2);
    return Rect::spanning(cellAt({inset, inset}), cellAt({size.width - inset, size.height - inset}));
}

Camera Camera::centeredOn(const Rect& area) const {
    return {size, scale, middleBetween(area.left, area.width()), middleBetween(area.top, area.height())};
}

Camera Camera::panned(PixelPoint shift) const {
    return {size, scale, x.moved(-shift.x / scale), y.moved(-shift.y / scale)};
}

Camera Camera::zoomedTo(double newScale, PixelPoint fixed) const {
    const double allowed = std::clamp(newScale, minScale, maxScale);
    const double dx = fixed.x - size.width / 2.0;
    const double dy = fixed.y - size.height / 2.0;
    return {size, allowed, x.moved(dx / scale).moved(-dx / allowed), y.moved(dy / scale).moved(-dy / allowed)};
}

} // namespace chromalife
