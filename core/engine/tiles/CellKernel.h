#pragma once

#include "core/engine/tiles/Batch.h"
#include "core/engine/tiles/RuleCircuit.h"
#include "core/engine/tiles/compiled/InstructionSet.h"

namespace chromalife::tiles {

/// Computes which cells of the awake rows live after the batch's phase, into the other one, and fills in the changes.
using CellKernel = void (*)(const Batch& batch, const RuleCircuit& circuit);

// These give the fastest versions for this processor.
CellKernel cellKernel(RuleCircuit::Inputs inputs);
InstructionSet bestInstructionSet();

} // namespace chromalife::tiles
