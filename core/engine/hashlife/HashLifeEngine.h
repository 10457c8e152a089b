#pragma once

#include "core/engine/EngineType.h"
#include "core/engine/hashlife/Conversion.h"
#include "core/engine/hashlife/Jumper.h"

namespace chromalife {

/// It runs every family but Larger than Life, on the unbounded plane only.
extern const EngineType hashLifeEngine;

/// Jumps ahead by remembering the future of every square that it has met.
class HashLifeEngine final : public ChoosableEngine {
public:
    using Clock = EngineClock;

    explicit HashLifeEngine(const EngineOptions& options)
        : m_budget(options.memory), m_countsStates(options.countsStates), m_usesSecondThread(options.threads != 1) {}

    void load(const World& world) override;
    AdvanceEnd advanceTo(Generation target, const Job& job = {}, const StepObserver& observer = {}) override;
    Generation generation() const override { return m_world.generation; }
    World world() override;
    std::int64_t mutationCount() const override { return m_mutationCount; }
    void setMemoryBudget(Bytes budget) override;
    Bytes memoryUsed() const override { return m_cache ? m_cache->store.bytes() : 0; }

    /// The work done on a jump that is cut short stays in the cache.
    void setDeadline(Clock::time_point deadline) override { m_deadline = deadline; }

    /// How many squares it has had to advance since its cache was empty.
    std::uint64_t computedCount() const { return m_cache ? m_cache->jumper.computedCount() : 0; }

private:
    /// All that is valid for one rule only.
    struct Cache {
        Cache(const Rule& rule, bool usesSecondThread, hashlife::Poll checkpoint);

        hashlife::Store store;
        std::unique_ptr<hashlife::BaseCase> baseCase;
        hashlife::Jumper jumper;
        hashlife::BoardAndRoot known; ///< The board that was last converted, either way.
        std::optional<Bytes> knownBytes;
    };

    /// The advance in progress.
    struct Run {
        const Job* job = nullptr;
        Generation start;
        Generation target;
        Generation endOfJump;
        Clock::time_point nextReport;
        double fraction = 0;
        std::optional<MutatedCell> mutation; ///< At the end of the last jump.
    };

    AdvanceEnd run(const StepObserver& observer);
    bool isOddStep() const;
    Generation nextStop(Steps longest) const;
    bool jumpTo(Generation end);
    StepReport report();
    void importIfNeeded();
    Board boardOf(hashlife::Root& root);
    const Board& board();
    Bytes storeBudget();
    void checkpoint();
    void poll();
    void collect(std::vector<hashlife::Id*> roots, Bytes budget, const hashlife::Poll& poll);

    /// At least one of these two holds the cells of the current generation.
    World m_world;
    std::optional<hashlife::Root> m_root;
    bool m_isBoardCurrent = true;

    std::unique_ptr<Cache> m_cache;
    Run m_run;
    std::int64_t m_mutationCount = 0;
    Bytes m_budget;
    bool m_countsStates;
    bool m_usesSecondThread;
    Clock::time_point m_deadline = Clock::time_point::max();
};

} // namespace chromalife
