#include "core/history/Replayer.h"

#include "core/history/Replay.h"

#include <algorithm>
#include <bit>
#include <new>
#include <utility>

namespace chromalife {
namespace {

/// The engine reports every generation of an advance this short.
constexpr Steps shortAdvance = 64;
constexpr Steps surveyStops = 256;
/// A survey of up to this many generations looks at each.
constexpr Steps longestExactSurvey = 1 << 20;
/// How long a leap may keep the next frame waiting.
constexpr std::chrono::milliseconds patienceWithLeap{250};

} // namespace

ReplayResult Replayer::seek(const Timeline& timeline, Generation target, const Job& job) {
    return perform(timeline, job, [&](Replay& replay) { replay.goTo(target); });
}

Result<World> Replayer::worldAt(const Timeline& timeline, Generation target, const Job& job) {
    const ReplayResult result = perform(timeline, job, [&](Replay& replay) {
        if (!m_memory.keepsKeyframes) {
            replay.recordNothing();
        }
        replay.goTo(target);
    });
    switch (result.end) {
    case AdvanceEnd::OutOfMemory: return failure(ErrorKind::OutOfMemory);
    case AdvanceEnd::EdgeOfUniverse: return failure(ErrorKind::EdgeOfUniverse);
    default: return result.world ? Result<World>{*result.world} : failure(ErrorKind::Canceled);
    }
}

ReplayResult Replayer::run(const Timeline& timeline, const World& from, Generation target, const Job& job,
                           const StepObserver& observer) {
    return perform(timeline, job, [&](Replay& replay) {
        replay.recordNothing(observer);
        replay.startAt(from);
        replay.goOnTo(target);
    });
}

ReplayResult Replayer::play(const Timeline& timeline, const World& from, const PlayRequest& request, const Job& job) {
    return perform(timeline, job, [&](Replay& replay) {
        const Clock::time_point timeIsUp = Clock::now() + request.time;
        replay.startAt(from);
        if (request.stepSize == 1) {
            replay.setDeadline(request.leap == 1 ? timeIsUp : timeIsUp + patienceWithLeap);
        }
        if (request.stopsWhenSettled) {
            replay.watchForRepeats();
        }
        const Steps leap = std::max(request.leap, shortAdvance);
        const Steps wholeSteps = std::max<Steps>(1, request.leap / request.stepSize) * request.stepSize;
        bool goesOn = true;
        while (goesOn && replay.generation() < request.limit) {
            const Generation here = replay.generation();
            const Generation stop =
                std::min(request.limit, request.stepSize == 1 ? nextMultiple(here, leap) : here + wholeSteps);
            goesOn = replay.runTo(stop, request.stopsWhenSettled ? shortAdvance : Generation::last().number()) &&
                     Clock::now() < timeIsUp;
        }
        replay.settle(from.generation);
    });
}

ReplayResult Replayer::survey(const Timeline& timeline, Generation first, Generation last,
                              std::chrono::milliseconds time, const Job& job) {
    return perform(timeline, job, [&](Replay& replay) {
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

void Replayer::setCountsStates(bool counts) {
    if (std::exchange(m_engineOptions.countsStates, counts) != counts) {
        dropEngine();
    }
}

ReplayResult Replayer::perform(const Timeline& timeline, const Job& job, const std::function<void(Replay&)>& moves) {
    ReplayResult result;
    try {
        m_timeline = timeline;
        if (!m_engine) {
            m_engineOptions.memory = engineBudget();
            m_engine = makeEngine(m_engineOptions);
        }
        Replay replay{*this, job};
        moves(replay);
        result = replay.finish();
        thinKeyframes();
    } catch (const std::bad_alloc&) {
        m_keyframes = {};
        result.reached = m_engine ? m_engine->generation() : Generation{};
        result.end = AdvanceEnd::OutOfMemory;
    }
    if (result.end == AdvanceEnd::OutOfMemory) {
        dropEngine();
    }
    return result;
}

// A quarter of the memory is left for the boards on their way to the screen, and for the allocator's waste.
Bytes Replayer::engineBudget() const {
    return m_memory.keepsKeyframes ? std::max(megabytes(8), m_memory.bytes / 4 * 3) : m_memory.bytes;
}

void Replayer::dropEngine() {
    m_engine.reset();
    m_loadedEdit.reset();
    m_cycles = {};
}

void Replayer::thinKeyframes() {
    const Bytes shared = m_memory.bytes / 4 * 3;
    const Bytes left = shared - std::min(shared, m_engine ? m_engine->memoryUsed() : 0);
    m_keyframes.thin(std::clamp(left, m_memory.bytes / 16, m_memory.bytes / 2), m_timeline, m_focus);
}

} // namespace chromalife
