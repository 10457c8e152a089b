#pragma once

#include "core/board/Geometry.h"

namespace chromalife {

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

/// From the picture's top-left corner, so the first pixel's middle is at (0.5, 0.5).
struct PixelPoint {
    double x = 0;
    double y = 0;

    bool operator==(const PixelPoint&) const = default;
};

/// A place along one axis: an exact cell, and how far into it.
struct Position {
    Coordinate cell = 0;
    double fraction = 0; ///< In [0, 1).

    /// Stops at the edge of the universe.
    [[nodiscard]] Position moved(double cells) const;
    /// In cells, to the start of `other`.
    double distanceTo(Coordinate other) const;

    bool operator==(const Position&) const = default;
};

/// Where someone looks, whatever the size of the window.
struct View {
    Position x; ///< At the center.
    Position y;
    double zoom = 16; ///< Device-independent pixels for each cell.

    bool operator==(const View&) const = default;
};

/// What a picture shows. Only distances from the center pass through floating point, so it is exact anywhere.
struct Camera {
    static constexpr double minScale = 0x1p-56;
    static constexpr double maxScale = 512;

    PixelSize size;
    double scale = 16; ///< Pixels for each cell.
    Position x;        ///< At the picture's center.
    Position y;

    /// As near as shows all of `area`, with `margin` pixels to spare on each side.
    static Camera fitting(const Rect& area, PixelSize size, double margin = 0);
    /// Exactly `area`, whose size in pixels must fit an int.
    static Camera framing(const Rect& area, int cellPixels);
    /// `area` in a picture no larger than `most`, in which a cell is whole pixels, or a pixel is 2^n cells across.
    static Camera inWholePixels(const Rect& area, PixelSize most, int largestCellPixels);

    Position columnAt(double pixelX) const { return x.moved((pixelX - size.width / 2.0) / scale); }
    Position rowAt(double pixelY) const { return y.moved((pixelY - size.height / 2.0) / scale); }
    Point cellAt(PixelPoint pixel) const { return {columnAt(pixel.x).cell, rowAt(pixel.y).cell}; }
    /// Where a cell's top-left corner is, which may be far outside the picture.
    PixelPoint cornerOf(Point cell) const;
    PixelPoint middleOf(Point cell) const;
    /// The cells that show at least in part.
    Rect visible() const;

    [[nodiscard]] Camera centeredOn(const Rect& area) const;
    /// The cells move with `shift`.
    [[nodiscard]] Camera panned(PixelPoint shift) const;
    /// What lies at `fixed` stays there.
    [[nodiscard]] Camera zoomedTo(double newScale, PixelPoint fixed) const;

    bool operator==(const Camera&) const = default;
};

} // namespace chromalife
