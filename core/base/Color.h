#pragma once

#include <compare>
#include <cstdint>

namespace chromalife {

/// 24-bit RGB. Black is dead and every other color is alive.
class Color {
public:
    constexpr Color() = default;
    constexpr Color(int red, int green, int blue)
        : m_rgb(static_cast<std::uint32_t>((red & 0xff) << 16 | (green & 0xff) << 8 | (blue & 0xff))) {}

    /// From 0xRRGGBB; higher bits are ignored.
    static constexpr Color fromRgb(std::uint32_t rgb) {
        Color color;
        color.m_rgb = rgb & 0xffffff;
        return color;
    }
    static constexpr Color dead() { return {}; }
    static constexpr Color white() { return {255, 255, 255}; }
    static constexpr Color darkest() { return {1, 1, 1}; }

    constexpr std::uint32_t rgb() const { return m_rgb; }
    constexpr int red() const { return static_cast<int>(m_rgb >> 16); }
    constexpr int green() const { return static_cast<int>(m_rgb >> 8 & 0xff); }
    constexpr int blue() const { return static_cast<int>(m_rgb & 0xff); }
    constexpr bool isAlive() const { return m_rgb != 0; }

    /// This color, or the darkest gray in place of black.
    constexpr Color keptAlive() const { return isAlive() ? *this : darkest(); }

    constexpr auto operator<=>(const Color&) const = default;

private:
    std::uint32_t m_rgb = 0;
};

} // namespace chromalife
