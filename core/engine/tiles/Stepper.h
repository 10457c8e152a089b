#pragma once

#include "core/base/Parallel.h"
#include "core/engine/Engine.h"
#include "core/engine/tiles/CellKernel.h"
#include "core/engine/tiles/ColorKernel.h"
#include "core/engine/tiles/Seams.h"

namespace chromalife::tiles {

/// Steps a board at one bit a cell, for StepwiseEngine, which describes these functions.
class Stepper {
public:
    explicit Stepper(const EngineOptions& options) : m_field(options.memory), m_workers(options.threads) {}

    void setBudget(Bytes budget) { m_field.setBudget(budget); }
    Bytes memoryUsed() const { return m_field.memoryUsed(); }
    bool reclaimMemory();

    void clear() { m_field.clear(); }
    bool unpack(const World& world, const std::stop_token& stop);
    const Board& pack() { return m_field.pack(m_phase); }
    std::uint64_t effort() const { return m_effort; }

    std::optional<AdvanceEnd> prepare(const std::stop_token& stop);
    bool isAsleep() const { return m_isAsleep; }
    void skip(Steps steps);

    bool compute(const std::stop_token& stop, bool isObserved);
    Rect nextBounds() const { return m_field.bounds(m_phase ^ 1); }
    void mutate(Point place, Color color);
    void commit();
    StepReport report(bool countsStates);

private:
    const RuleCircuit& circuit() const { return m_circuits[m_phase]; }
    void settle(WorkTile& tile);
    std::size_t effortPerTile() const;
    void stepSlice(std::span<WorkTile* const> tiles, bool isWorthSharing);
    Tally stepTiles(std::span<WorkTile* const> tiles);
    Sides checkOneColor(WorkTile& tile) const;
    void finish(SteppedTile stepped);
    void widenColors(WorkTile& tile);
    /// Returns by how much the tile's tally changed.
    Tally recount(WorkTile& tile, Phase phase) const;

    TileField m_field;
    Workers m_workers;
    Seams m_seams;
    /// By the phase that they step from. They differ only under a rule that alternates.
    std::array<RuleCircuit, 2> m_circuits{RuleCircuit{Rule{}}, RuleCircuit{Rule{}}};
    std::array<CellKernel, 2> m_stepCells{};
    ColorKernel m_blendColors = nullptr;
    TallyKernel m_tallyOf = nullptr;

    Phase m_phase = 0;
    bool m_isPrepared = false;
    bool m_isAsleep = false;
    /// The awake tiles that this step has not come to yet.
    std::span<WorkTile* const> m_remaining;
    std::uint64_t m_effort = 0;
    std::size_t m_stepsSinceSweep = 0;

    /// Tallies are kept up only while someone observes.
    bool m_areTalliesKept = false;
    std::array<Tally, 2> m_totals;
};

} // namespace chromalife::tiles
