#pragma once

#include "core/base/Parallel.h"
#include "core/engine/Engine.h"
#include "core/engine/statetiles/TileComputer.h"

#include <mutex>

namespace chromalife::states {

/// Steps a board at one byte a cell, for StepwiseEngine, which describes these functions.
///
/// Only the cells that see a cell that differs from two generations before are computed. For the others, the other
/// phase holds the next generation already.
class StateStepper {
public:
    explicit StateStepper(const EngineOptions& options)
        : m_workers(options.threads), m_field(options.memory, m_workers.threadCount()) {}

    void setBudget(Bytes budget) { m_field.setBudget(budget); }
    Bytes memoryUsed() const { return m_field.memoryUsed(); }
    bool reclaimMemory();

    void clear();
    bool unpack(const World& world, const std::stop_token& stop);
    const Board& pack() { return m_field.pack(m_phase); }
    std::uint64_t effort() const { return m_effort; }

    std::optional<AdvanceEnd> prepare(const std::stop_token& stop);
    bool isAsleep() const { return m_awake.empty(); }
    void skip(Steps steps);

    bool compute(const std::stop_token& stop, bool isObserved);
    Rect nextBounds() const { return m_field.bounds(m_phase ^ 1); }
    void mutate(Point place, Color color);
    void commit();
    StepReport report(bool countsStates);

private:
    void wake(StateTile& tile);
    void wakeAround(StateTile& tile);
    std::size_t effortOf(const Rect& work) const;
    void computeTiles(std::span<StateTile* const> tiles, const std::stop_token& stop);
    void recount();

    Workers m_workers;
    StateField m_field;
    Rule m_rule;
    Grid m_grid;
    GridWrapping m_wrapping;
    Rect m_steppable;

    /// Only copied, never run.
    std::unique_ptr<Transition> m_transition;
    /// Guards the idle computers and the tallies while tiles are computed.
    std::mutex m_mutex;
    std::vector<std::unique_ptr<TileComputer>> m_idleComputers;

    Phase m_phase = 0;
    Phase m_oddPhase = 0; ///< The one that holds the odd generations.
    bool m_isPrepared = false;
    std::vector<StateTile*> m_changed;
    std::vector<StateTile*> m_awake;
    std::size_t m_computedCount = 0; ///< Of the awake tiles.
    std::vector<GridWrapping::View> m_views;
    std::uint64_t m_effort = 0;
    std::size_t m_tileStepsSinceSweep = 0;

    /// Tallies are kept up only while someone observes.
    bool m_areTalliesKept = false;
    std::array<StateTally, 2> m_tallies;
};

} // namespace chromalife::states
