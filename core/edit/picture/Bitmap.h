#pragma once

#include "core/base/Color.h"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace chromalife {

/// A view of a picture's pixels, 0xAARRGGBB in reading order, and not premultiplied. It has at least one.
struct Bitmap {
    std::span<const std::uint32_t> pixels;
    int width = 0;
    int height = 0;

    Color colorAt(std::int64_t x, std::int64_t y) const { return Color::fromRgb(pixels[y * width + x]); }
    bool isTransparentAt(std::int64_t x, std::int64_t y) const { return pixels[y * width + x] >> 24 < 128; }
};

/// The largest difference in any channel, from 0 to 255.
inline int colorDistance(Color a, Color b) {
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())});
}

} // namespace chromalife
