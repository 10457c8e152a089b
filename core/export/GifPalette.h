#pragma once

#include "core/board/Color.h"

#include <unordered_map>
#include <vector>

namespace chromalife {

/// Counts colors in bounded memory, and picks a few to stand for them all.
class ColorTally {
public:
    void add(Color color, std::uint64_t count);
    /// At most `size` colors: all of those counted, if there are no more than that.
    std::vector<Color> representatives(std::size_t size) const;

private:
    struct Bin {
        Color color; ///< The most frequent of its colors, as far as is known.
        std::uint64_t count = 0;
    };

    void addToBin(Color color, std::uint64_t count);

    std::unordered_map<std::uint32_t, Bin> m_bins;
    std::uint32_t m_keyMask = 0xffffff; ///< Loses low bits of each channel as the colors get too many.
};

/// Up to 255 colors, which leaves a byte one value for "transparent".
class GifPalette {
public:
    static constexpr std::size_t maxSize = 255;

    /// The `reserved` colors come first and stand only for themselves, so that no cell fades into the background.
    GifPalette(std::vector<Color> reserved, const ColorTally& others);

    const std::vector<Color>& colors() const { return m_colors; }
    /// Of the nearest entry. It depends on the color alone, so a cell never flickers.
    std::uint8_t indexOf(Color color) {
        std::uint8_t& index = m_indexOf[color.rgb()];
        if (index == maxSize) {
            index = nearestTo(color);
        }
        return index;
    }

private:
    std::uint8_t nearestTo(Color color) const;

    std::vector<Color> m_colors;
    std::size_t m_reservedCount;
    std::vector<std::uint8_t> m_indexOf = std::vector<std::uint8_t>(std::size_t{1} << 24, maxSize);
};

} // namespace chromalife
