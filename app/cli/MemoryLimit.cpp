#include "app/cli/MemoryLimit.h"

#include "core/base/ProcessMemory.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

namespace chromalife::cli {
namespace {

/// The most that may be resident, or 0 for no limit.
std::atomic<Bytes> residentLimit = 0;
/// How much more may be allocated before the system is asked again.
std::atomic<std::int64_t> uncheckedBytes = 0;
std::atomic<bool> hasRefused = false;

bool mayAllocate(Bytes size) {
    const Bytes limit = residentLimit.load(std::memory_order_relaxed);
    if (limit == 0) {
        return true;
    }
    constexpr Bytes heapOverhead = 16;
    const auto cost = static_cast<std::int64_t>(std::min(size, limit) + heapOverhead);
    if (uncheckedBytes.fetch_sub(cost, std::memory_order_relaxed) >= cost) {
        return true;
    }
    const auto room = [&] { return static_cast<std::int64_t>(limit - residentBytes()) - cost; };
    std::int64_t left = room();
    if (left < 0) {
        releaseFreedMemory();
        left = room();
    }
    // What is allocated becomes resident only as it is written, so the system is asked again well before the limit.
    uncheckedBytes = left / 4;
    hasRefused = hasRefused || left < 0;
    return left >= 0;
}

} // namespace

MemoryLimit::MemoryLimit(Bytes budget) {
    hasRefused = false;
    uncheckedBytes = 0;
    residentLimit = residentBytes() + budget;
}

MemoryLimit::~MemoryLimit() {
    residentLimit = 0;
    releaseFreedMemory();
}

bool MemoryLimit::wasReached() const {
    return hasRefused;
}

} // namespace chromalife::cli

// The library's array forms call these.

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return chromalife::cli::mayAllocate(size) ? std::malloc(std::max<std::size_t>(size, 1)) : nullptr;
}

void* operator new(std::size_t size) {
    void* block = operator new(size, std::nothrow);
    if (!block) {
        throw std::bad_alloc{};
    }
    return block;
}

// GCC would take an inlined free() for a mismatch with new.
[[gnu::noinline]] void operator delete(void* block) noexcept {
    std::free(block);
}

[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept {
    std::free(block);
}
