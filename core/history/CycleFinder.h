#pragma once

#include "core/rules/World.h"

#include <optional>

namespace chromalife {

/// Learns that a run without mutation has come back to the very same board, colors and background included, from
/// looks at any intervals. Whole cycles then need not be computed.
class CycleFinder {
public:
    /// Every world given is of the same run, in any order.
    void see(const World& world);
    bool hasFound() const { return m_period != 0; }
    /// The latest generation up to `target` that is known to have the board of `from`; `from` itself if no other is.
    Generation lastReturn(Generation from, Generation target) const;

private:
    std::optional<World> m_anchor;
    std::uint64_t m_looks = 0;
    Steps m_period = 0; ///< A multiple of the true period, from the anchor on.
};

} // namespace chromalife
