#pragma once

#include "core/rules/World.h"

#include <optional>

namespace chromalife {

/// A small torus with cells that show what a rule does, the same every time. Empty if the rule's range is too large for
/// a small torus.
std::optional<World> sampleWorld(const Rule& rule);

} // namespace chromalife
