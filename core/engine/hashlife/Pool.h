#pragma once

#include "core/engine/Pages.h"

#include <algorithm>
#include <bit>

namespace chromalife::hashlife {

/// What may be done to get memory faster. Both make it resident before it is needed, which takes a large budget.
struct Paging {
    bool usesHugePages = false;
    bool usesSecondThread = false;
};

/// An array of plain values that grows without copying, and holds little memory to spare.
template <typename Item>
class Pool {
public:
    std::uint32_t size() const { return static_cast<std::uint32_t>(m_size); }
    Bytes bytes() const { return m_size * sizeof(Item); }

    Item& operator[](std::uint32_t index) { return m_pages.as<Item>()[index]; }
    const Item& operator[](std::uint32_t index) const { return m_pages.as<Item>()[index]; }

    /// Makes room for `count` more items, which may move them all. There is room for a few at the start.
    void makeRoom(std::size_t count, Paging paging) {
        if (const Bytes needed = bytes() + count * sizeof(Item); needed > m_pages.size()) {
            m_clearing = {};
            m_pages.grow(std::bit_ceil(needed));
        }
        if (const bool isHuge = paging.usesHugePages && bytes() >= Pages::hugePage / 2; isHuge != m_isHuge) {
            m_isHuge = isHuge;
            m_pages.setKind(isHuge ? Pages::Kind::Huge : Pages::Kind::Small);
        }
        const Bytes lead = std::min(bytes(), Pages::hugePage);
        if (paging.usesSecondThread && lead >= leastLead && m_cleared < bytes() + lead / 2) {
            const Bytes first = std::max(m_cleared, bytes());
            m_cleared = first + lead;
            m_clearing = m_pages.makeResident(first, m_cleared);
        }
    }

    /// Adds `count` items, which the caller must fill in, and returns the first one's index.
    std::uint32_t append(std::uint32_t count = 1) {
        m_size += count;
        return size() - count;
    }

    void truncate(std::uint32_t size) {
        m_clearing = {};
        m_cleared = 0;
        m_size = size;
        m_pages.releaseFrom(bytes());
    }

private:
    /// Less is cleared in the time that it takes to start a thread.
    static constexpr Bytes leastLead = 1 << 18;

    Pages m_pages{8 * Pages::hugePage, Pages::Kind::Small};
    std::size_t m_size = 0;
    bool m_isHuge = false;
    /// Up to here the pages are resident, or will be soon.
    Bytes m_cleared = 0;
    std::future<void> m_clearing;
};

} // namespace chromalife::hashlife
