#include "core/analysis/circuits/ObjectSearch.h"

#include "core/analysis/cells/Cycle.h"
#include "core/analysis/cells/Simplified.h"
#include "core/board/BoardBuilder.h"
#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "core/edit/Limits.h"
#include "core/engine/Engine.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace chromalife {

std::optional<ObjectSearch> ObjectSearch::of(const World& sample) {
    constexpr Steps longestPeriod = 1'200;
    constexpr Steps mostCellsOfAllPhases = 200'000;
    const World plain = analysis::simplified({sample.board, sample.rule, {}, {}, sample.generation});
    if (plain.board.isEmpty() || plain.board.population() > mostSampleCells) {
        return std::nullopt;
    }
    analysis::Stepper stepper{plain.rule};
    std::vector<analysis::Cells> phases{stepper.normalized(analysis::cellsOf(plain))};
    const Steps limit = std::min(longestPeriod, mostCellsOfAllPhases / std::ssize(phases.front().places));
    const std::optional<analysis::Cycle> cycle = cycleOf(phases.front(), limit, stepper);
    const Steps period = cycle ? cycle->motion.period : 1;
    while (cycle && std::ssize(phases) <= period) {
        phases.push_back(stepper.stepped(phases.back()));
    }

    // Where several variants look alike, a replacement is run rather than turned, and turned rather than mirrored.
    std::vector<analysis::Symmetry> symmetries{stepper.symmetries().begin(), stepper.symmetries().end()};
    std::ranges::stable_partition(symmetries, [](const analysis::Symmetry& symmetry) {
        return symmetry.xAxis.x * symmetry.yAxis.y > symmetry.xAxis.y * symmetry.yAxis.x;
    });
    ObjectSearch search;
    search.m_middle = boundsOf(phases.front()).center();
    search.m_generation = plain.generation;
    std::unordered_set<analysis::Cells, analysis::CellsHash> seen;
    for (const analysis::Symmetry& symmetry : symmetries) {
        for (Steps phase = 0; phase < period; ++phase) {
            const analysis::Cells shape = turned(phases[phase], symmetry);
            if (seen.insert(stepper.normalized(shape)).second) {
                search.m_matcher.add(shape);
                Variant& variant = search.m_variants.emplace_back(Variant{symmetry, phase, boundsOf(shape)});
                if (cycle) {
                    variant.next.emplace(turned(phases[phase + 1], symmetry));
                }
            }
        }
    }
    return search;
}

std::optional<std::vector<Occurrence>> ObjectSearch::occurrencesIn(const World& world) const {
    const World plain = analysis::simplified(world);
    if (plain.board.population() > mostBoardCells) {
        return std::nullopt;
    }
    const analysis::CellsInContext cells{analysis::cellsOf(plain)};
    std::vector<Occurrence> found = m_matcher.matchesIn(cells);
    if (!found.empty() && m_variants.front().next) {
        const analysis::CellsInContext next{analysis::Stepper{plain.rule}.stepped(cells.cells())};
        std::erase_if(found,
                      [&](const Occurrence& one) { return !next.hasAlone(*m_variants[one.shape].next, one.offset); });
    }
    return found;
}

Rect ObjectSearch::boxOf(const Occurrence& occurrence) const {
    return m_variants[occurrence.shape].box.translated(occurrence.offset);
}

std::optional<Board> ObjectSearch::replaced(const World& world, std::span<const Occurrence> occurrences,
                                            const Board& replacement) const {
    if (!isWithinEditLimit(replacement)) {
        return std::nullopt;
    }
    const World start{
        translated(replacement, m_middle - replacement.bounds().center()), world.rule, {}, {}, m_generation};
    std::map<Steps, Board> phases;
    BoardBuilder removed;
    BoardBuilder added;
    Population count = 0;
    bool fits = true;
    for (const Occurrence& occurrence : occurrences) {
        const Variant& variant = m_variants[occurrence.shape];
        const auto [phase, isNew] = phases.try_emplace(variant.phase);
        if (isNew) {
            phase->second = advanced(start, variant.phase).board;
        }
        count += phase->second.population();
        if (count > editCellLimit) {
            return std::nullopt;
        }
        for (const Point place : m_matcher.shape(occurrence.shape).places) {
            removed.set(place + occurrence.offset);
        }
        phase->second.visitCells([&, area = world.grid.area()](Point place, Cell cell) {
            const Point target = variant.symmetry.ofPlace(place) + occurrence.offset;
            fits = fits && area.contains(target);
            added.set(target, cell);
        });
    }
    return fits ? std::optional{overlaid(without(world.board, removed.build()), added.build())} : std::nullopt;
}

} // namespace chromalife
