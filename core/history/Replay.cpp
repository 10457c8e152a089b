#include "core/history/Replay.h"

#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/engine/hashlife/HashLifeEngine.h"
#include "core/rules/Conversion.h"

#include <algorithm>
#include <utility>

namespace chromalife {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mutationsKept = 4;

/// The cells without their colors, marks and trails.
Board bareCells(const World& world) {
    if (world.rule.stateCount() == 2) {
        return inOneColor(world.board);
    }
    return withEachCell(withoutMarks(world.board, world.rule), [](Cell cell) { return Cell{cell.state()}; });
}

bool isDead(const World& world) {
    return hasDiedOut(populationOf(world.board, world.rule), world.rule);
}

} // namespace

void Replayer::Replay::recordNothing(StepObserver observer) {
    m_isRecording = false;
    m_observer = std::move(observer);
}

void Replayer::Replay::startAt(const World& world) {
    if (!isOnTimeline() || generation() != world.generation) {
        load(world);
        // It may be what an edit left, which only a replay could bring back.
        if (m_isRecording) {
            m_owner.m_keyframes.add(m_owner.m_loadedEdit, world);
        }
    }
}

bool Replayer::Replay::goTo(Generation target) {
    const bool isGoingBack = m_owner.m_loadedEdit && target < generation();
    const World known = m_owner.m_keyframes.latest(timeline(), target);
    if (!isOnTimeline() || isGoingBack || generation() < known.generation) {
        load(known);
    }
    m_progressRange = {generation(), target};
    // Keyframes ever closer to the target make the next steps back quick.
    Clock::duration lastTime = Clock::duration::max();
    while (m_isRecording && isGoingBack && target - generation() > 1) {
        const Clock::time_point before = Clock::now();
        if (!advance(target - std::max<Steps>(1, (target - generation()) / 4))) {
            return false;
        }
        const Clock::duration time = Clock::now() - before;
        // A short jump often takes as long as a long one, and then a closer keyframe saves nothing.
        const bool isNoQuicker = m_isJumping && time > std::exchange(lastTime, time) / 2;
        if (isNoQuicker || time < std::max<Clock::duration>(250us, m_owner.m_costOfKeyframe)) {
            break;
        }
        keep();
    }
    return advance(target);
}

bool Replayer::Replay::goOnTo(Generation target) {
    m_progressRange = {generation(), target};
    return advance(target);
}

bool Replayer::Replay::runTo(Generation target, Steps step) {
    while (generation() < target) {
        if (!advance(std::min(target, nextMultiple(generation(), step)))) {
            return false;
        }
    }
    return true;
}

World Replayer::Replay::look() {
    World world = m_engine.world();
    if (m_isRecording) {
        m_result.series.add(world, m_owner.m_engineOptions.countsStates);
    }
    return world;
}

void Replayer::Replay::settle(Generation earliest) {
    const std::optional<Steps> period = std::exchange(m_period, std::nullopt);
    if (!period) {
        return;
    }
    m_isWatching = false;
    m_mustStop = false;
    m_deadline = Clock::time_point::max();
    const Generation noticed = generation();
    const bool isExtinct = isDead(m_engine.world());
    const std::optional<Generation> since = firstRepeat(noticed, isExtinct ? 0 : *period);
    const Generation stop = since ? std::max(earliest, *since + (isExtinct ? 0 : *period)) : noticed;
    if (goTo(stop) && since) {
        m_result.settling = Settling{*since, *period, isExtinct};
        m_result.series.dropFrom(stop + 1);
        m_owner.m_settledAt = {m_owner.m_loadedEdit, stop};
    }
}

ReplayResult Replayer::Replay::finish() {
    m_result.reached = generation();
    if (!m_job.isCanceled() && m_result.end != AdvanceEnd::OutOfMemory) {
        m_result.world = look();
    }
    return std::move(m_result);
}

Replayer::Clock::duration Replayer::Replay::keyframeSpacing() const {
    return std::max<Clock::duration>(4ms, 12 * m_owner.m_costOfKeyframe);
}

void Replayer::Replay::load(const World& world) {
    m_engine.load(world);
    if (const EditPtr& edit = timeline().editAt(world.generation); m_owner.m_loadedEdit != edit) {
        m_owner.m_loadedEdit = edit;
        m_owner.m_cycles = {};
    }
    m_owner.m_repeatWatch.reset();
}

bool Replayer::Replay::advance(Generation target) {
    while (generation() < target) {
        const Clock::time_point begun = Clock::now();
        m_nextEdit = timeline().nextEditAfter(generation());
        m_mutationBeforeEdit.reset();
        const Generation stop = std::min(target, m_nextEdit.value_or(target));
        const AdvanceEnd end = advanceEngine(stop);
        if (generation() == m_nextEdit) {
            makeEdits();
        }
        m_owner.m_workSinceKeyframe += Clock::now() - begun;
        if (end == AdvanceEnd::OutOfMemory || end == AdvanceEnd::EdgeOfUniverse) {
            m_result.end = end;
            return false;
        }
        if (m_job.isCanceled() || (m_mustStop && !m_isRecording)) {
            m_result.end = AdvanceEnd::Stopped;
            return false;
        }
        if (m_isRecording && m_owner.m_workSinceKeyframe >= keyframeSpacing()) {
            keep();
        }
        if (m_mustStop) {
            return false;
        }
    }
    return true;
}

AdvanceEnd Replayer::Replay::advanceEngine(Generation target) {
    const Clock::time_point keyframeDue = Clock::now() + keyframeSpacing() - m_owner.m_workSinceKeyframe;
    const StepObserver observer = [&](const StepReport& report) {
        m_isJumping = !report.turnover;
        if (report.generation == m_nextEdit) {
            m_mutationBeforeEdit = report.mutation;
            return true;
        }
        // Jumps grow while they are left alone, so they are interrupted less readily.
        return note(report) && (!m_isRecording || Clock::now() < keyframeDue + (m_isJumping ? 200ms : 0ms));
    };
    const std::int64_t mutationsBefore = m_engine.mutationCount();
    const Job job = partOfJob(target);
    const AdvanceEnd end =
        skipsCycles() ? m_owner.m_cycles.advance(m_engine, target, job, observer)
                      : m_engine.advanceTo(target, job, m_isRecording || m_observer ? observer : StepObserver{});
    m_result.mutationCount += m_engine.mutationCount() - mutationsBefore;
    return end;
}

void Replayer::Replay::makeEdits() {
    World world = m_engine.world();
    for (const EditPtr& edit : timeline().editsAt(world.generation)) {
        world = edit->change.appliedTo(world);
        if (edit->change.replacesBoard) {
            m_mutationBeforeEdit.reset();
        }
    }
    load(world);
    StepReport report = reportOn(world, m_owner.m_engineOptions.countsStates);
    report.mutation = m_mutationBeforeEdit;
    note(report);
}

bool Replayer::Replay::note(const StepReport& report) {
    if (!m_isRecording) {
        m_mustStop = m_observer && !m_observer(report);
        return !m_mustStop;
    }
    m_result.series.add(report);
    if (report.mutation) {
        if (m_result.mutations.size() == mutationsKept) {
            m_result.mutations.erase(m_result.mutations.begin());
        }
        m_result.mutations.push_back(*report.mutation);
    }
    if (m_isWatching && m_owner.m_loadedEdit == timeline().lastEdit()) {
        watch(report);
    }
    m_mustStop = m_period || Clock::now() >= m_deadline;
    return !m_mustStop;
}

void Replayer::Replay::watch(const StepReport& report) {
    auto& settledAt = m_owner.m_settledAt;
    if (settledAt &&
        (report.mutation || settledAt->first != m_owner.m_loadedEdit || report.generation <= settledAt->second)) {
        settledAt.reset();
    }
    if (!settledAt) {
        m_period = m_owner.m_repeatWatch.see(report, m_owner.m_loadedEdit->rule);
    }
}

Job Replayer::Replay::partOfJob(Generation target) const {
    const auto [first, last] = m_progressRange;
    if (!m_job.onProgress || target > last) {
        return {m_job.stop, {}};
    }
    const auto whole = static_cast<double>(last - first);
    const double done = static_cast<double>(generation() - first) / whole;
    m_job.report(done);
    return m_job.part(done, static_cast<double>(target - first) / whole);
}

void Replayer::Replay::keep() {
    const Clock::time_point begun = Clock::now();
    const World world = look();
    if (m_owner.m_memory.keepsKeyframes) {
        m_owner.m_keyframes.add(m_owner.m_loadedEdit, world);
    }
    m_owner.m_costOfKeyframe = Clock::now() - begun;
    m_owner.m_workSinceKeyframe = {};
    m_owner.m_focus = generation();
    m_owner.thinKeyframes();
}

// The engine skips cycles by itself only while nothing observes it. A series may have gaps, though.
bool Replayer::Replay::skipsCycles() const {
    const Edit& edit = *m_owner.m_loadedEdit;
    return m_isRecording && !edit.mutation.isOn() && !hashLifeEngine.canRun(edit.withBoard({}));
}

// For a period of 0, whether all has died out.
bool Replayer::Replay::repeats(Generation first, Steps period) {
    if (!goTo(first)) {
        return false;
    }
    const World before = m_engine.world();
    if (period == 0) {
        return isDead(before);
    }
    return goTo(first + period) && bareCells(before) == bareCells(m_engine.world());
}

std::optional<Generation> Replayer::Replay::firstRepeat(Generation noticed, Steps period) {
    const Edit& edit = *timeline().lastEdit();
    Generation high = noticed - period;
    if (!repeats(high, period)) {
        return std::nullopt;
    }
    // Between two mutations, what repeats once repeats for good, so a bisection finds where it began.
    Generation low = edit.mutation.isOn() ? high : edit.generation;
    while (low > edit.generation && !edit.mutation.strikes(low)) {
        low = low - 1;
    }
    for (Steps reach = 1; low < high && m_result.end == AdvanceEnd::Reached; reach += std::min(reach, high - low)) {
        const Generation middle = std::max(high - reach, low + (high - low) / 2);
        if (repeats(middle, period)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return m_result.end == AdvanceEnd::Reached ? std::optional{high} : std::nullopt;
}

} // namespace chromalife
