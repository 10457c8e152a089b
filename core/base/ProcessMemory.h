#pragma once

#include "core/base/Quantities.h"

namespace chromalife {

/// Without the program's code and other mapped files, and 0 where the system does not tell. It allocates nothing.
Bytes residentBytes();

/// Has the heap give what has been freed back to the system.
void releaseFreedMemory();

} // namespace chromalife
