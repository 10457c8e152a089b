#pragma once

#include <cstddef>

// The tile engines measure work without a clock. A unit of effort is about one tile of Life in one color.
namespace chromalife {

/// Less than this is over before another thread could join in.
constexpr std::size_t effortWorthSharing = 1200;
/// About two milliseconds.
constexpr std::size_t effortPerProgressReport = 100'000;
/// A step can be stopped between slices.
constexpr std::size_t effortPerSlice = 200'000;
/// A sweep for empty tiles visits every tile, so it waits for this many steps of each.
constexpr std::size_t tileStepsPerSweep = 128;

} // namespace chromalife
