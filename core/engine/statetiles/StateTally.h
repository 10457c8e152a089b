#pragma once

#include "core/engine/transitions/StateTraits.h"

namespace chromalife::states {

/// Counts over the cells of one phase, or by how much some changes to them alter those. The numbers wrap around.
struct StateTally {
    /// Notes that the cell at `place` goes from `old` to `now`, while it is `other` in the other phase.
    void change(Point place, State old, State now, State other, const StateTraits& traits) {
        --cellsByState[old];
        ++cellsByState[now];
        hash += (hashWith(place.x * goldenGamma, place.y) | 1) * (stateKeys[now] - stateKeys[old]);
        flips += static_cast<std::uint64_t>(traits.isAlive[now] != traits.isAlive[other]) -
                 static_cast<std::uint64_t>(traits.isAlive[old] != traits.isAlive[other]);
    }

    void add(const StateTally& other, int stateCount) {
        for (int state = 0; state < stateCount; ++state) {
            cellsByState[state] += other.cellsByState[state];
        }
        hash += other.hash;
        flips += other.flips;
    }

    static constexpr auto stateKeys = [] {
        std::array<std::uint64_t, Rule::maxStateCount> keys{};
        for (std::size_t state = 1; state < keys.size(); ++state) {
            keys[state] = hashWith(0, state) | 1;
        }
        return keys;
    }();

    /// The entry of state 0 means nothing.
    std::array<std::uint64_t, Rule::maxStateCount> cellsByState{};
    std::uint64_t hash = 0;
    /// The cells that are alive in one phase only. Here only the sum over both phases means something.
    std::uint64_t flips = 0;
};

} // namespace chromalife::states
