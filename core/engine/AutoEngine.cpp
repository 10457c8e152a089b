#include "core/engine/AutoEngine.h"

#include "core/board/Leaves.h"
#include "core/engine/TimeBudget.h"
#include "core/engine/hashlife/HashLifeEngine.h"
#include "core/engine/tiles/TileEngine.h"

#include <new>

namespace chromalife {
namespace {

using Clock = HashLifeEngine::Clock;
using Seconds = TimeBudget::Seconds;

/// About what the tile engine takes for a tile of one color.
constexpr Bytes bytesPerTile = 3000;
// An observer sees every generation of an advance up to this long, unless that would take more than a second or so.
constexpr Steps mostReportedSteps = 10'000;
constexpr std::size_t mostReportedTileSteps = std::size_t{1} << 25;

Seconds secondsSince(Clock::time_point start) {
    return std::chrono::duration<Seconds>{Clock::now() - start}.count();
}

Clock::time_point deadlineIn(Seconds time) {
    constexpr Seconds year = 3e7;
    return Clock::now() +
           std::chrono::duration_cast<Clock::duration>(std::chrono::duration<Seconds>{std::min(time, year)});
}

class AutoEngine final : public Engine {
public:
    explicit AutoEngine(const EngineOptions& options)
        : m_tiles(makeTileEngine(options)), m_hashLife(options.memory), m_active(m_tiles.get()),
          m_budget(options.memory), m_isChoosing(options.kind == EngineKind::Auto) {}

    void load(const World& world) override {
        // A caller that goes on from the world it has just taken keeps the tiles and the measurements.
        if (m_taken != world) {
            m_settings = world.withBoard({});
            activate(world.grid.isUnbounded() && (!m_isChoosing || isJumping()) ? m_hashLife : *m_tiles, world);
            m_timeBudget = {};
            m_tileCount.reset();
            m_areTilesFull = m_isHashLifeFull = false;
            m_taken = world;
        }
        m_earlierMutations = -m_active->mutationCount();
    }

    AdvanceEnd advanceTo(Generation target, const Job& job, const StepObserver& observer) override {
        const Request request{generation(), target, job, observer};
        try {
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

    Generation generation() const override { return m_active->generation(); }
    World world() override { return m_taken.emplace(m_active->world()); }
    std::int64_t mutationCount() const override { return m_earlierMutations + m_active->mutationCount(); }

    void setMemoryBudget(Bytes budget) override {
        if (budget > m_budget + m_budget / 8) {
            m_areTilesFull = m_isHashLifeFull = false;
            m_tileCount.reset();
        }
        m_budget = budget;
        m_tiles->setMemoryBudget(budget);
        m_hashLife.setMemoryBudget(budgetBeside(*m_tiles));
    }

    Bytes memoryUsed() const override { return m_tiles->memoryUsed() + m_hashLife.memoryUsed(); }

private:
    struct Request {
        Generation start;
        Generation target;
        const Job& job;
        const StepObserver& observer;
        mutable double shown = 0; ///< Progress never goes back, even when a jump is given up.
    };

    bool isJumping() const { return m_active == &m_hashLife; }
    bool mayJump() const { return m_settings.grid.isUnbounded() && !m_isHashLifeFull; }
    bool mayUseTiles() const { return (m_isChoosing || !m_settings.grid.isUnbounded()) && !m_areTilesFull; }
    Bytes budgetBeside(const Engine& other) const { return m_budget - std::min(m_budget, other.memoryUsed()); }
    std::size_t mostTiles() const { return m_budget / bytesPerTile; }

    /// Has an idle engine let go of its board. HashLife keeps its cache.
    void release(Engine& engine) {
        const Bytes before = engine.memoryUsed();
        engine.load({{}, m_settings.rule, {}, {}, {}});
        if (before > engine.memoryUsed() + m_budget / 32) {
            hashlife::trimHeap();
        }
    }

    void activate(Engine& engine, const World& world) {
        if (&engine != m_active) {
            release(*m_active);
        }
        engine.load(world);
        m_active = &engine;
    }

    void handTo(Engine& engine) {
        if (&engine != m_active) {
            const World current = m_active->world();
            m_earlierMutations += m_active->mutationCount();
            activate(engine, current);
        }
    }

    std::size_t freshTileCount() {
        m_tileCount = countLeaves(m_active->world().board);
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
        const Bytes unpacked = m_tiles->memoryUsed();
        return unpacked != 0 ? unpacked / bytesPerTile <= limit : freshTileCount() <= limit;
    }

    /// Mutations cut every jump short, so HashLife cannot win back a loan then.
    Steps stepsAhead(const Request& request) const {
        return m_settings.mutation.isOn() ? 0 : request.target - generation();
    }

    AdvanceEnd takeTurn(const Request& request, bool reportsAll) {
        if (!mayUseTiles()) {
            return jump(request, request.target, Clock::time_point::max());
        }
        if (!mayJump() || reportsAll) {
            return runTiles(request, request.target);
        }
        if (m_timeBudget.wantsProbe()) {
            m_timeBudget.recordProbe(probeTiles(request.job));
        }
        const auto favorsJump = [&](std::size_t tiles) {
            return tiles > mostTiles() || m_timeBudget.favorsJump(stepsAhead(request));
        };
        // The board may have grown a great deal since its tiles were counted.
        if (favorsJump(tileCount()) || (isJumping() && favorsJump(freshTileCount()))) {
            return takeJumpTurn(request);
        }
        const Generation from = generation();
        const Clock::time_point start = Clock::now();
        const AdvanceEnd end = runTiles(request, std::min(request.target, from + m_timeBudget.tileTurn()));
        m_timeBudget.recordTileTurn(generation() - from, secondsSince(start));
        return end;
    }

    AdvanceEnd takeJumpTurn(const Request& request) {
        const Generation from = generation();
        const Generation to = HashLifeEngine::jumpEnd(from, request.target, m_timeBudget.stride(request.target - from));
        const Clock::time_point start = Clock::now();
        const bool hasRival = *m_tileCount <= mostTiles();
        const AdvanceEnd end = jump(
            request, to, hasRival ? deadlineIn(m_timeBudget.allowance(stepsAhead(request))) : Clock::time_point::max());
        m_timeBudget.recordJump(generation() - from, secondsSince(start),
                                hasRival ? stepsAhead(request) : Generation::last().number());
        return end;
    }

    /// Running out of time counts as Reached.
    AdvanceEnd jump(const Request& request, Generation to, Clock::time_point deadline) {
        handTo(m_hashLife);
        m_hashLife.setMemoryBudget(m_budget);
        m_hashLife.setDeadline(deadline);
        bool goesOn = true;
        const StepObserver observer = [&](const StepReport& report) { return goesOn = request.observer(report); };
        const AdvanceEnd end =
            m_hashLife.advanceTo(to, jobFor(request, to), request.observer ? observer : StepObserver{});
        return end == AdvanceEnd::Stopped && goesOn && !request.job.isCanceled() ? AdvanceEnd::Reached : end;
    }

    AdvanceEnd runTiles(const Request& request, Generation to) {
        handTo(*m_tiles);
        m_tiles->setMemoryBudget(budgetBeside(m_hashLife));
        return m_tiles->advanceTo(to, jobFor(request, to), request.observer);
    }

    /// Times a few generations on a copy. Taking them from HashLife would shift its jumps off the squares it knows.
    std::optional<Seconds> probeTiles(const Job& job) {
        constexpr Steps warmUp = 4;
        constexpr Steps timed = 16;
        if (!isJumping() || freshTileCount() > budgetBeside(m_hashLife) / bytesPerTile) {
            return std::nullopt;
        }
        m_tiles->setMemoryBudget(budgetBeside(m_hashLife));
        m_tiles->load(m_hashLife.world());
        m_tiles->advanceTo(generation() + warmUp, {job.stop, {}});
        const Clock::time_point start = Clock::now();
        const bool isTimed = m_tiles->generation() - generation() == warmUp &&
                             m_tiles->advanceTo(generation() + warmUp + timed, {job.stop, {}}) == AdvanceEnd::Reached;
        const Seconds time = secondsSince(start);
        release(*m_tiles);
        return isTimed ? std::optional{time / timed} : std::nullopt;
    }

    /// After the active engine has run out. False if neither can go on.
    bool findMemory() {
        if (!isJumping() && m_hashLife.memoryUsed() != 0) {
            m_hashLife.setMemoryBudget(0);
            return true;
        }
        (isJumping() ? m_isHashLifeFull : m_areTilesFull) = true;
        if (mayJump() || mayUseTiles()) {
            return true;
        }
        m_areTilesFull = m_isHashLifeFull = false;
        return false;
    }

    /// Scales the progress of one turn to that of the whole advance.
    Job jobFor(const Request& request, Generation to) const {
        if (!request.job.onProgress) {
            return request.job;
        }
        const auto before = static_cast<double>(generation() - request.start);
        const auto length = static_cast<double>(to - generation());
        const auto total = static_cast<double>(request.target - request.start);
        return {request.job.stop, [=, &request](double fraction) {
                    request.shown = std::clamp((before + fraction * length) / total, request.shown, 1.0);
                    request.job.report(request.shown);
                }};
    }

    std::unique_ptr<Engine> m_tiles;
    HashLifeEngine m_hashLife;
    Engine* m_active; ///< The one that holds the current generation.
    Bytes m_budget;
    bool m_isChoosing;

    World m_settings; ///< Without its board.
    /// The current world, if the caller has seen it.
    std::optional<World> m_taken;
    std::int64_t m_earlierMutations = 0;
    TimeBudget m_timeBudget;
    std::optional<std::size_t> m_tileCount;
    bool m_areTilesFull = false;
    bool m_isHashLifeFull = false;
};

} // namespace

std::unique_ptr<Engine> makeAutoEngine(const EngineOptions& options) {
    return std::make_unique<AutoEngine>(options);
}

} // namespace chromalife
