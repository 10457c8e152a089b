#pragma once

namespace chromalife {

/// Which of a tile's two arrays of cells: 0 or 1. One holds a generation, and the other the one before or after it.
using Phase = int;

} // namespace chromalife
