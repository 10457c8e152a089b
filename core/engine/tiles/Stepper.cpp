#include "core/engine/tiles/Stepper.h"

#include "core/engine/Effort.h"
#include "core/engine/tiles/RimBirths.h"

#include <mutex>
#include <utility>

namespace chromalife::tiles {
namespace {

/// Each stage of a step runs over this many tiles, which stay in the cache for the next stage.
constexpr std::size_t batchSize = 32;
constexpr std::size_t tilesInCache = 512;

/// Asks for what a step reads of a tile, ahead of time.
void prefetch(const WorkTile& tile) {
    constexpr std::size_t cacheLine = 64;
    const auto* bytes = reinterpret_cast<const std::byte*>(&tile);
#pragma GCC unroll 19
    for (std::size_t offset = 0; offset < sizeof(tile.cells) + 3 * cacheLine; offset += cacheLine) {
        __builtin_prefetch(bytes + offset);
    }
}

} // namespace

bool Stepper::unpack(const World& world, const std::stop_token& stop) {
    m_seams = Seams{world.grid};
    for (const Phase phase : {0, 1}) {
        const Rule rule = world.rule.isPlain() ? world.rule : world.rule.stepAt(world.generation + phase);
        if (rule != m_circuits[phase].rule) {
            m_circuits[phase] = rule == m_circuits[phase ^ 1].rule ? m_circuits[phase ^ 1] : RuleCircuit{rule};
        }
        m_stepCells[phase] = cellKernel(m_circuits[phase].inputs);
    }
    m_blendColors = colorKernel(m_circuits.front());
    m_tallyOf = tallyKernel();
    m_phase = 0;
    m_isPrepared = m_areTalliesKept = false;
    m_remaining = {};
    m_stepsSinceSweep = 0;
    return m_field.unpack(world.board, world.grid, stop);
}

std::optional<AdvanceEnd> Stepper::prepare(const std::stop_token& stop) {
    if (m_isPrepared) {
        return std::nullopt;
    }
    while (!m_field.pending().empty()) {
        const WorkTile& tile = *m_field.pending().back();
        if (stop.stop_requested()) {
            return AdvanceEnd::Stopped;
        }
        if (tile.isOnSeam && touchesCoordinateLimit(tile, m_phase)) {
            return AdvanceEnd::EdgeOfUniverse;
        }
        settle(m_field.takePending());
    }
    if (m_stepsSinceSweep > tileStepsPerSweep * m_field.tiles().size()) {
        m_field.sweep();
        m_stepsSinceSweep = 0;
    }
    m_remaining = m_field.takeAwake();
    m_stepsSinceSweep += m_remaining.size();
    m_isAsleep = m_remaining.empty();
    m_isPrepared = true;
    return std::nullopt;
}

void Stepper::settle(WorkTile& tile) {
    try {
        if (tile.isOnSeam) {
            m_seams.updateGhosts(m_field, tile, m_phase);
        }
        m_field.growAround(tile);
    } catch (const std::bad_alloc&) {
        m_field.markPending(tile);
        throw;
    }
}

void Stepper::skip(Steps steps) {
    m_phase ^= static_cast<Phase>(steps & 1);
    m_effort += static_cast<std::uint64_t>(std::min<Steps>(steps, effortPerSlice));
}

std::size_t Stepper::effortPerTile() const {
    constexpr std::size_t effortOfColors = 16;
    const std::size_t planes = m_field.colorPlaneCount();
    return 1 + circuit().gates.size() / 4 + (m_areTalliesKept ? 2 : 0) +
           (planes == 0 ? 0 : effortOfColors * planes / m_field.tiles().size());
}

bool Stepper::compute(const std::stop_token& stop, bool isObserved) {
    m_areTalliesKept = m_areTalliesKept && isObserved;
    const std::size_t effort = effortPerTile();
    while (!m_remaining.empty()) {
        const bool isLast = m_remaining.size() * effort <= effortPerSlice;
        const std::size_t count = isLast ? m_remaining.size() : effortPerSlice / effort;
        stepSlice(m_remaining.first(count), count * effort >= effortWorthSharing);
        m_remaining = m_remaining.subspan(count);
        m_effort += count * effort;
        if (!isLast && stop.stop_requested()) {
            return false;
        }
    }
    for (WorkTile* tile : m_field.pending()) {
        if (tile->needsColors) {
            widenColors(*tile);
        }
    }
    return true;
}

void Stepper::stepSlice(std::span<WorkTile* const> tiles, bool isWorthSharing) {
    Tally& total = m_totals[m_phase ^ 1];
    if (!isWorthSharing || m_workers.isOneThread()) {
        total = total + stepTiles(tiles);
        return;
    }
    std::mutex mutex;
    m_workers.share(tiles.size(), [&](std::size_t first, std::size_t count) {
        const Tally change = stepTiles(tiles.subspan(first, count));
        if (m_areTalliesKept) {
            const std::scoped_lock lock{mutex};
            total = total + change;
        }
    });
}

Tally Stepper::stepTiles(std::span<WorkTile* const> tiles) {
    constexpr std::size_t lookahead = 6;
    const Phase phase = m_phase;
    const CellKernel stepCells = m_stepCells[phase];
    const RuleCircuit& rule = circuit();
    const bool isLarge = m_field.tiles().size() + 8 * m_field.colorPlaneCount() > tilesInCache;
    std::array<SteppedTile, batchSize> room;
    Tally change;
    for (std::size_t first = 0; first < tiles.size(); first += batchSize) {
        const auto batch = std::span{room}.first(std::min(batchSize, tiles.size() - first));
        for (std::size_t index = first; SteppedTile& stepped : batch) {
            if (isLarge && index + lookahead < tiles.size()) {
                prefetch(*tiles[index + lookahead]);
            }
            WorkTile* tile = tiles[index++];
            stepped = {tile, stepCells(*tile, phase, rule)};
        }
        if (!m_field.isOneColor()) {
            m_blendColors(batch, phase, rule);
            for (SteppedTile& stepped : batch) {
                stepped.changed |= checkOneColor(*stepped.tile);
            }
        }
        for (const SteppedTile& stepped : batch) {
            if (m_areTalliesKept) {
                change = change + recount(*stepped.tile, phase ^ 1);
            }
            finish(stepped);
        }
    }
    return change;
}

/// A tile of one color can get another only from the cells around it.
Sides Stepper::checkOneColor(WorkTile& tile) const {
    if (tile.colors || (tile.occupied[m_phase ^ 1] & ~sideOf(here)) == 0 || !tile.seesOtherColors(m_phase)) {
        return 0;
    }
    const RimBirths births{tile, m_phase, circuit().parents};
    // Other threads are reading this tile's color, so the change has to wait.
    tile.needsColors = !births.areAll(tile.color);
    return tile.needsColors ? allSides : 0;
}

inline void Stepper::finish(SteppedTile stepped) {
    WorkTile& tile = *stepped.tile;
    const Phase next = m_phase ^ 1;
    const Sides changed = std::exchange(tile.isDisturbed, false) ? allSides : stepped.changed;
    if (changed == 0) {
        return;
    }
    tile.isLeafStale[next] = true;
    if ((tile.occupied[next] & tile.missing) != 0 || tile.isOnSeam || tile.needsColors) {
        m_field.markPending(tile);
    }
    m_field.wake(tile, changed);
}

void Stepper::widenColors(WorkTile& tile) {
    const RimBirths births{tile, m_phase, circuit().parents};
    const bool mayHoldGhosts = tile.inside != nullptr;
    if (tile.occupied[m_phase] == 0 && !mayHoldGhosts && births.areAll(births.firstColor())) {
        tile.color = births.firstColor();
    } else {
        m_field.addColorPlane(tile);
        births.writeTo(*tile.colors);
    }
    tile.needsColors = false;
}

void Stepper::mutate(Point place, Color color) {
    const Phase next = m_phase ^ 1;
    if (WorkTile* tile = m_field.paint(place, color, next)) {
        m_field.markPending(*tile);
        m_totals[next] = m_totals[next] + recount(*tile, next);
    }
}

void Stepper::commit() {
    m_phase ^= 1;
    m_isPrepared = false;
    m_effort += 4 + m_field.tiles().size() / 256;
}

bool Stepper::reclaimMemory() {
    // Going on with less would spend all the time on sweeps.
    const Bytes worthwhile = m_field.memoryUsed() - m_field.memoryUsed() / 64;
    try {
        if (m_remaining.empty()) {
            m_field.sweep();
        }
    } catch (const std::bad_alloc&) {
        return false;
    }
    return m_field.memoryUsed() < worthwhile;
}

Tally Stepper::recount(WorkTile& tile, Phase phase) const {
    const Tally before = tile.tallies[phase];
    tile.tallies[phase] = m_tallyOf(tile, phase);
    return tile.tallies[phase] - before;
}

StepReport Stepper::report(bool countsStates) {
    if (!m_areTalliesKept) {
        m_totals = {};
        for (const auto& tile : m_field.tiles()) {
            for (const Phase phase : {0, 1}) {
                recount(*tile, phase);
                m_totals[phase] = m_totals[phase] + tile->tallies[phase];
            }
        }
        m_areTalliesKept = true;
    }
    const Tally& now = m_totals[m_phase];
    const std::uint64_t deaths = m_totals[m_phase ^ 1].population + now.births - now.population;
    StepReport result{.population = now.population,
                      .turnover = Turnover{now.births, deaths},
                      .shapeHash = now.hash,
                      .occupied = now.population};
    if (countsStates) {
        result.stateCounts = {0, now.population};
    }
    return result;
}

} // namespace chromalife::tiles
