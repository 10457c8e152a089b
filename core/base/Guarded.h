#pragma once

#include "core/base/Error.h"
#include "core/base/Job.h"

#include <new>

namespace chromalife {

/// Turns running out of memory into an error, and whatever became of a canceled job too.
template <typename Work>
std::invoke_result_t<Work> guarded(const Job& job, Work work) {
    try {
        auto result = work();
        return job.isCanceled() ? failure(ErrorKind::Canceled) : std::move(result);
    } catch (const std::bad_alloc&) {
        return failure(ErrorKind::OutOfMemory);
    }
}

} // namespace chromalife
