#pragma once

#include "core/base/Color.h"

namespace chromalife {

/// The color of a newborn: the mean of its parents, with halves rounded up so that patterns do not fade.
class ColorBlend {
public:
    constexpr void add(Color parent) {
        m_red += parent.red();
        m_green += parent.green();
        m_blue += parent.blue();
        ++m_count;
    }

    /// Never black, so color cannot change which cells live.
    constexpr Color mean() const { return Color{rounded(m_red), rounded(m_green), rounded(m_blue)}.keptAlive(); }

private:
    constexpr int rounded(int sum) const { return m_count == 0 ? 0 : (2 * sum + m_count) / (2 * m_count); }

    int m_red = 0;
    int m_green = 0;
    int m_blue = 0;
    int m_count = 0;
};

} // namespace chromalife
