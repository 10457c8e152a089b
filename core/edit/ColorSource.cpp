#include "core/edit/ColorSource.h"

#include "core/edit/Hues.h"

#include <iterator>

namespace chromalife {

ColorSource::ColorSource(std::vector<Color> palette) : m_palette(std::move(palette)) {
    std::ranges::copy_if(m_palette, std::back_inserter(m_rainbow), [](Color color) {
        constexpr int grayest = 24;
        const auto [weakest, strongest] = std::minmax({color.red(), color.green(), color.blue()});
        return strongest - weakest > grayest;
    });
    if (m_rainbow.empty()) {
        m_rainbow = m_palette;
    }
}

ColorSource ColorSource::anyColor() {
    ColorSource source;
    source.m_isUniform = true;
    return source;
}

Color ColorSource::random(std::uint64_t bits) const {
    const auto below = [bits](std::uint64_t count) { return (bits & 0xffffffff) * count >> 32; };
    if (!m_palette.empty()) {
        return m_palette[below(m_palette.size())];
    }
    return m_isUniform ? Color::fromRgb(1 + static_cast<std::uint32_t>(below(0xffffff))) : vividColor(bits);
}

Color ColorSource::rainbow(int hue) const {
    const int around = (hue % hueCount + hueCount) % hueCount;
    return m_rainbow.empty() ? hueColor(hue) : m_rainbow[around * m_rainbow.size() / hueCount];
}

Color ColorSource::distinct(std::size_t index, int firstHue) const {
    return m_rainbow.empty() ? distinctColor(index, firstHue) : m_rainbow[(index + firstHue) % m_rainbow.size()];
}

} // namespace chromalife
