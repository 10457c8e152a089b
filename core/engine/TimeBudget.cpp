#include "core/engine/TimeBudget.h"

#include <algorithm>
#include <bit>

namespace chromalife {
namespace {

using Seconds = TimeBudget::Seconds;

constexpr Seconds leastStepCost = 30e-9;

/// Below this, setting up HashLife takes most of the time.
constexpr Seconds shortestFirstTrial = 0.1e-3;
constexpr Seconds longestRequiredTrial = 0.5;
/// A share of this is enough for HashLife to learn a small pattern.
constexpr Seconds smallRun = 15e-3;
/// A small pattern tends to spread, which adds its present cost again in about this many generations.
constexpr double growthSteps = 2048;
constexpr double mostGrowth = 6;
/// Time saved long ago must not keep HashLife running once the pattern has turned chaotic.
constexpr Seconds mostUnspentTime = 20e-3;

constexpr Seconds shortestTileTurn = 0.1e-3;
constexpr Seconds longestTileTurn = 20e-3;
/// Just after unpacking, every tile is awake.
constexpr Steps warmUpSteps = 4;

constexpr Steps leastStride = 16;
constexpr Steps mostFirstStride = 1024;
constexpr Steps mostStride = Steps{1} << 60;

} // namespace

void TimeBudget::setTileCount(std::size_t count) {
    m_tileCount = count;
    m_tileTimeAtCount = m_tileTime;
}

bool TimeBudget::wantsTileCount() const {
    return m_tileTime - m_tileTimeAtCount > std::max(shortestFirstTrial, 200 * unpackCost());
}

Seconds TimeBudget::unpackCost() const {
    return static_cast<double>(m_tileCount) * m_costs.unpack;
}

Seconds TimeBudget::guessedStepCost() const {
    return leastStepCost + static_cast<double>(m_tileCount) * m_costs.step;
}

Seconds TimeBudget::timeLeft(Steps ahead) const {
    // A soup calms down, so a slow start is projected over the whole run only if the run is short.
    const Seconds guessed = static_cast<double>(ahead) * guessedStepCost();
    const Seconds projected = m_tileStepCost ? static_cast<double>(ahead) * *m_tileStepCost : guessed;
    // The same limit holds for assuming that a small pattern will spread.
    const double growth = m_tileStepCost ? std::min(1 + static_cast<double>(ahead) / growthSteps, mostGrowth) : 1;
    const Seconds needed = std::max(std::min(projected, 2 * guessed), std::min(growth * projected, smallRun));
    return m_unspentTime + m_costs.trialShare * ((m_lastTileTurn == 0 ? unpackCost() : 0) + needed);
}

bool TimeBudget::favorsJump(Steps ahead) const {
    if (m_isJumping) {
        return timeLeft(ahead) > m_lastJumpTime / 2;
    }
    // A trial that runs out of time is mostly lost, so a short one waits for a measurement where that is cheap.
    if (!m_tileStepCost && unpackCost() < shortestFirstTrial / 4 && timeLeft(ahead) < m_costs.trialShare * smallRun) {
        return false;
    }
    const Seconds handOverCost = m_lastTileTurn == 0 ? 0 : 8 * unpackCost();
    return timeLeft(ahead) >= std::max({shortestFirstTrial, m_shortestTrial, handOverCost});
}

Steps TimeBudget::stride(Steps ahead) {
    if (m_stride == 0) {
        const auto part = static_cast<Steps>(std::bit_floor(static_cast<std::uint64_t>(ahead / 8)));
        m_stride = std::clamp(part, 2 * leastStride, mostFirstStride);
    }
    return m_stride;
}

void TimeBudget::recordJump(Steps steps, Seconds time, Steps ahead) {
    if (!m_isJumping) {
        m_isJumping = true;
        m_trialTime = m_nextProbe = 0;
        m_lastTileTurn = 0;
    }
    m_trialTime += time;
    m_lastJumpTime = time;
    m_jumpStepCost = time / static_cast<double>(std::max<Steps>(steps, 1));
    const Seconds saved = static_cast<double>(steps) * m_tileStepCost.value_or(guessedStepCost()) - time;
    m_unspentTime = std::min(m_unspentTime + saved, mostUnspentTime + 8 * time);
    if (steps == 0) {
        m_stride = std::max(leastStride, m_stride / 4);
    } else if (2 * steps > m_stride && timeLeft(ahead) > 3 * time) {
        m_stride = std::min(2 * m_stride, mostStride);
    }
}

Steps TimeBudget::tileTurn() const {
    if (m_lastTileTurn == 0) {
        return warmUpSteps;
    }
    const Seconds time = std::clamp(m_tileTime / 4, shortestTileTurn, longestTileTurn);
    const double most =
        std::min(8 * static_cast<double>(std::max(m_lastTileTurn, warmUpSteps)), static_cast<double>(mostStride));
    return static_cast<Steps>(
        std::clamp(time / std::max(m_tileStepCost.value_or(guessedStepCost()), 1e-30), 1.0, most));
}

void TimeBudget::recordTileTurn(Steps steps, Seconds time) {
    if (m_isJumping) {
        m_isJumping = false;
        m_shortestTrial = std::min(2 * std::max(m_shortestTrial, shortestFirstTrial), longestRequiredTrial);
        m_unspentTime -= time; // Handing back is part of the trial's cost.
    } else {
        m_unspentTime += m_costs.trialShare * time;
    }
    m_tileTime += time;
    if (m_lastTileTurn != 0 && steps > 0) {
        m_tileStepCost = time / static_cast<double>(steps);
    }
    m_lastTileTurn = std::max<Steps>(steps, 1);
}

bool TimeBudget::wantsProbe() const {
    const Seconds probeCost = 8 * unpackCost() + shortestTileTurn;
    return m_isJumping && m_jumpStepCost > leastStepCost && m_trialTime > std::max(m_nextProbe, 20 * probeCost);
}

void TimeBudget::recordProbe(std::optional<Seconds> stepCost) {
    m_nextProbe = m_trialTime + std::min(3 * m_trialTime, 2 + 100 * unpackCost());
    if (stepCost) {
        m_tileStepCost = stepCost;
    }
}

} // namespace chromalife
