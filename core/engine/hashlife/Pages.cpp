#include "core/engine/hashlife/Pages.h"

#include <cstdlib>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace chromalife::hashlife {

Pages::Pages(Bytes size, Kind kind) {
    const Bytes alignment = kind == Kind::Huge ? hugePage : 64;
    Bytes space = size + alignment;
#ifdef __linux__
    void* block = mmap(nullptr, space, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) {
        throw std::bad_alloc{};
    }
    madvise(block, space, kind == Kind::Huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
#else
    void* block = std::calloc(space, 1);
    if (!block) {
        throw std::bad_alloc{};
    }
#endif
    m_block = {block, Release{space}};
    m_start = std::align(alignment, size, block, space);
}

void Pages::Release::operator()(void* block) const {
#ifdef __linux__
    munmap(block, size);
#else
    std::free(block);
#endif
}

} // namespace chromalife::hashlife
