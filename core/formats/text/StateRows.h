#pragma once

#include "core/base/Error.h"
#include "core/rules/World.h"

#include <string>

namespace chromalife {

/// Each cell's state as a number, a row to a line. Spaces part the numbers if the rule has more than ten states.
Result<std::string> stateRowsText(const World& world);

} // namespace chromalife
