#pragma once

#include "core/history/Replayer.h"

namespace chromalife {

inline Generation nextMultiple(Generation generation, Steps step) {
    return generation + (step - generation.number() % step);
}

/// The work on one request to a Replayer. Between its moves the engine always holds a world of the timeline. Each move
/// returns whether the replay may go on.
class Replayer::Replay {
public:
    Replay(Replayer& owner, const Job& job) : m_owner(owner), m_engine(*owner.m_engine), m_job(job) {}

    Generation generation() const { return m_engine.generation(); }
    /// Whether the engine's latest report came after a jump.
    bool isJumping() const { return m_isJumping; }

    void setDeadline(Clock::time_point deadline) { m_deadline = deadline; }
    void watchForRepeats() { m_isWatching = true; }
    void forgetSeries() { m_result.series = {}; }
    /// Leaves the engine alone between edits. Its reports go to `observer`, and nowhere else.
    void recordNothing(StepObserver observer = {});

    void startAt(const World& world);
    /// Takes the shortest way. Going back, it leaves keyframes ever closer to the target, for the next step back.
    bool goTo(Generation target);
    /// From where the engine stands.
    bool goOnTo(Generation target);
    /// Stops at each multiple of `step`, so that the engine jumps no farther.
    bool runTo(Generation target, Steps step);
    /// Adds the engine's world to the series.
    World look();
    /// If the run stopped at a repeat, makes sure of it, and goes back to where it first showed.
    void settle(Generation earliest);
    ReplayResult finish();

private:
    const Timeline& timeline() const { return m_owner.m_timeline; }
    bool isOnTimeline() const { return m_owner.m_loadedEdit == timeline().editAt(generation()); }
    Clock::duration keyframeSpacing() const;

    void load(const World& world);
    bool advance(Generation target);
    AdvanceEnd advanceEngine(Generation target);
    void makeEdits();
    bool note(const StepReport& report);
    void watch(const StepReport& report);
    Job partOfJob(Generation target) const;
    void keep();

    bool skipsCycles() const;
    bool repeats(Generation first, Steps period);
    std::optional<Generation> firstRepeat(Generation noticed, Steps period);

    Replayer& m_owner;
    Engine& m_engine;
    const Job& m_job;
    ReplayResult m_result;
    std::pair<Generation, Generation> m_progressRange;
    Clock::time_point m_deadline = Clock::time_point::max();
    bool m_isRecording = true;
    StepObserver m_observer;
    bool m_mustStop = false;
    bool m_isJumping = false;
    bool m_isWatching = false;
    std::optional<Steps> m_period;
    std::optional<Generation> m_nextEdit;
    std::optional<MutatedCell> m_mutationBeforeEdit;
};

} // namespace chromalife
