#pragma once

#include "core/base/Color.h"

#include <vector>

namespace chromalife {

/// Where the colors come from when cells are painted in many. By default they are bright ones of every hue.
class ColorSource {
public:
    ColorSource() = default;
    /// Only these, which are not black. There must be at least one.
    explicit ColorSource(std::vector<Color> palette);
    /// Random colors are uniform over all but black, as a mutation's are.
    static ColorSource anyColor();

    /// Uses only the lower half of the random bits.
    Color random(std::uint64_t bits) const;
    /// Goes once through the hues, or through the palette's colors other than grays, in hueCount steps.
    Color rainbow(int hue) const;
    /// A series in which each color differs from those shortly before it.
    Color distinct(std::size_t index, int firstHue = 0) const;

    bool operator==(const ColorSource&) const = default;

private:
    std::vector<Color> m_palette;
    std::vector<Color> m_rainbow;
    bool m_isUniform = false;
};

} // namespace chromalife
