#pragma once

#include "core/engine/hashlife/InterleavedPlane.h"
#include "core/engine/tiles/RuleCircuit.h"

namespace chromalife::hashlife {

/// Runs a plane on its own. With each generation one more cell along its rim becomes meaningless.
using BlockKernel = void (*)(InterleavedPlane& cells, int generations, const tiles::RuleCircuit& circuit);

/// The fastest version for this processor.
BlockKernel blockKernel(tiles::RuleCircuit::Inputs inputs);

} // namespace chromalife::hashlife
