#include "core/edit/picture/PictureGuess.h"

#include <vector>

namespace chromalife {
namespace {

/// Enough for the noise of JPEG and of a scan.
constexpr int usualTolerance = 38;

/// Empty for a transparent pixel.
std::vector<std::optional<Color>> borderOf(const Bitmap& bitmap) {
    std::vector<std::optional<Color>> border;
    for (int y = 0; y < bitmap.height; ++y) {
        const int step = y == 0 || y == bitmap.height - 1 ? 1 : std::max(1, bitmap.width - 1);
        for (int x = 0; x < bitmap.width; x += step) {
            border.push_back(bitmap.isTransparentAt(x, y) ? std::nullopt : std::optional{bitmap.colorAt(x, y)});
        }
    }
    return border;
}

bool hasTransparency(const Bitmap& bitmap) {
    return std::ranges::any_of(bitmap.pixels, [](std::uint32_t pixel) { return pixel >> 24 < 128; });
}

/// Live cells seldom fill an area, while the ink of a logo or a photo does.
bool isScatteredOnBlack(const Bitmap& bitmap) {
    std::int64_t lit = 0;
    std::int64_t enclosed = 0;
    const auto isLit = [&](int x, int y) { return bitmap.colorAt(x, y).isAlive(); };
    for (int y = 1; y < bitmap.height - 1; ++y) {
        for (int x = 1; x < bitmap.width - 1; ++x) {
            if (isLit(x, y)) {
                ++lit;
                enclosed += isLit(x - 1, y) && isLit(x + 1, y) && isLit(x, y - 1) && isLit(x, y + 1) ? 1 : 0;
            }
        }
    }
    return 2 * enclosed <= lit;
}

bool looksLikeBoard(const Bitmap& bitmap) {
    // The border of a smaller picture, such as a glider's, says nothing of its background.
    constexpr int leastWithBackground = 8;
    constexpr int mostForSprite = 64;
    if (hasTransparency(bitmap)) {
        return false;
    }
    const std::optional<Color> border = borderColor(bitmap);
    if (std::min(bitmap.width, bitmap.height) >= leastWithBackground && border && border->isAlive()) {
        return false;
    }
    return std::max(bitmap.width, bitmap.height) <= mostForSprite || isScatteredOnBlack(bitmap);
}

} // namespace

PictureOptions exactPictureOptions(const Bitmap& bitmap) {
    return {Color::dead(), 0, bitmap.width, 0, PictureStyle::Solid};
}

std::optional<Color> borderColor(const Bitmap& bitmap) {
    std::vector<std::optional<Color>> border = borderOf(bitmap);
    const auto middle = border.begin() + std::ssize(border) / 2;
    std::ranges::nth_element(border, middle, {}, [](std::optional<Color> color) {
        return color ? color->red() + color->green() + color->blue() : -1;
    });
    const std::optional<Color> median = *middle;
    const auto alike = std::ranges::count_if(border, [&](std::optional<Color> color) {
        return color && median && colorDistance(*color, *median) <= usualTolerance;
    });
    return 4 * alike >= 3 * std::ssize(border) ? median : std::nullopt;
}

PictureOptions suggestedPictureOptions(const Bitmap& bitmap, PictureOrigin origin) {
    constexpr int usualSide = 200;
    if (origin == PictureOrigin::Board || (origin == PictureOrigin::Unknown && looksLikeBoard(bitmap))) {
        return exactPictureOptions(bitmap);
    }
    const std::optional<Color> background = borderColor(bitmap);
    const bool isLogo = background || hasTransparency(bitmap);
    const int longest = std::max(bitmap.width, bitmap.height);
    const int side = std::min(longest, usualSide);
    const auto width = static_cast<int>(std::max<std::int64_t>(1, std::int64_t{bitmap.width} * side / longest));
    return {background, usualTolerance, width, isLogo ? side / 10 : 0,
            isLogo ? PictureStyle::Solid : PictureStyle::Dithered};
}

} // namespace chromalife
