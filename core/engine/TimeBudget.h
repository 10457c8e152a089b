#pragma once

#include "core/engine/EngineType.h"

#include <optional>

namespace chromalife {

/// Decides from measured times how long HashLife may run in place of the tile engine.
///
/// HashLife is slow until its cache has filled and may then be faster by any factor, so its speed so far says little.
/// The time that it may spend is the sum of three parts: a share of the time that the tile engine has run, the same
/// share of the time that the tile engine would still need, and what its jumps have saved or lost against the tile
/// engine. So a run takes at most that share longer where tiles are faster, and stays with HashLife while that is.
/// Only a run of a few milliseconds can lose more, since its remaining time includes a guess at the pattern's growth.
class TimeBudget {
public:
    using Seconds = double;

    explicit TimeBudget(const TileCosts& costs) : m_costs(costs) {}

    /// How many tiles the board has now.
    void setTileCount(std::size_t count);
    /// Whether the tile engine has run so long since then that counting again costs little beside it.
    bool wantsTileCount() const;

    /// How long HashLife may run without getting anywhere, when `ahead` generations are sure to be wanted.
    Seconds timeLeft(Steps ahead) const;
    /// Whether HashLife should take the next turn.
    bool favorsJump(Steps ahead) const;
    /// The length of its next jump, a power of two.
    Steps stride(Steps ahead);
    /// `steps` is 0 for a jump that ran out of time.
    void recordJump(Steps steps, Seconds time, Steps ahead);

    /// How many generations the tile engine should run before the next decision.
    Steps tileTurn() const;
    void recordTileTurn(Steps steps, Seconds time);

    /// Whether to time the tile engine on the side, because HashLife has run so long that the last figure is stale.
    bool wantsProbe() const;
    /// `stepCost` is empty if the probe did not get that far.
    void recordProbe(std::optional<Seconds> stepCost);

private:
    Seconds unpackCost() const;
    Seconds guessedStepCost() const;

    TileCosts m_costs;
    std::size_t m_tileCount = 0;
    std::optional<Seconds> m_tileStepCost;
    Seconds m_tileTime = 0;
    Seconds m_tileTimeAtCount = 0;
    Steps m_lastTileTurn = 0; ///< 0 while the tiles are not unpacked.

    /// What earlier turns add to timeLeft(). It is negative after jumps that were slow.
    Seconds m_unspentTime = 0;
    /// The least timeLeft() for a new trial of HashLife. It grows, so that some trial is long enough to fill the cache.
    Seconds m_shortestTrial = 0;
    bool m_isJumping = false;
    Steps m_stride = 0;
    Seconds m_lastJumpTime = 0;
    Seconds m_jumpStepCost = 0;
    Seconds m_trialTime = 0;
    Seconds m_nextProbe = 0;
};

} // namespace chromalife
