#include "core/engine/statetiles/StateStepper.h"

#include "core/engine/Effort.h"
#include "core/engine/RunnableBoard.h"
#include "core/engine/transitions/ByteWords.h"

#include <utility>

namespace chromalife::states {

void StateStepper::clear() {
    m_field.clear();
    m_changed.clear();
    m_awake.clear();
    if (m_rule.range() > Tile::size / 4) {
        m_idleComputers.clear(); // Their buffers are large.
    }
}

bool StateStepper::unpack(const World& world, const std::stop_token& stop) {
    if (!m_transition || world.rule != m_rule) {
        m_idleComputers.clear();
        m_transition = makeTransition(world.rule);
        m_rule = world.rule;
        m_field.setRule(m_rule);
    }
    m_grid = world.grid;
    m_wrapping = {m_grid, m_rule.range()};
    m_steppable = steppableArea(m_rule);
    m_phase = 0;
    m_oddPhase = world.generation.number() % 2 == 0 ? 1 : 0;
    m_isPrepared = m_areTalliesKept = false;
    m_computedCount = m_tileStepsSinceSweep = 0;
    if (!m_field.unpack(world.board, stop)) {
        return false;
    }
    for (const auto& tile : m_field.tiles()) {
        m_changed.push_back(tile.get());
    }
    return true;
}

bool StateStepper::reclaimMemory() {
    // Going on with less would spend all the time on sweeps.
    const Bytes worthwhile = memoryUsed() - memoryUsed() / 64;
    try {
        m_field.sweep();
    } catch (const std::bad_alloc&) {
        return false;
    }
    return memoryUsed() < worthwhile;
}

std::optional<AdvanceEnd> StateStepper::prepare(const std::stop_token& stop) {
    if (m_isPrepared) {
        return std::nullopt;
    }
    for (; !m_changed.empty(); m_changed.pop_back()) {
        StateTile& tile = *m_changed.back();
        if (stop.stop_requested()) {
            return AdvanceEnd::Stopped;
        }
        if (!m_steppable.contains(tile.changed) && !m_steppable.contains(tile.bounds(m_phase))) {
            return AdvanceEnd::EdgeOfUniverse;
        }
        wakeAround(tile);
        tile.changed = {};
    }
    if (m_tileStepsSinceSweep > tileStepsPerSweep * m_field.tiles().size()) {
        m_field.sweep();
        m_tileStepsSinceSweep = 0;
    }
    // In reading order, a tile's neighbors are still in the cache, and each thread keeps its part of the board.
    std::ranges::sort(m_awake, {},
                      [](const StateTile* tile) { return std::pair{tile->square.top, tile->square.left}; });
    m_changed.reserve(m_awake.size() + 1);
    m_tileStepsSinceSweep += m_awake.size();
    m_isPrepared = true;
    return std::nullopt;
}

void StateStepper::wake(StateTile& tile) {
    if (!tile.isAwake) {
        m_awake.push_back(&tile);
        tile.isAwake = true;
    }
}

void StateStepper::wakeAround(StateTile& tile) {
    m_wrapping.findSeeing(tile.changed, m_views);
    for (const GridWrapping::View& view : m_views) {
        m_field.forEachPart(view.cells, [&](Point corner, const Rect& part) {
            StateTile* const known = m_field.find(corner, tile);
            StateTile& woken = known ? *known : m_field.tileWith(corner);
            wake(woken);
            woken.work = woken.work.united(part);
        });
    }
}

void StateStepper::skip(Steps steps) {
    m_phase ^= static_cast<Phase>(steps & 1);
    m_effort += static_cast<std::uint64_t>(std::min<Steps>(steps, effortPerSlice));
}

std::size_t StateStepper::effortOf(const Rect& work) const {
    constexpr std::size_t effortPerTile = 16;
    const Coordinate cellsPerEffort = m_field.hasColorPlanes() || m_areTalliesKept ? 10 : 40;
    const Rect window = work.grown(m_rule.range());
    return effortPerTile + window.width() * window.height() / cellsPerEffort;
}

bool StateStepper::compute(const std::stop_token& stop, bool isObserved) {
    m_areTalliesKept = m_areTalliesKept && isObserved;
    // Even the largest tiles must come several to a slice, or threads would have nothing to share.
    constexpr std::size_t fewestTilesPerSlice = 4;
    while (m_computedCount < m_awake.size()) {
        const auto rest = std::span{m_awake}.subspan(m_computedCount);
        std::size_t count = 0;
        std::size_t effort = 0;
        while (count < rest.size() && (effort < effortPerSlice || count < fewestTilesPerSlice)) {
            effort += effortOf(rest[count++]->work);
        }
        if (effort < effortWorthSharing || count == 1 || m_workers.isOneThread()) {
            computeTiles(rest.first(count), stop);
        } else {
            m_workers.share(
                count, [&](std::size_t first, std::size_t length) { computeTiles(rest.subspan(first, length), stop); });
        }
        if (stop.stop_requested()) {
            return false;
        }
        m_computedCount += count;
        m_effort += effort;
    }
    m_changed.clear();
    for (StateTile* tile : m_awake) {
        if (!tile->addedColors.empty()) {
            tile->colors.swap(tile->addedColors);
        }
        if (!tile->changed.isEmpty()) {
            m_changed.push_back(tile);
        }
    }
    return true;
}

/// Under a large rule table a slice can take a second, so it may be stopped after any tile.
void StateStepper::computeTiles(std::span<StateTile* const> tiles, const std::stop_token& stop) {
    std::unique_ptr<TileComputer> computer;
    if (const std::scoped_lock lock{m_mutex}; !m_idleComputers.empty()) {
        computer = std::move(m_idleComputers.back());
        m_idleComputers.pop_back();
    }
    std::optional<StateTally> changes;
    if (m_areTalliesKept) {
        changes.emplace();
    }
    const auto keepChanges = [&] {
        if (changes) {
            const std::scoped_lock lock{m_mutex};
            m_tallies[m_phase ^ 1].add(*changes, m_rule.stateCount());
        }
    };
    try {
        if (!computer) {
            computer = std::make_unique<TileComputer>(m_rule, m_transition->copy());
        }
        const StepContext step{m_field, m_grid, m_wrapping, m_phase, m_phase == m_oddPhase};
        for (StateTile* tile : tiles) {
            // It has no work left if it was done before a stop, or before memory ran out.
            if (!tile->work.isEmpty() && !stop.stop_requested()) {
                computer->compute(*tile, step, changes ? &*changes : nullptr);
            }
        }
    } catch (const std::bad_alloc&) {
        keepChanges();
        throw;
    }
    keepChanges();
    const std::scoped_lock lock{m_mutex};
    m_idleComputers.push_back(std::move(computer));
}

void StateStepper::mutate(Point place, Color color) {
    StateTile& tile = m_field.tileWith(place);
    wake(tile); // If memory runs out below, a sweep must not count this tile as memory gained.
    if (tile.colors.empty() && color != m_field.commonColor()) {
        tile.colors = m_field.newColorPlane();
    }
    // Nothing can fail from here on.
    if (!tile.colors.empty()) {
        tile.colors[tile.indexOf(place)] = color;
    }
    const Phase next = m_phase ^ 1;
    const State old = std::exchange(*tile.cellAt(place, next), 1);
    m_tallies[next].change(place, old, 1, *tile.cellAt(place, m_phase), m_field.traits());
    if (tile.changed.isEmpty()) {
        m_changed.push_back(&tile);
    }
    tile.disturbed = Rect::spanning(place, place);
    tile.changed = tile.changed.united(tile.disturbed);
    tile.areLeavesStale = {true, true};
}

void StateStepper::commit() {
    for (StateTile* tile : m_awake) {
        tile->isAwake = false;
    }
    m_awake.clear();
    m_computedCount = 0;
    m_phase ^= 1;
    m_isPrepared = false;
    m_effort += 4;
}

/// As if phase 0 and then phase 1 were written to an empty board.
void StateStepper::recount() {
    m_tallies = {};
    for (const auto& tile : m_field.tiles()) {
        const auto& [first, second] = tile->states;
        for (std::ptrdiff_t word = 0; word < std::ssize(first); word += cellsPerWord) {
            for (ByteWord rest = nonzeroBytes(wordAt(&first[word]) | wordAt(&second[word])); rest != 0;
                 rest &= rest - 1) {
                const std::ptrdiff_t index = word + firstNonzeroByte(rest);
                const Point place = tile->square.topLeft() + Point{index % tile->side, index / tile->side};
                m_tallies[0].change(place, 0, first[index], 0, m_field.traits());
                m_tallies[1].change(place, 0, second[index], first[index], m_field.traits());
            }
        }
    }
    m_areTalliesKept = true;
}

StepReport StateStepper::report(bool countsStates) {
    if (!m_areTalliesKept) {
        recount();
    }
    const StateTally& now = m_tallies[m_phase];
    const StateTally& before = m_tallies[m_phase ^ 1];
    StepReport result{.shapeHash = now.hash};
    Population populationBefore = 0;
    for (int state = 1; state < m_rule.stateCount(); ++state) {
        result.occupied += now.cellsByState[state];
        if (m_field.traits().isAlive[state]) {
            result.population += now.cellsByState[state];
            populationBefore += before.cellsByState[state];
        }
    }
    const std::uint64_t flips = now.flips + before.flips;
    const Population births = (flips + result.population - populationBefore) / 2;
    result.turnover = {births, flips - births};
    if (countsStates) {
        result.stateCounts.assign(now.cellsByState.begin(), now.cellsByState.begin() + m_rule.stateCount());
        result.stateCounts.front() = 0;
    }
    return result;
}

} // namespace chromalife::states
