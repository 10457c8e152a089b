#include "core/engine/AutoEngine.h"

#include "core/base/ProcessMemory.h"
#include "core/board/Leaves.h"
#include "core/engine/CycleSkipper.h"
#include "core/engine/TimeBudget.h"

#include <new>

namespace chromalife {
namespace {

using Seconds = TimeBudget::Seconds;

// An observer sees every generation of an advance up to this long, unless that would take more than a second or so.
constexpr Steps mostReportedSteps = 10'000;
constexpr std::size_t mostReportedTileSteps = std::size_t{1} << 25;

class AutoEngine final : public Engine {
public:
    AutoEngine(const EngineOptions& options, std::span<const EngineType* const> types, EngineClock::time_point (*now)())
        : m_options(options), m_types(types), m_now(now) {
        choose(m_tiles, EngineKind::Tiles);
        choose(m_jumper, EngineKind::HashLife);
    }

    void load(const World& world) override {
        // A caller that goes on from the world it has just taken keeps the tiles and the measurements.
        if (m_taken != world) {
            m_taken.reset();
            m_settings = world.withBoard({});
            choose(m_tiles, EngineKind::Tiles);
            m_canJump = m_options.kind != EngineKind::Tiles && choose(m_jumper, EngineKind::HashLife);
            activate(m_canJump && (m_options.kind == EngineKind::HashLife || isJumping()) ? m_jumper : m_tiles, world);
            m_timeBudget = TimeBudget{m_tiles.type->tileCosts(world.rule)};
            m_cycles = {};
            m_tileCount.reset();
            m_areTilesFull = m_isJumperFull = false;
            m_taken = world;
        }
        m_earlierMutations = -active().mutationCount();
    }

    AdvanceEnd advanceTo(Generation target, const Job& job, const StepObserver& observer) override {
        try {
            // Progress never goes back, even when a jump is given up.
            double shown = 0;
            const auto show = [&](double fraction) { job.report(shown = std::clamp(fraction, shown, 1.0)); };
            const Request request{generation(), target, job.onProgress ? Job{job.stop, show} : job, observer};
            const bool reportsAll = observer && canReportAll(target - generation());
            AdvanceEnd end = AdvanceEnd::Reached;
            while (end == AdvanceEnd::Reached && generation() < target) {
                m_taken.reset();
                end = takeTurn(request, reportsAll);
                if (end == AdvanceEnd::OutOfMemory && findMemory()) {
                    end = AdvanceEnd::Reached;
                }
            }
            return end;
        } catch (const std::bad_alloc&) {
            return AdvanceEnd::OutOfMemory;
        }
    }

    Generation generation() const override { return active().generation(); }
    World world() override { return m_taken.emplace(active().world()); }
    std::int64_t mutationCount() const override { return m_earlierMutations + active().mutationCount(); }

    void setMemoryBudget(Bytes budget) override {
        if (budget > m_options.memory + m_options.memory / 8) {
            m_areTilesFull = m_isJumperFull = false;
            m_tileCount.reset();
        }
        m_options.memory = budget;
        tiles().setMemoryBudget(budget);
        jumper().setMemoryBudget(budgetBeside(tiles()));
    }

    Bytes memoryUsed() const override { return tiles().memoryUsed() + jumper().memoryUsed(); }

private:
    struct Slot {
        const EngineType* type = nullptr;
        std::unique_ptr<ChoosableEngine> engine;
    };

    struct Request {
        Generation start;
        Generation target;
        Job job;
        const StepObserver& observer;
    };

    /// Gives the slot an engine of this kind for the settings. False if there is none.
    bool choose(Slot& slot, EngineKind kind) {
        const auto found = std::ranges::find_if(
            m_types, [&](const EngineType* type) { return type->kind == kind && type->canRun(m_settings); });
        if (found != m_types.end() && *found != slot.type) {
            slot = {*found, (*found)->make(m_options)};
        }
        return found != m_types.end();
    }

    ChoosableEngine& tiles() const { return *m_tiles.engine; }
    ChoosableEngine& jumper() const { return *m_jumper.engine; }
    ChoosableEngine& active() const { return *m_active->engine; }

    Seconds secondsSince(EngineClock::time_point start) const {
        return std::chrono::duration<Seconds>{m_now() - start}.count();
    }

    EngineClock::time_point deadlineIn(Seconds time) const {
        constexpr Seconds year = 3e7;
        return m_now() +
               std::chrono::duration_cast<EngineClock::duration>(std::chrono::duration<Seconds>{std::min(time, year)});
    }

    Bytes bytesPerTile() const { return m_tiles.type->tileCosts(m_settings.rule).memory; }
    bool isJumping() const { return m_active == &m_jumper; }
    bool mayJump() const { return m_canJump && !m_isJumperFull; }
    bool mayUseTiles() const { return (m_options.kind == EngineKind::Auto || !m_canJump) && !m_areTilesFull; }
    Bytes budgetBeside(const Engine& other) const {
        return m_options.memory - std::min(m_options.memory, other.memoryUsed());
    }
    std::size_t mostTiles() const { return m_options.memory / bytesPerTile(); }

    /// Has an idle engine let go of its board. One that jumps keeps its cache.
    void release(Engine& engine) {
        const Bytes before = engine.memoryUsed();
        engine.load({{}, m_settings.rule, {}, {}, {}});
        if (before > engine.memoryUsed() + m_options.memory / 32) {
            releaseFreedMemory(); // The other engine maps its own memory, and could not use the heap's.
        }
    }

    void activate(const Slot& slot, const World& world) {
        if (&slot != m_active) {
            release(active());
        }
        slot.engine->load(world);
        m_active = &slot;
    }

    void handTo(const Slot& slot) {
        if (&slot != m_active) {
            const World current = active().world();
            m_earlierMutations += active().mutationCount();
            activate(slot, current);
        }
    }

    std::size_t freshTileCount() {
        m_tileCount = countLeaves(active().world().board);
        m_timeBudget.setTileCount(*m_tileCount);
        return *m_tileCount;
    }

    /// As it was when last counted.
    std::size_t tileCount() { return m_tileCount && !m_timeBudget.wantsTileCount() ? *m_tileCount : freshTileCount(); }

    bool canReportAll(Steps steps) {
        if (steps <= 0 || steps > mostReportedSteps || !mayJump() || !mayUseTiles()) {
            return false;
        }
        const std::size_t limit = std::min(mostTiles(), mostReportedTileSteps / steps);
        const Bytes unpacked = tiles().memoryUsed();
        return unpacked != 0 ? unpacked / bytesPerTile() <= limit : freshTileCount() <= limit;
    }

    /// Mutations cut every jump short, so with them no future gain makes up for a slow start.
    Steps stepsAhead(const Request& request) const {
        return m_settings.mutation.isOn() ? 0 : request.target - generation();
    }

    AdvanceEnd takeTurn(const Request& request, bool reportsAll) {
        if (!mayUseTiles()) {
            return jump(request, request.target, EngineClock::time_point::max());
        }
        if (!mayJump() || reportsAll) {
            return runTiles(request, request.target);
        }
        if (m_timeBudget.wantsProbe()) {
            m_timeBudget.recordProbe(probeTiles(request.job));
        }
        const auto favorsJump = [&](std::size_t count) {
            return count > mostTiles() || m_timeBudget.favorsJump(stepsAhead(request));
        };
        // The board may have grown a great deal since its tiles were counted.
        if (favorsJump(tileCount()) || (isJumping() && favorsJump(freshTileCount()))) {
            return takeJumpTurn(request);
        }
        const Generation from = generation();
        const EngineClock::time_point start = m_now();
        const AdvanceEnd end = runTiles(request, std::min(request.target, from + m_timeBudget.tileTurn()));
        m_timeBudget.recordTileTurn(generation() - from, secondsSince(start));
        return end;
    }

    AdvanceEnd takeJumpTurn(const Request& request) {
        const Generation from = generation();
        const Generation to = jumpEnd(from, request.target, m_timeBudget.stride(request.target - from));
        const EngineClock::time_point start = m_now();
        const bool fitsTiles = *m_tileCount <= mostTiles();
        const AdvanceEnd end =
            jump(request, to,
                 fitsTiles ? deadlineIn(m_timeBudget.timeLeft(stepsAhead(request))) : EngineClock::time_point::max());
        m_timeBudget.recordJump(generation() - from, secondsSince(start),
                                fitsTiles ? stepsAhead(request) : Generation::last().number());
        return end;
    }

    /// Running out of time counts as Reached.
    AdvanceEnd jump(const Request& request, Generation to, EngineClock::time_point deadline) {
        handTo(m_jumper);
        jumper().setMemoryBudget(m_options.memory);
        jumper().setDeadline(deadline);
        bool goesOn = true;
        const StepObserver observer = [&](const StepReport& report) { return goesOn = request.observer(report); };
        const AdvanceEnd end =
            jumper().advanceTo(to, jobFor(request, to), request.observer ? observer : StepObserver{});
        return end == AdvanceEnd::Stopped && goesOn && !request.job.isCanceled() ? AdvanceEnd::Reached : end;
    }

    AdvanceEnd runTiles(const Request& request, Generation to) {
        handTo(m_tiles);
        tiles().setMemoryBudget(budgetBeside(jumper()));
        // An observer is promised every generation, and where HashLife runs it does better.
        if (!request.observer && !m_canJump && !m_settings.mutation.isOn()) {
            return m_cycles.advance(tiles(), to, jobFor(request, to));
        }
        return tiles().advanceTo(to, jobFor(request, to), request.observer);
    }

    /// Times a few generations on a copy. Stepping the board itself would shift the jumps off the known squares.
    std::optional<Seconds> probeTiles(const Job& job) {
        constexpr Steps warmUp = 4;
        constexpr Steps timed = 16;
        // The board may have grown until a probe is no longer worth its time.
        if (!isJumping() || freshTileCount() > budgetBeside(jumper()) / bytesPerTile() || !m_timeBudget.wantsProbe()) {
            return std::nullopt;
        }
        tiles().setMemoryBudget(budgetBeside(jumper()));
        tiles().load(jumper().world());
        tiles().advanceTo(generation() + warmUp, {job.stop, {}});
        const EngineClock::time_point start = m_now();
        const bool isTimed = tiles().generation() - generation() == warmUp &&
                             tiles().advanceTo(generation() + warmUp + timed, {job.stop, {}}) == AdvanceEnd::Reached;
        const Seconds time = secondsSince(start);
        release(tiles());
        return isTimed ? std::optional{time / timed} : std::nullopt;
    }

    /// After the active engine has run out. False if neither can go on.
    bool findMemory() {
        if (!isJumping() && jumper().memoryUsed() != 0) {
            jumper().setMemoryBudget(0);
            return true;
        }
        (isJumping() ? m_isJumperFull : m_areTilesFull) = true;
        if (mayJump() || mayUseTiles()) {
            return true;
        }
        m_areTilesFull = m_isJumperFull = false;
        return false;
    }

    /// The part of the advance's job that is the turn up to `to`.
    Job jobFor(const Request& request, Generation to) const {
        const auto total = static_cast<double>(request.target - request.start);
        return request.job.part(static_cast<double>(generation() - request.start) / total,
                                static_cast<double>(to - request.start) / total);
    }

    EngineOptions m_options;
    std::span<const EngineType* const> m_types;
    EngineClock::time_point (*m_now)();
    Slot m_tiles;
    Slot m_jumper;
    const Slot* m_active = &m_tiles; ///< The one that holds the current generation.
    bool m_canJump = false;

    World m_settings; ///< Without its board.
    /// The current world, if the caller has seen it.
    std::optional<World> m_taken;
    std::int64_t m_earlierMutations = 0;
    TimeBudget m_timeBudget{{}};
    CycleSkipper m_cycles;
    std::optional<std::size_t> m_tileCount;
    bool m_areTilesFull = false;
    bool m_isJumperFull = false;
};

} // namespace

std::unique_ptr<Engine> makeAutoEngine(const EngineOptions& options, std::span<const EngineType* const> types,
                                       EngineClock::time_point (*now)()) {
    return std::make_unique<AutoEngine>(options, types, now);
}

} // namespace chromalife
