#pragma once

#include "core/base/Quantities.h"

namespace chromalife::cli {

/// While it exists, `new` throws std::bad_alloc rather than let the process grow by more than `budget`. That holds
/// every reader of a file to the budget, whatever it allocates. There can be only one at a time.
class MemoryLimit {
public:
    explicit MemoryLimit(Bytes budget);
    MemoryLimit(const MemoryLimit&) = delete;
    MemoryLimit& operator=(const MemoryLimit&) = delete;
    ~MemoryLimit();

    /// Whether it has refused anything.
    bool wasReached() const;
};

} // namespace chromalife::cli
