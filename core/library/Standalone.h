#pragma once

#include "core/formats/Pattern.h"

namespace chromalife {

/// A part of a board as a pattern for the library: at (0,0) of the open plane, without mutation, and at the earliest
/// generation from which it runs the same. Its labels move along. Triangular cells may start at (1,0).
Pattern standalone(Pattern part);

} // namespace chromalife
