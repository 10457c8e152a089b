#pragma once

#include "core/base/Job.h"
#include "core/library/Library.h"

namespace chromalife {

/// Where a pattern belongs in the library.
struct Classification {
    std::optional<PatternKind> kind; ///< Empty unless it is an object, a gun or a puffer.
    PatternFacts facts;
};

/// From a run so short that it suits thousands of files.
Classification classify(const World& world, const Job& job = {});

} // namespace chromalife
