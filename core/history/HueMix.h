#pragma once

#include "core/rules/World.h"

#include <array>
#include <cstdint>

namespace chromalife {

/// How a population divides among twelve hues, from red around the color wheel, and the grays.
struct HueMix {
    static constexpr int hueCount = 12;
    static constexpr int grays = hueCount;
    static constexpr int whole = 240;

    /// They add up to `whole`, or to 0 for an empty board.
    std::array<std::uint8_t, hueCount + 1> shares{};

    /// From `whole` cells spread evenly through the population. A state without a color of its own counts in the
    /// rule's color for it, and marks and trails do not count.
    static HueMix of(const World& world);
    static int classOf(Color color);

    bool operator==(const HueMix&) const = default;
};

} // namespace chromalife
