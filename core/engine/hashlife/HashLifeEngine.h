#pragma once

#include "core/engine/Engine.h"
#include "core/engine/hashlife/Conversion.h"
#include "core/engine/hashlife/Jumper.h"

#include <chrono>

namespace chromalife {

/// Jumps ahead by remembering the future of every square that it has met. For the unbounded plane only.
class HashLifeEngine final : public Engine {
public:
    using Clock = std::chrono::steady_clock;

    explicit HashLifeEngine(Bytes budget) : m_budget(budget) {}

    void load(const World& world) override;
    AdvanceEnd advanceTo(Generation target, const Job& job = {}, const StepObserver& observer = {}) override;
    Generation generation() const override { return m_world.generation; }
    World world() override;
    std::int64_t mutationCount() const override { return m_mutationCount; }
    void setMemoryBudget(Bytes budget) override;
    Bytes memoryUsed() const override { return m_cache ? m_cache->store.bytes() : 0; }

    /// From then on an advance ends as Stopped. The work done on a jump that is cut short stays in the cache.
    void setDeadline(Clock::time_point deadline) { m_deadline = deadline; }

    /// Where a jump of at most `stride` (a power of two) toward `target` ends. Jumps that end on multiples of their
    /// length meet the same squares again, whatever generation they started from.
    static Generation jumpEnd(Generation from, Generation target, Steps stride);

private:
    /// All that is valid for one rule only.
    struct Cache {
        Cache(const Rule& rule, hashlife::Poll checkpoint) : jumper(store, rule, std::move(checkpoint)) {}

        hashlife::Store store;
        hashlife::Jumper jumper;
        hashlife::BoardAndRoot known; ///< The board that was last converted, either way.
        std::optional<Bytes> knownBytes;
    };

    /// The advance in progress.
    struct Run {
        const Job* job = nullptr;
        Generation start;
        Generation target;
        Generation jumpEnd;
        Clock::time_point nextReport;
        double fraction = 0;
        std::optional<MutatedCell> mutation; ///< At the end of the last jump.
    };

    AdvanceEnd run(const StepObserver& observer);
    Generation nextStop(Steps longest) const;
    bool jumpTo(Generation end);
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
    Clock::time_point m_deadline = Clock::time_point::max();
};

} // namespace chromalife
