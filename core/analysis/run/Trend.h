#pragma once

#include "core/base/Quantities.h"

#include <optional>
#include <span>

namespace chromalife::analysis {

/// From age `since` on, the population rises by `growth` in each `period`. That is a hint, and no proof, that a board
/// has settled or is a gun or a puffer.
struct Trend {
    Steps since = 0;
    Steps period = 1;
    std::int64_t growth = 0;
    std::uint64_t fingerprint = 0; ///< Of the changes within a period, wherever it is taken to begin.
};

/// The trend that explains the most of the latest populations, if any has lasted three periods.
std::optional<Trend> trendOf(std::span<const std::int64_t> populations);

/// The same, from only every `stride`th population. A puffer that leaves pulsars or beacons shows no trend otherwise,
/// because the population swings more with each one that it adds.
std::optional<Trend> trendOf(std::span<const std::int64_t> populations, Steps stride);

} // namespace chromalife::analysis
