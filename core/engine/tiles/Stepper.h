#pragma once

#include "core/base/Parallel.h"
#include "core/engine/Engine.h"
#include "core/engine/tiles/CellKernel.h"
#include "core/engine/tiles/ColorKernel.h"
#include "core/engine/tiles/Seams.h"

namespace chromalife::tiles {

/// Takes a field from one generation to the next: prepare(), compute(), perhaps mutate(), and commit(). Until the
/// commit, phase() stays whole, and a call that was stopped or threw std::bad_alloc can be made again to go on.
class Stepper {
public:
    Stepper(TileField& field, int threads) : m_field(field), m_workers(threads) {}

    /// For a field that has just been unpacked.
    void start(const Rule& rule, const Grid& grid);
    Phase phase() const { return m_phase; }
    /// Grows with the work done; a unit is about one tile of Life in one color.
    std::uint64_t effort() const { return m_effort; }

    /// Empty unless there is a reason not to go on.
    std::optional<AdvanceEnd> prepare(const std::stop_token& stop);
    /// After prepare(): whether the board only repeats its last two generations.
    bool isAsleep() const { return m_isAsleep; }
    /// While it is asleep, instead of computing them.
    void skip(Steps steps);

    /// False if it was stopped.
    bool compute(const std::stop_token& stop, bool isObserved);
    Rect nextBounds() const { return m_field.bounds(m_phase ^ 1); }
    void mutate(const MutatedCell& mutated);
    void commit();

    /// After std::bad_alloc. True if it freed enough to be worth going on.
    bool reclaimMemory();

    /// Of the generation that was last committed.
    StepReport report();

private:
    void settle(WorkTile& tile);
    std::size_t effortPerTile() const;
    void stepSlice(std::span<WorkTile* const> tiles, bool isWorthSharing);
    Tally stepTiles(std::span<WorkTile* const> tiles);
    Sides checkOneColor(WorkTile& tile) const;
    void finish(SteppedTile stepped);
    void widenColors(WorkTile& tile);
    /// Returns by how much the tile's tally changed.
    Tally recount(WorkTile& tile, Phase phase) const;

    TileField& m_field;
    Workers m_workers;
    Seams m_seams;
    RuleCircuit m_circuit{Rule{}};
    CellKernel m_stepCells = nullptr;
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
