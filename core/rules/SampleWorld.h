#pragma once

#include "core/rules/World.h"

#include <vector>

namespace chromalife {

/// Small tori with cells that may show what a rule does, the same every time. Rules thrive at different densities, so
/// there are several. None if the rule's range is too large for a small torus.
std::vector<World> sampleWorlds(const Rule& rule);

} // namespace chromalife
