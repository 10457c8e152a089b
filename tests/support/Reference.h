#pragma once

#include "core/rules/World.h"

namespace chromalife::test {

/// The game one cell at a time in any family, as plainly as it can be written. The engines are tested against this.
World referenceStep(const World& world, Steps steps = 1);

} // namespace chromalife::test
