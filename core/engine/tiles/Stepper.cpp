#include "core/engine/tiles/Stepper.h"

#include "core/engine/Effort.h"
#include "core/engine/tiles/RimBirths.h"

#include <mutex>
#include <utility>

namespace chromalife::tiles {
namespace {

/// Each stage of a step runs over this many tiles, which stay in the cache for the next stage.
constexpr std::size_t batchSize = 32;
/// About as many as a core's own cache holds. A color plane counts for eight.
constexpr std::size_t tilesInCache = 640;
constexpr std::size_t prefetchDistance = 4;

constexpr Steps shortestLeap = 4;
/// For each thread. A leap cannot be stopped.
constexpr std::size_t effortPerLeap = 2 * effortPerSlice;
/// A leap looks at each place of the tiles' box, so there may be only this many for each awake tile.
constexpr std::size_t placesPerAwakeTile = 6;
constexpr int stepsAfterFailedLeap = 64;

/// Adds what was changed from outside the rules.
[[gnu::always_inline]] inline void addDisturbed(WorkTile& tile, Footprint& change) {
    if (tile.isDisturbed) {
        tile.isDisturbed = false;
        change |= std::exchange(tile.disturbed, {});
    }
}

} // namespace

bool Stepper::unpack(const World& world, const std::stop_token& stop) {
    m_seams = Seams{world.grid};
    m_phaseMask = world.rule.alternates() ? 1 : 0;
    for (Phase phase = 0; phase <= m_phaseMask; ++phase) {
        m_cells[phase].setRule(world.rule.isPlain() ? world.rule : world.rule.stepAt(world.generation + phase));
        m_blendColors[phase] = colorKernel(m_cells[phase].circuit());
    }
    m_tallyOf = tallyKernel();
    m_phase = 0;
    m_isPrepared = m_isUnderWay = m_areTalliesKept = false;
    m_stepsUntilLeap = 0;
    m_remaining = {};
    m_stepsSinceSweep = 0;
    return m_field.unpack(world.board, world.grid, m_workers, stop);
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
    const std::span<AwakeTile> awake = m_field.takeAwake();
    // The tiles that were stepped last are the ones that are still in the cache.
    if (m_phase == 1 && isBeyondCache(awake.size()) && m_workers.isOneThread()) {
        std::ranges::reverse(awake);
    }
    m_remaining = awake;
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

bool Stepper::isBeyondCache(std::size_t awakeCount) const {
    const std::size_t all = m_field.tiles().size();
    return awakeCount * (all + 8 * m_field.colorPlaneCount()) > tilesInCache * all;
}

std::size_t Stepper::effortPerTile() const {
    constexpr std::size_t effortOfColors = 16;
    const std::size_t planes = m_field.colorPlaneCount();
    return cells().effort() + (m_areTalliesKept ? 2 : 0) +
           (planes == 0 ? 0 : effortOfColors * planes / m_field.tiles().size());
}

bool Stepper::compute(const std::stop_token& stop, bool isObserved) {
    m_isUnderWay = true;
    m_areTalliesKept = m_areTalliesKept && isObserved;
    m_cells[m_phase & m_phaseMask].expect(m_remaining.size());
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

void Stepper::stepSlice(std::span<const AwakeTile> tiles, bool isWorthSharing) {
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

Tally Stepper::stepTiles(std::span<const AwakeTile> tiles) {
    const Phase phase = m_phase;
    const bool isLarge = isBeyondCache(m_remaining.size());
    std::array<Footprint, batchSize> changes;
    Tally change;
    while (!tiles.empty()) {
        const std::size_t count = std::min(batchSize, tiles.size());
        const auto ahead = tiles.subspan(isLarge ? std::min(prefetchDistance, tiles.size()) : tiles.size());
        const Batch batch{tiles.first(count), std::span{changes}.first(count), phase, isLarge, ahead};
        cells().step(batch);
        if (!m_field.isOneColor()) {
            m_blendColors[phase & m_phaseMask](batch, circuit());
            for (std::size_t index = 0; index < count; ++index) {
                checkOneColor(tiles[index], changes[index]);
            }
        }
        for (std::size_t index = 0; m_areTalliesKept && index < count; ++index) {
            change = change + recount(*tiles[index].tile, phase ^ 1);
        }
        for (std::size_t index = 0; index < count; ++index) {
            finish(*tiles[index].tile, phase ^ 1, changes[index]);
        }
        tiles = tiles.subspan(count);
    }
    return change;
}

/// A tile of one color can get another only from the cells around it.
void Stepper::checkOneColor(const AwakeTile& awake, Footprint& change) const {
    WorkTile& tile = *awake.tile;
    if (!tile.colors && tile.isNearOtherColors() &&
        !RimBirths{tile, m_phase, circuit().parents, awake.rows}.areAll(tile.color)) {
        // Other threads are reading this tile's color, so the change has to wait.
        tile.needsColors = true;
        change = Footprint::ofTile();
    }
}

[[gnu::always_inline]] inline void Stepper::finish(WorkTile& tile, Phase next, Footprint change) {
    addDisturbed(tile, change);
    if (change.rows == 0) {
        return;
    }
    tile.isLeafStale[next] = true;
    if (tile.isOnSeam || tile.needsColors) {
        m_field.markPending(tile);
    }
    m_field.announce(tile, next, change);
}

Steps Stepper::leap(Steps most) {
    const std::optional<Wavefront::Shape> shape = shapeOfLeap(most);
    if (!shape) {
        return 0;
    }
    // New tiles end the life of the span.
    const std::vector<AwakeTile> awake(m_remaining.begin(), m_remaining.end());
    const std::size_t tileSteps = awake.size() * shape->generations;
    for (Phase phase = 0; phase <= m_phaseMask; ++phase) {
        m_cells[phase].expect(tileSteps);
    }
    if (!leapIn(*shape, awake)) {
        std::ranges::for_each(awake, [this](const AwakeTile& some) { m_field.wakeAgain(some); });
        m_remaining = m_field.takeAwake();
        m_stepsUntilLeap = stepsAfterFailedLeap;
        return 0;
    }
    m_phase ^= shape->generations & 1;
    m_remaining = {};
    m_isPrepared = m_areTalliesKept = false;
    m_stepsSinceSweep += tileSteps - awake.size();
    m_effort += tileSteps * effortPerTile();
    return shape->generations;
}

/// Empty if single steps are as fast.
std::optional<Wavefront::Shape> Stepper::shapeOfLeap(Steps most) {
    const std::size_t awake = m_remaining.size();
    m_stepsUntilLeap = std::max(m_stepsUntilLeap - 1, 0);
    if (!isBeyondCache(awake) || m_isUnderWay || m_stepsUntilLeap > 0) {
        return std::nullopt;
    }
    // The tiles of a wave have to fit into the cache together.
    const bool isInColor = 4 * m_field.colorPlaneCount() > m_field.tiles().size();
    Wavefront::Shape shape{.generations = isInColor ? 12 : 16, .stripWidth = isInColor ? 8 : Wavefront::widestStrip};
    const std::size_t effort = awake * effortPerTile();
    shape.threads = effort < effortWorthSharing ? 1 : m_workers.threadCount();
    const auto affordable = static_cast<Steps>(effortPerLeap * shape.threads / effort);
    shape.generations = static_cast<int>(std::min<Steps>({shape.generations, most, affordable}));
    return shape.generations >= shortestLeap && suitsLeap(shape) ? std::optional{shape} : std::nullopt;
}

bool Stepper::suitsLeap(const Wavefront::Shape& shape) const {
    const Rect box = m_field.box();
    const auto places = static_cast<double>(box.width()) * static_cast<double>(box.height());
    // Tiles that are added ahead of time must not be what uses up the budget.
    return !m_field.hasSeams() && places <= static_cast<double>(placesPerAwakeTile * m_remaining.size()) &&
           Wavefront::canShare(box, shape) && m_field.hasRoom(Wavefront::bytesFor(box) + m_field.memoryUsed() / 8);
}

/// If it is false, no cell has changed, but tiles may have been added.
bool Stepper::leapIn(const Wavefront::Shape& shape, std::span<const AwakeTile> awake) {
    std::optional<Wavefront> wavefront;
    try {
        m_field.growAhead(m_phase, shape.generations);
        if (!suitsLeap(shape)) {
            return false;
        }
        wavefront.emplace(m_field.tiles(), m_field.box(), shape);
    } catch (const std::bad_alloc&) {
        return false;
    }
    wavefront->run(awake, m_workers, [this, &shape](auto tiles, auto changes, int generation) {
        stepInLeap({tiles, changes, m_phase ^ (generation & 1), true}, generation + 1 == shape.generations);
    });
    return true;
}

/// Before the last generation, the Wavefront itself finds what is awake.
void Stepper::stepInLeap(const Batch& batch, bool isLast) {
    const CellStepper& stepper = m_cells[batch.phase & m_phaseMask];
    const Phase next = batch.phase ^ 1;
    stepper.step(batch);
    if (!m_field.isOneColor()) {
        m_blendColors[batch.phase & m_phaseMask](batch, stepper.circuit());
    }
    for (std::size_t index = 0; index < batch.tiles.size(); ++index) {
        WorkTile& tile = *batch.tiles[index].tile;
        Footprint& change = batch.changes[index];
        if (isLast) {
            finish(tile, next, change);
        } else {
            addDisturbed(tile, change);
            tile.isLeafStale[next] = true;
            tile.shareRows(next);
        }
    }
}

void Stepper::widenColors(WorkTile& tile) {
    const RimBirths births{tile, m_phase, circuit().parents};
    const bool mayHoldGhosts = tile.inside != nullptr;
    if (tile.occupiedSides(m_phase) == 0 && !mayHoldGhosts && births.areAll(births.firstColor())) {
        tile.recolor(births.firstColor());
    } else {
        m_field.addColorPlane(tile);
        births.writeTo(tile);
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
    m_isPrepared = m_isUnderWay = false;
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
