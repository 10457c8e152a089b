#pragma once

#include "core/engine/tiles/Batch.h"
#include "core/engine/tiles/RuleCircuit.h"
#include "core/engine/tiles/compiled/InstructionSet.h"

namespace chromalife::tiles {

/// Computes which cells of the awake rows live after the batch's phase, into the other one, and fills in the changes.
using CellKernel = void (*)(const Batch& batch, const RuleCircuit& circuit);
/// Counts the cells of `phase`; those that the other phase lacks are births.
using TallyKernel = Tally (*)(const WorkTile& tile, Phase phase);

// These give the fastest versions for this processor.
CellKernel cellKernel(RuleCircuit::Inputs inputs);
TallyKernel tallyKernel();
InstructionSet bestInstructionSet();

} // namespace chromalife::tiles
