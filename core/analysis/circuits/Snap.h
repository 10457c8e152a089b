#pragma once

#include "core/analysis/circuits/Streams.h"

#include <optional>

namespace chromalife {

/// A part on a stream, or behind a conduit.
struct Snap {
    Part part;       ///< In its place.
    Steps start = 0; ///< The generations from now until the part's time 0 for its first input. It may be negative.
    Board cells;     ///< The catalyst in the phase for now.
    Board inTheWay;  ///< The ships that are already too far on to enter the part, and would hit it.
    int shipsInTheWay = 0;
    std::optional<Steps> spacing; ///< The least among the ships that are to come.
    /// A spacing that is no multiple of the part's period.
    std::optional<Steps> misfitSpacing;
    bool isCrowded = false; ///< Other cells lie next to its reaction.
    bool failsOnHerschel = false;
};

/// Puts the part where it takes in the signal that passes nearest to `pointer`, if that is within `reach` cells. On a
/// stream it is turned but never mirrored. `world` is that of the map, or a later generation of it.
std::optional<Snap> snapped(const Part& part, const SignalMap& map, const World& world, Point pointer, double reach);

} // namespace chromalife
