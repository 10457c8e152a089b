#pragma once

#include "core/base/Error.h"
#include "core/engine/CycleSkipper.h"
#include "core/history/Keyframes.h"
#include "core/history/RepeatWatch.h"
#include "core/history/Series.h"

#include <chrono>

namespace chromalife {

/// From `since` on, the cells repeat every `period` generations, until a mutation comes. Colors and marks may drift.
struct Settling {
    Generation since;
    Steps period = 1;
    bool isExtinct = false;

    bool operator==(const Settling&) const = default;
};

/// Where a replay ended, and what it saw.
struct ReplayResult {
    AdvanceEnd end = AdvanceEnd::Reached;
    Generation reached;
    std::optional<World> world; ///< Exact, however the replay ended. Empty if it was canceled or memory ran out.
    Series series;
    std::vector<MutatedCell> mutations; ///< The last few.
    std::int64_t mutationCount = 0;
    std::optional<Settling> settling;
};

/// One frame's worth of a run.
struct PlayRequest {
    Generation limit;
    /// 1 looks at every generation. More lets the engine jump, from one multiple of it to the next.
    Steps leap = 1;
    /// It ends early once this has passed, after at least one generation.
    std::chrono::milliseconds time{12};
    bool stopsWhenSettled = false;
    /// Above 1, it ends only a whole number of such steps on, however long that takes, unless it settles.
    Steps stepSize = 1;
};

/// The memory that a replayer may use.
struct ReplayMemory {
    Bytes bytes = megabytes(2048);
    bool keepsEngine = true;
    bool keepsKeyframes = true; ///< Without them, only what was remembered shortens the way back.

    bool operator==(const ReplayMemory&) const = default;
};

/// Computes any generation of a timeline, from a keyframe or from where its engine stands. Use it from one thread.
class Replayer {
public:
    /// The memory in `engine` does not count.
    explicit Replayer(ReplayMemory memory = {}, EngineOptions engine = {})
        : m_memory(memory), m_engineOptions(engine) {}

    /// `target` is not before the timeline's start.
    ReplayResult seek(const Timeline& timeline, Generation target, const Job& job = {});
    /// Likewise, for the world alone.
    Result<World> worldAt(const Timeline& timeline, Generation target, const Job& job = {});
    /// Runs on from `from`, which is on the timeline, at the engine's full speed: it keeps no keyframes and no series,
    /// and skips cycles only without an observer. A generation with an edit is reported as the edit left it, without
    /// births and deaths.
    ReplayResult run(const Timeline& timeline, const World& from, Generation target, const Job& job = {},
                     const StepObserver& observer = {});
    /// Runs on from `from`, which is on the timeline, through any edits on the way.
    ReplayResult play(const Timeline& timeline, const World& from, const PlayRequest& request, const Job& job = {});
    /// Replays a range for its series, and gives up after `time`. A long range may be seen only at intervals.
    ReplayResult survey(const Timeline& timeline, Generation first, Generation last, std::chrono::milliseconds time,
                        const Job& job = {});

    /// Offers a world of the timeline as a keyframe, such as one that was recovered or brought back by an undo.
    void remember(const Timeline& timeline, const World& world);

    void setMemory(ReplayMemory memory);
    /// Whether a series gets the count of each state.
    void setCountsStates(bool counts);
    const Keyframes& keyframes() const { return m_keyframes; }

private:
    using Clock = std::chrono::steady_clock;
    class Replay;

    ReplayResult perform(const Timeline& timeline, const Job& job, const std::function<void(Replay&)>& moves);
    void dropEngine();
    void thinKeyframes();
    Bytes engineBudget() const;

    ReplayMemory m_memory;
    EngineOptions m_engineOptions;
    Keyframes m_keyframes;
    Timeline m_timeline; ///< Of the latest replay.
    Generation m_focus;

    std::unique_ptr<Engine> m_engine;
    EditPtr m_loadedEdit;  ///< What the engine's world follows from.
    CycleSkipper m_cycles; ///< Of the run that follows from that edit.
    Clock::duration m_workSinceKeyframe{};
    Clock::duration m_costOfKeyframe{};

    RepeatWatch m_repeatWatch;
    /// A run that is resumed after it settled is left alone until something disturbs it.
    std::optional<std::pair<EditPtr, Generation>> m_settledAt;
};

} // namespace chromalife
