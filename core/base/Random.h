#pragma once

#include "core/base/Color.h"
#include "core/base/Hash.h"

#include <cstdint>

namespace chromalife {

enum class Seed : std::uint64_t {};

/// A counter-based generator: the same seed and stream give the same numbers on every platform, which the standard
/// library's distributions do not promise. Saved runs depend on its exact output.
class Random {
public:
    constexpr explicit Random(Seed seed, std::uint64_t stream = 0)
        : m_counter(hashWith(hashWith(0, static_cast<std::uint64_t>(seed)), stream)) {}

    constexpr std::uint64_t next() {
        m_counter += goldenGamma;
        return scramble(m_counter);
    }

    /// Uniform from 0 to `count` - 1.
    constexpr std::uint64_t below(std::uint64_t count) {
        const std::uint64_t biased = (0 - count) % count;
        std::uint64_t value = next();
        while (value < biased) {
            value = next();
        }
        return value % count;
    }

    /// Uniform in [0, 1).
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    constexpr bool chance(double probability) { return fraction() < probability; }

    /// Uniform over every color but black.
    constexpr Color liveColor() { return Color::fromRgb(1 + static_cast<std::uint32_t>(below(0xffffff))); }

private:
    std::uint64_t m_counter;
};

} // namespace chromalife
