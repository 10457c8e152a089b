#include "core/engine/Pages.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace chromalife {
namespace {

/// A multiple of every system's small pages.
constexpr Bytes pageGroup = 1 << 16;

Bytes upToPageGroup(Bytes offset) {
    return (offset + pageGroup - 1) / pageGroup * pageGroup;
}

} // namespace

Pages::Pages(Bytes size, Kind kind) : m_size(size) {
    const Bytes alignment = kind == Kind::Huge || size >= hugePage ? hugePage : 64;
    Bytes space = size + alignment;
#ifdef __linux__
    void* block = mmap(nullptr, space, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    block = block == MAP_FAILED ? nullptr : block;
#else
    void* block = std::calloc(space, 1);
#endif
    if (!block) {
        throw std::bad_alloc{};
    }
    m_block = {block, Release{space}};
    m_start = std::align(alignment, size, block, space);
    setKind(kind);
}

#ifdef __linux__

void Pages::setKind(Kind kind) {
    m_kind = kind;
    madvise(m_block.get(), m_block.get_deleter().size, kind == Kind::Huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
}

void Pages::grow(Bytes size) {
    Pages larger{size, m_kind};
    if (mremap(m_start, m_size, size, MREMAP_MAYMOVE | MREMAP_FIXED, larger.m_start) == MAP_FAILED) {
        throw std::bad_alloc{};
    }
    // Only the margins are left, and another thread may already have been given the space between them.
    const Bytes space = m_block.get_deleter().size;
    char* const block = static_cast<char*>(m_block.release());
    const auto before = static_cast<Bytes>(as<char>() - block);
    munmap(block, before);
    munmap(as<char>() + m_size, space - before - m_size);
    *this = std::move(larger);
}

// NOLINTNEXTLINE(readability-make-member-function-const): the content is lost.
void Pages::releaseFrom(Bytes offset) {
    if (const Bytes first = upToPageGroup(offset); first < m_size) {
        madvise(as<char>() + first, m_size - first, MADV_DONTNEED);
    }
}

std::future<void> Pages::makeResident(Bytes first, Bytes end) const {
    first = upToPageGroup(first);
    end = std::min(upToPageGroup(end), m_size);
    if (first >= end) {
        return {};
    }
    return std::async([start = as<char>() + first, size = end - first] { madvise(start, size, MADV_POPULATE_WRITE); });
}

void Pages::Release::operator()(void* block) const {
    munmap(block, size);
}

#else

void Pages::setKind(Kind kind) {
    m_kind = kind;
}

void Pages::grow(Bytes size) {
    Pages larger{size, m_kind};
    std::memcpy(larger.m_start, m_start, m_size);
    *this = std::move(larger);
}

void Pages::releaseFrom(Bytes /*offset*/) {}

std::future<void> Pages::makeResident(Bytes /*first*/, Bytes /*end*/) const {
    return {};
}

void Pages::Release::operator()(void* block) const {
    std::free(block);
}

#endif

} // namespace chromalife
