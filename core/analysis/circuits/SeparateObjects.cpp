#include "core/analysis/circuits/SeparateObjects.h"

#include "core/analysis/cells/Simplified.h"
#include "core/analysis/objects/CellGroups.h"
#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "core/engine/Engine.h"
#include "core/rules/Conversion.h"
#include "core/rules/Marks.h"

#include <algorithm>

namespace chromalife::analysis {
namespace {

/// From wide to narrow, because the pieces of a pulsar would pass for blinkers.
constexpr std::array<Coordinate, 9> groupingDistances{48, 24, 12, 8, 6, 4, 3, 2, 1};

class ObjectSplitter {
public:
    ObjectSplitter(Stepper& stepper, Job job) : m_stepper(stepper), m_job(std::move(job)) {}

    std::optional<std::vector<Cycle>> objectsOf(const Cells& cells) {
        if (!takeWhole(cells)) {
            split(cells, 0);
        }
        if (m_job.isCanceled()) {
            return std::nullopt;
        }
        if (m_loose.isEmpty()) {
            return m_objects;
        }
        // Loose cells may be the moving part of an oscillator whose still lifes were split off.
        Cells standing = sorted(m_loose);
        for (const Cycle& object : m_objects) {
            standing = object.motion.travels() ? standing : united(standing, object.cells);
        }
        std::erase_if(m_objects, [](const Cycle& object) { return !object.motion.travels(); });
        return takeWhole(standing) ? std::optional{m_objects} : std::nullopt;
    }

private:
    bool takeWhole(const Cells& cells) {
        constexpr Steps longestPeriod = 1'200;
        constexpr Steps mostWork = 4'000'000;
        const auto cost = static_cast<Steps>(cells.size() * costOfCell(m_stepper.rule()));
        const Steps limit = std::clamp(mostWork / std::max<Steps>(1, cost), Steps{4}, longestPeriod);
        const Point anchor = m_stepper.anchorOf(cells);
        const auto [known, isNew] = m_known.try_emplace(moved(cells, -anchor));
        if (const std::optional<Cycle> cycle = isNew ? cycleOf(known->first, limit, m_stepper) : std::nullopt) {
            known->second = cycle->motion;
        }
        if (known->second) {
            m_objects.push_back({cells, *known->second});
        }
        return known->second.has_value();
    }

    void split(const Cells& cells, std::size_t level) {
        if (level == groupingDistances.size()) {
            for (std::size_t index = 0; index < cells.size(); ++index) {
                m_loose.add(cells.places[index], cells.stateAt(index));
            }
            m_loose.isOdd = cells.isOdd;
            return;
        }
        CellGroups groups{cells, {}};
        groups.mergeWithin(groupingDistances[level]);
        for (const Cells& group : groups.groups()) {
            if (!m_job.isCanceled() && (group.size() == cells.size() || !takeWhole(group))) {
                split(group, level + 1);
            }
        }
    }

    Stepper& m_stepper;
    Job m_job;
    std::unordered_map<Cells, std::optional<Motion>, CellsHash> m_known;
    std::vector<Cycle> m_objects;
    Cells m_loose;
};

} // namespace

std::optional<std::vector<Cycle>> presentObjects(const Cells& cells, Stepper& stepper, const Job& job) {
    return cells.isEmpty() ? std::vector<Cycle>{} : ObjectSplitter{stepper, job}.objectsOf(cells);
}

TimeShifter::TimeShifter(const World& world, const Job& job)
    : m_world{world.board, world.rule, {}, {}, restartGeneration(world.rule, world.generation)} {
    const World plain = simplified(m_world);
    Stepper stepper{plain.rule};
    const auto objects = presentObjects(cellsOf(plain), stepper, job);
    if (!objects) {
        return;
    }
    m_groups.emplace();
    for (const Cycle& object : *objects) {
        auto group = std::ranges::find(*m_groups, object.motion, &Group::motion);
        group = group == m_groups->end() ? m_groups->insert(group, {object.motion}) : group;
        group->cells = overlaid(group->cells, within(world.board, toBoard(object.cells)));
    }
}

std::optional<Board> TimeShifter::after(Steps steps, const Job& job) const {
    if (!m_groups) {
        return boardAfterRun(m_world, steps, job);
    }
    // Marks and trails do not move with a spaceship.
    const bool hasFixedMarks = hasTrails(m_world.rule);
    Board all = hasFixedMarks ? without(m_world.board, liveCells(m_world.board, m_world.rule)) : Board{};
    for (const auto& [motion, cells] : *m_groups) {
        const PeriodCount count{steps, motion.period};
        const std::optional<Board> phase = boardAfterRun(m_world.withBoard(cells), count.rest, job);
        if (!phase) {
            return std::nullopt;
        }
        all =
            overlaid(all, translated(hasFixedMarks ? liveCells(*phase, m_world.rule) : *phase, count.shiftOf(motion)));
    }
    return all;
}

std::optional<Board> boardAfterRun(const World& world, Steps steps, const Job& job) {
    if (steps == 0 || (world.board.isEmpty() && !world.rule.hasB0())) {
        return world.board;
    }
    const std::unique_ptr<Engine> engine = makeEngine({.threads = 1, .memory = megabytes(512)});
    engine->load(world);
    if (engine->advanceTo(world.generation + steps, {job.stop}) != AdvanceEnd::Reached) {
        return std::nullopt;
    }
    return engine->world().board;
}

} // namespace chromalife::analysis
