#include "app/canvas/Palettes.h"

#include <algorithm>
#include <array>

namespace chromalife {

std::vector<Color> colorsOf(PaletteName palette) {
    using Codes = std::array<std::uint32_t, 10>;
    constexpr std::array palettes{
        Codes{0xffffff, 0xff3b3b, 0xff9f1c, 0xffe433, 0x4cdb4c, 0x1fe0d0, 0x2f9bff, 0x5a5aff, 0xb44cff, 0xff4fb8},
        Codes{0xe6e1d8, 0xffa3a3, 0xffc899, 0xfff0a0, 0xb4eda8, 0xa0eee2, 0xa3d2ff, 0xb3b3ff, 0xdab0ff, 0xffb3df},
        // Okabe and Ito's seven, which all common kinds of color blindness tell apart, with white and two grays.
        Codes{0xffffff, 0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442, 0x0072b2, 0xd55e00, 0xcc79a7, 0xc8c8c8, 0x585858},
    };
    const PaletteName listed = palette == PaletteName::AnyColor ? PaletteName::Bright : palette;
    std::vector<Color> colors(std::tuple_size_v<Codes>);
    std::ranges::transform(palettes.at(static_cast<std::size_t>(listed)), colors.begin(), &Color::fromRgb);
    return colors;
}

} // namespace chromalife
