#include "core/history/Replayer.h"

#include "core/board/Combine.h"

#include <algorithm>
#include <bit>
#include <new>

namespace chromalife {
namespace {

using namespace std::chrono_literals;

/// The engine reports every generation of an advance this short.
constexpr Steps shortAdvance = 64;
constexpr std::size_t mutationsKept = 4;
constexpr Steps surveyStops = 256;
/// A survey of up to this many generations looks at each.
constexpr Steps longestExactSurvey = 1 << 20;
/// Cycles are skipped only in an advance this long, so that a shorter one has every generation in its series.
constexpr Steps farAdvance = 1 << 16;
/// How long a leap may keep the next frame waiting.
constexpr auto patienceWithLeap = 250ms;

Generation nextMultiple(Generation generation, Steps step) {
    return generation + (step - generation.number() % step);
}

} // namespace

/// One request's way through the timeline. Each move returns whether the replay may go on.
class Replayer::Replay {
public:
    Replay(Replayer& owner, const Job& job) : m_owner(owner), m_engine(*owner.m_engine), m_job(job) {}

    Generation generation() const { return m_engine.generation(); }
    void setDeadline(Clock::time_point deadline) { m_deadline = deadline; }
    void watchForRepeats() { m_isWatching = true; }
    void forgetSeries() { m_result.series = {}; }
    /// Whether the engine's latest report came after a jump.
    bool isJumping() const { return m_isJumping; }

    void startAt(const World& world) {
        const EditPtr& edit = timeline().editAt(world.generation);
        if (m_owner.m_loadedEdit != edit || generation() != world.generation) {
            load(edit, world);
        }
    }

    /// Takes the shortest way. Going back, it leaves keyframes ever closer to the target, for the next step back.
    bool goTo(Generation target) {
        const EditPtr& edit = timeline().editAt(target);
        const bool isLoaded = m_owner.m_loadedEdit == edit;
        const bool isGoingBack = m_owner.m_loadedEdit && target < generation();
        const World known = m_owner.m_keyframes.latest(edit, target);
        if (!isLoaded || isGoingBack || generation() < known.generation) {
            load(edit, known);
        }
        m_course = {generation(), target};
        while (isGoingBack && target - generation() > 1) {
            const Clock::time_point before = Clock::now();
            if (!advance(target - std::max<Steps>(1, (target - generation()) / 4))) {
                return false;
            }
            if (Clock::now() - before < std::max<Clock::duration>(1ms, m_owner.m_costOfKeyframe)) {
                break;
            }
            keep();
        }
        return advance(target);
    }

    /// Goes through every edit on the way, and stops at each multiple of `step`, so that the engine jumps no farther.
    bool runTo(Generation target, Steps step) {
        while (generation() < target) {
            const Generation stop = std::min(target, nextMultiple(generation(), step));
            const std::optional<Generation> next = timeline().nextEditAfter(generation());
            const bool meetsEdit = next && *next <= stop;
            if (!advance(meetsEdit ? *next - 1 : stop)) {
                return false;
            }
            if (meetsEdit) {
                const EditPtr& edit = timeline().editAt(*next);
                load(edit, *edit);
                m_result.series.add(*edit);
            }
        }
        return true;
    }

    World look() {
        World world = m_engine.world();
        m_result.series.add(world);
        return world;
    }

    /// If the run stopped at a repeat, makes sure of it, and goes back to where it first showed.
    void settle(Generation earliest) {
        const std::optional<Steps> period = std::exchange(m_period, std::nullopt);
        if (!period) {
            return;
        }
        m_isWatching = false;
        m_deadline = Clock::time_point::max();
        const Generation noticed = generation();
        const bool isExtinct = m_engine.world().board.isEmpty();
        const std::optional<Generation> since = firstRepeat(noticed, isExtinct ? 0 : *period);
        const Generation stop = since ? std::max(earliest, *since + (isExtinct ? 0 : *period)) : noticed;
        if (goTo(stop) && since) {
            m_result.settling = Settling{*since, *period, isExtinct};
            m_result.series.dropFrom(stop + 1);
            m_owner.m_settledAt = {m_owner.m_loadedEdit, stop};
        }
    }

    ReplayResult finish() {
        if (!m_job.isCanceled() && m_result.end != AdvanceEnd::OutOfMemory) {
            m_result.world = look();
        }
        return std::move(m_result);
    }

private:
    const Timeline& timeline() const { return m_owner.m_timeline; }

    void load(const EditPtr& edit, const World& world) {
        m_engine.load(world);
        if (m_owner.m_loadedEdit != edit) {
            m_owner.m_loadedEdit = edit;
            m_owner.m_cycle = {};
        }
        m_owner.m_repeatWatch.reset();
    }

    /// Within one edit's reach.
    bool advance(Generation target) {
        for (skipCycles(target); generation() < target; skipCycles(target)) {
            const Clock::time_point begun = Clock::now();
            const Clock::duration spacing = std::max<Clock::duration>(5ms, 12 * m_owner.m_costOfKeyframe);
            const Clock::time_point keyframeDue = begun + spacing - m_owner.m_workSinceKeyframe;
            const AdvanceEnd end = m_engine.advanceTo(target, partOfJob(target), [&](const StepReport& report) {
                note(report);
                const Clock::time_point now = Clock::now();
                m_isLate = now >= m_deadline;
                // Jumps grow while they are left alone, so they are interrupted less readily.
                return !m_isLate && !m_period && now < keyframeDue + (report.turnover ? 0ms : 200ms);
            });
            m_owner.m_workSinceKeyframe += Clock::now() - begun;
            if (end == AdvanceEnd::OutOfMemory || end == AdvanceEnd::EdgeOfUniverse) {
                m_result.end = end;
                return false;
            }
            if (m_job.isCanceled()) {
                m_result.end = AdvanceEnd::Stopped;
                return false;
            }
            if (m_owner.m_workSinceKeyframe >= spacing) {
                lookForCycle(keep(), target);
            }
            if (m_isLate || m_period) {
                return false;
            }
        }
        return true;
    }

    /// HashLife does better on an unbounded board, but never runs on any other.
    void lookForCycle(const World& world, Generation target) {
        const bool mayCycle = !world.grid.isUnbounded() && !world.mutation.isOn();
        if (mayCycle && (target - generation() >= farAdvance || m_owner.m_cycle.hasFound())) {
            m_owner.m_cycle.see(world);
        }
    }

    void skipCycles(Generation target) {
        if (target - generation() < farAdvance) {
            return;
        }
        if (const Generation later = m_owner.m_cycle.lastReturn(generation(), target); later != generation()) {
            World world = m_engine.world();
            world.generation = later;
            load(m_owner.m_loadedEdit, world);
        }
    }

    Job partOfJob(Generation target) const {
        if (!m_job.onProgress || target > m_course.second) {
            return {m_job.stop, {}};
        }
        const auto whole = static_cast<double>(m_course.second - m_course.first);
        const double done = static_cast<double>(generation() - m_course.first) / whole;
        const double part = static_cast<double>(target - generation()) / whole;
        m_job.report(done);
        return {m_job.stop, [this, done, part](double fraction) { m_job.report(done + part * fraction); }};
    }

    void note(const StepReport& report) {
        m_result.series.add(report);
        m_isJumping = !report.turnover;
        if (report.mutation) {
            if (m_result.mutations.size() == mutationsKept) {
                m_result.mutations.erase(m_result.mutations.begin());
            }
            m_result.mutations.push_back(*report.mutation);
        }
        if (!m_isWatching || m_owner.m_loadedEdit != timeline().lastEdit()) {
            return;
        }
        auto& settledAt = m_owner.m_settledAt;
        if (settledAt &&
            (report.mutation || settledAt->first != m_owner.m_loadedEdit || report.generation <= settledAt->second)) {
            settledAt.reset();
        }
        if (!settledAt) {
            m_period = m_owner.m_repeatWatch.see(report);
        }
    }

    World keep() {
        const Clock::time_point begun = Clock::now();
        World world = look();
        m_owner.m_keyframes.add(m_owner.m_loadedEdit, world);
        m_owner.m_costOfKeyframe = Clock::now() - begun;
        m_owner.m_workSinceKeyframe = {};
        m_owner.m_focus = generation();
        m_owner.thinKeyframes();
        return world;
    }

    /// Whether the same cells live `period` generations later; for a period of 0, whether none live.
    bool repeats(Generation generation, Steps period) {
        if (!goTo(generation)) {
            return false;
        }
        const Board before = m_engine.world().board;
        if (period == 0) {
            return before.isEmpty();
        }
        return goTo(generation + period) && toggled(before, m_engine.world().board).isEmpty();
    }

    std::optional<Generation> firstRepeat(Generation noticed, Steps period) {
        const World& edit = *timeline().lastEdit();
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

    Replayer& m_owner;
    Engine& m_engine;
    const Job& m_job;
    ReplayResult m_result;
    std::pair<Generation, Generation> m_course; ///< What progress is measured against.
    Clock::time_point m_deadline = Clock::time_point::max();
    bool m_isLate = false;
    bool m_isJumping = false;
    bool m_isWatching = false;
    std::optional<Steps> m_period;
};

ReplayResult Replayer::seek(const Timeline& timeline, Generation target, const Job& job) {
    return travel(timeline, job, [&](Replay& replay) { replay.goTo(target); });
}

ReplayResult Replayer::play(const Timeline& timeline, const World& from, const PlayRequest& request, const Job& job) {
    return travel(timeline, job, [&](Replay& replay) {
        const Clock::time_point timeIsUp = Clock::now() + request.time;
        replay.startAt(from);
        replay.setDeadline(request.leap == 1 ? timeIsUp : timeIsUp + patienceWithLeap);
        if (request.stopsWhenSettled) {
            replay.watchForRepeats();
        }
        const Steps leap = std::max(request.leap, shortAdvance);
        const Steps step = request.stopsWhenSettled ? shortAdvance : leap;
        bool goesOn = true;
        while (goesOn && replay.generation() < request.limit) {
            goesOn = replay.runTo(std::min(request.limit, nextMultiple(replay.generation(), leap)), step) &&
                     Clock::now() < timeIsUp;
        }
        replay.settle(from.generation);
    });
}

ReplayResult Replayer::survey(const Timeline& timeline, Generation first, Generation last,
                              std::chrono::milliseconds time, const Job& job) {
    return travel(timeline, job, [&](Replay& replay) {
        replay.setDeadline(Clock::now() + time);
        const auto stride =
            static_cast<Steps>(std::bit_floor(static_cast<std::uint64_t>((last - first) / surveyStops + 1)));
        // The births and deaths of the first generation take the one before it.
        const Generation start = std::max(first - 1, timeline.editAt(first)->generation);
        if (!replay.goTo(start)) {
            return;
        }
        replay.forgetSeries();
        Steps step = last - first <= longestExactSurvey ? shortAdvance : stride;
        Generation stop = first;
        while (replay.runTo(stop, step) && stop < last) {
            replay.look();
            // A board that takes jumps even for a short advance gains nothing from short advances.
            step = stop > first && replay.isJumping() ? stride : step;
            stop = std::min(last, nextMultiple(stop, stride));
        }
    });
}

void Replayer::remember(const Timeline& timeline, const World& world) {
    const EditPtr& edit = timeline.editAt(world.generation);
    if (m_loadedEdit != edit || m_engine->generation() != world.generation) {
        m_keyframes.add(edit, world);
        m_timeline = timeline;
        m_focus = world.generation;
    }
}

void Replayer::setMemory(ReplayMemory memory) {
    m_memory = memory;
    if (!memory.keepsEngine) {
        dropEngine();
    } else if (m_engine) {
        m_engine->setMemoryBudget(engineBudget());
    }
    thinKeyframes();
}

ReplayResult Replayer::travel(const Timeline& timeline, const Job& job, const std::function<void(Replay&)>& route) {
    ReplayResult result;
    try {
        m_timeline = timeline;
        if (!m_engine) {
            m_engine = makeEngine({.memory = engineBudget()});
        }
        Replay replay{*this, job};
        route(replay);
        result = replay.finish();
        thinKeyframes();
    } catch (const std::bad_alloc&) {
        m_keyframes = {};
        result.end = AdvanceEnd::OutOfMemory;
    }
    if (result.end == AdvanceEnd::OutOfMemory) {
        dropEngine();
    }
    return result;
}

// A quarter of the memory is left for the boards on their way to the screen, and for the allocator's waste.
Bytes Replayer::engineBudget() const {
    return std::max(megabytes(8), m_memory.bytes / 4 * 3);
}

void Replayer::dropEngine() {
    m_engine.reset();
    m_loadedEdit.reset();
    m_cycle = {};
}

void Replayer::thinKeyframes() {
    const Bytes shared = m_memory.bytes / 4 * 3;
    const Bytes left = shared - std::min(shared, m_engine ? m_engine->memoryUsed() : 0);
    m_keyframes.thin(std::clamp(left, m_memory.bytes / 16, m_memory.bytes / 2), m_timeline, m_focus);
}

} // namespace chromalife
