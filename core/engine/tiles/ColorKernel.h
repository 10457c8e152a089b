#pragma once

#include "core/engine/tiles/Batch.h"
#include "core/engine/tiles/RuleCircuit.h"

namespace chromalife::tiles {

/// After the CellKernel, gives the newborns of the tiles that have a color plane their parents' mean color. It adds
/// those whose color differs from the one two generations before to the batch's changes.
using ColorKernel = void (*)(const Batch& batch, const RuleCircuit& circuit);

/// The fastest version for this processor.
ColorKernel colorKernel(const RuleCircuit& circuit);

} // namespace chromalife::tiles
