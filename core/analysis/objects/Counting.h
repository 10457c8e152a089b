#pragma once

#include "core/analysis/Census.h"
#include "core/analysis/cells/Cycle.h"

namespace chromalife::analysis {

/// Sorts objects by type, and leaves out bare walls. `cellsOfType` gives CensusEntry::cells for the objects of a type.
Census censusOf(std::span<const PlacedObject> objects, Stepper& stepper,
                const std::function<Board(std::span<const PlacedObject>)>& cellsOfType);

} // namespace chromalife::analysis
