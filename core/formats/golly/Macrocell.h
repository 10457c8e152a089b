#pragma once

#include "core/formats/Descriptor.h"

#include <array>

namespace chromalife {

using NodeNumber = std::uint32_t; ///< 0 is an empty square.
using NodeParts = std::array<NodeNumber, 4>;

Result<Reading> readMacrocell(const Source& source);
void writeMacrocell(Output& out, const Pattern& pattern);

} // namespace chromalife
