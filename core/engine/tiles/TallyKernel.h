#pragma once

#include "core/engine/tiles/WorkTile.h"

namespace chromalife::tiles {

/// Counts the cells of `phase`; those that the other phase lacks are births.
using TallyKernel = Tally (*)(const WorkTile& tile, Phase phase);

/// The fastest version for this processor.
TallyKernel tallyKernel();

} // namespace chromalife::tiles
