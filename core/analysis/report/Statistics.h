#pragma once

#include "core/analysis/Analysis.h"

namespace chromalife {

/// Of a still life, an oscillator or a spaceship, over one period. Walls and marks are left out.
struct ObjectStatistics {
    Steps mod = 1;   ///< After how many generations it first has its shape again, turned or not.
    double heat = 0; ///< How many cells change state in a generation, on average.
    /// The rotor's share of the rotor and the stator. Empty for a spaceship.
    std::optional<double> volatility;
    Population leastPopulation = 0;
    Population greatestPopulation = 0;
    /// Of the box around all phases; for a spaceship, the most that any phase has.
    Coordinate width = 0;
    Coordinate height = 0;
    Board rotor;  ///< The places that change. Empty for a spaceship.
    Board stator; ///< The cells that never do.
};

/// `found` is what identify() says of the world. Empty unless that is an object of up to 2,000,000 cells, summed over a
/// period.
std::optional<ObjectStatistics> statisticsOf(const World& world, const Analysis& found, const Job& job = {});

} // namespace chromalife
