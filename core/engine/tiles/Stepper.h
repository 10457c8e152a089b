#pragma once

#include "core/base/Parallel.h"
#include "core/engine/Engine.h"
#include "core/engine/tiles/CellStepper.h"
#include "core/engine/tiles/ColorKernel.h"
#include "core/engine/tiles/Seams.h"
#include "core/engine/tiles/TallyKernel.h"
#include "core/engine/tiles/Wavefront.h"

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
    Steps leap(Steps most);

    bool compute(const std::stop_token& stop, bool isObserved);
    Rect nextBounds() const { return m_field.bounds(m_phase ^ 1); }
    void mutate(Point place, Color color);
    void commit();
    StepReport report(bool countsStates);

private:
    const CellStepper& cells() const { return m_cells[m_phase & m_phaseMask]; }
    const RuleCircuit& circuit() const { return cells().circuit(); }
    void settle(WorkTile& tile);
    bool isBeyondCache(std::size_t awakeCount) const;
    std::size_t effortPerTile() const;
    void stepSlice(std::span<const AwakeTile> tiles, bool isWorthSharing);
    Tally stepTiles(std::span<const AwakeTile> tiles);
    std::optional<Wavefront::Shape> shapeOfLeap(Steps most);
    bool suitsLeap(const Wavefront::Shape& shape) const;
    bool leapIn(const Wavefront::Shape& shape, std::span<const AwakeTile> awake);
    void stepInLeap(const Batch& batch, bool isLast);
    void checkOneColor(const AwakeTile& awake, Footprint& change) const;
    void finish(WorkTile& tile, Phase next, Footprint change);
    void widenColors(WorkTile& tile);
    /// Returns by how much the tile's tally changed.
    Tally recount(WorkTile& tile, Phase phase) const;

    TileField m_field;
    Workers m_workers;
    Seams m_seams;
    /// By the phase that they step from, masked. Only a rule that alternates needs the second.
    std::array<CellStepper, 2> m_cells;
    Phase m_phaseMask = 0;
    std::array<ColorKernel, 2> m_blendColors{};
    TallyKernel m_tallyOf = nullptr;

    Phase m_phase = 0;
    bool m_isPrepared = false;
    bool m_isAsleep = false;
    /// compute() has begun a step that is not yet committed.
    bool m_isUnderWay = false;
    /// After a leap has failed, the next try waits.
    int m_stepsUntilLeap = 0;
    /// The awake tiles that this step has not come to yet.
    std::span<const AwakeTile> m_remaining;
    std::uint64_t m_effort = 0;
    std::size_t m_stepsSinceSweep = 0;

    /// Tallies are kept up only while someone observes.
    bool m_areTalliesKept = false;
    std::array<Tally, 2> m_totals;
};

} // namespace chromalife::tiles
