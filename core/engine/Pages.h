#pragma once

#include "core/base/Quantities.h"

#include <future>
#include <memory>

namespace chromalife {

/// Zeroed memory straight from the system: it is not resident until it is touched, and freeing it gives it back.
class Pages {
public:
    static constexpr Bytes hugePage = megabytes(2);

    /// Huge pages spare a large table most of its page faults and TLB misses, but are resident all at once.
    enum class Kind { Small, Huge };

    Pages() = default;
    /// Throws std::bad_alloc.
    Pages(Bytes size, Kind kind);

    template <typename Item>
    Item* as() const {
        return static_cast<Item*>(m_start);
    }
    Bytes size() const { return m_size; }

    /// For the pages that are not yet resident.
    void setKind(Kind kind);
    /// The content may move. Both sizes must be whole huge pages. If it throws std::bad_alloc, nothing has changed.
    void grow(Bytes size);
    /// Gives back the pages from `offset` on. They may be used again, with any content.
    void releaseFrom(Bytes offset);
    /// Has another thread wait while the system clears these pages, which may be in use meanwhile. They must neither
    /// grow nor be freed until the result is destroyed.
    std::future<void> makeResident(Bytes first, Bytes end) const;

private:
    struct Release {
        Bytes size;
        void operator()(void* block) const;
    };

    std::unique_ptr<void, Release> m_block{nullptr, Release{0}};
    void* m_start = nullptr;
    Bytes m_size = 0;
    Kind m_kind = Kind::Small;
};

} // namespace chromalife
