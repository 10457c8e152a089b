#pragma once

#include "core/base/Quantities.h"

#include <memory>

namespace chromalife::hashlife {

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

private:
    struct Release {
        Bytes size;
        void operator()(void* block) const;
    };

    std::unique_ptr<void, Release> m_block{nullptr, Release{0}};
    void* m_start = nullptr;
};

} // namespace chromalife::hashlife
