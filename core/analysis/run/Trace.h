#pragma once

#include "core/analysis/Limits.h"
#include "core/analysis/Motion.h"
#include "core/engine/Engine.h"

#include <map>
#include <unordered_map>

namespace chromalife::analysis {

/// From age `since` on, the whole board follows `motion`.
struct Repeat {
    Steps since = 0;
    Motion motion;
};

/// A run of a simplified world that remembers its past. Ages count from the start of the run.
class Trace {
public:
    Trace(const World& world, const AnalysisLimits& limits, Job job);

    /// Runs on to `wanted`, or until the board repeats or the run is exhausted.
    void extendTo(Steps wanted);

    Steps age() const { return std::ssize(m_populations) - 1; }
    /// At a limit, or canceled.
    bool isExhausted() const { return m_isExhausted; }
    const std::optional<Repeat>& repeat() const { return m_repeat; }
    /// The number of cells outside state 0, for each age.
    std::span<const std::int64_t> populations() const { return m_populations; }

    const World& start() const { return m_start; }
    const Board& board() const { return m_keyframes.rbegin()->second; }
    World world() const { return worldWith(board(), age()); }
    World worldAt(Steps wanted) const;
    /// Other cells under the same rule and grid.
    World worldWith(Board cells, Steps atAge) const;
    /// Ends early if the job is canceled.
    World run(const World& from, Steps steps) const;
    /// How many cells, summed over generations, are worth following one by one.
    Population cellWork() const;

    const Job& job() const { return m_job; }

private:
    bool record(const StepReport& report);
    void compareWithStart();

    World m_start;
    AnalysisLimits m_limits;
    Job m_job;
    std::unique_ptr<Engine> m_engine;
    std::vector<std::int64_t> m_populations;
    std::unordered_map<std::uint64_t, Steps> m_ageOfShape;
    std::map<Steps, Board> m_keyframes;
    std::optional<Repeat> m_repeat;
    Population m_work = 0;
    bool m_isExhausted = false;
};

} // namespace chromalife::analysis
