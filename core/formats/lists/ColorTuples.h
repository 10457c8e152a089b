#pragma once

#include "core/base/Error.h"
#include "core/rules/World.h"

#include <string>

namespace chromalife {

/// The live cells as a Python list of rows of color tuples, even if all are white. Under a rule table, each has the
/// color of its state.
Result<std::string> colorTuplesText(const World& world);

} // namespace chromalife
