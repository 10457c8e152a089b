#pragma once

#include "core/analysis/cells/Cycle.h"

namespace chromalife::analysis {

struct Separation {
    Steps delay = 0; ///< The objects are those of this many generations after the cells that were given.
    std::vector<PlacedObject> objects;
};

/// Takes a world apart into the smallest objects that run on as they would alone, so that two blocks side by side are
/// two and a pulsar is one. It watches them for up to `maxRounds` times `window` generations, and is empty unless
/// each then repeats within `window`.
std::optional<Separation> separated(const World& world, Steps window, Steps maxRounds, Stepper& stepper,
                                    const Job& job);

/// Whether no object will ever come within `reach` of one with another velocity, or run into an edge.
bool stayApart(std::span<const PlacedObject> objects, Coordinate reach, const Grid& grid);

/// The cells of the objects `steps` later or earlier, if each were alone.
Cells extrapolated(std::span<const PlacedObject> objects, Steps steps, Stepper& stepper, const Grid& grid);

} // namespace chromalife::analysis
