#include "core/analysis/circuits/ObjectSearch.h"

#include "core/analysis/cells/Cycle.h"
#include "core/analysis/cells/Simplified.h"
#include "core/board/BoardBuilder.h"
#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "core/edit/Limits.h"
#include "core/edit/Wrapping.h"
#include "core/engine/Engine.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace chromalife {
namespace {

/// The board, and what its joined edges show for `margin` cells beyond them.
Board unfolded(const World& world, Coordinate margin) {
    if (world.grid.edges == Edges::Dead) {
        return world.board;
    }
    const Rect area = world.grid.area();
    const Rect reach = area.grown(margin).intersected(Rect::universe());
    const Board inside = Board::filled(area);
    const Board rim =
        without(world.board, Board::filled(world.grid.area(Rect::universe().grown(margin)).grown(-margin)));
    Board beyond;
    // The second round fills the corners.
    for (int round = 0; round < 2; ++round) {
        const Board known = overlaid(rim, beyond);
        for (const Point outside :
             {Point{area.left - 1, 0}, Point{area.right + 1, 0}, Point{0, area.top - 1}, Point{0, area.bottom + 1}}) {
            if (const std::optional<RigidMove> crossing = crossingFor(Rect::spanning(outside, outside), world.grid)) {
                beyond = overlaid(beyond, without(within(crossing->of(known), reach), inside));
            }
        }
    }
    return overlaid(world.board, beyond);
}

} // namespace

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
                search.m_longestSide = std::max({search.m_longestSide, variant.box.width(), variant.box.height()});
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
    // Room for an object that has one cell on the board, for its neighbors and for theirs.
    const Coordinate margin = m_longestSide + 2 * Coordinate{plain.rule.range()} + 1;
    const analysis::CellsInContext cells{analysis::cellsOf(plain.withBoard(unfolded(plain, margin)))};
    std::vector<Occurrence> found = m_matcher.matchesIn(cells);
    if (!found.empty() && m_variants.front().next) {
        const analysis::CellsInContext next{analysis::Stepper{plain.rule}.stepped(cells.cells())};
        std::erase_if(found,
                      [&](const Occurrence& one) { return !next.hasAlone(*m_variants[one.shape].next, one.offset); });
    }
    // One that lies across a joined edge was found on both sides of it.
    std::unordered_set<analysis::Cells, analysis::CellsHash> seen;
    std::erase_if(found, [&, area = world.grid.area()](const Occurrence& one) {
        if (area.contains(boxOf(one))) {
            return false;
        }
        const Board shape = toBoard(moved(m_matcher.shape(one.shape), one.offset));
        const Board onGrid = wrapped(shape, world.grid);
        return within(shape, area).isEmpty() || onGrid.population() != shape.population() ||
               !seen.insert(analysis::cellsOf({onGrid})).second;
    });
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
        phase->second.visitCells(
            [&](Point place, Cell cell) { added.set(variant.symmetry.ofPlace(place) + occurrence.offset, cell); });
    }
    const Board cells = added.build();
    if (world.grid.edges == Edges::Dead && !world.grid.area().contains(cells.bounds())) {
        return std::nullopt;
    }
    return overlaid(without(world.board, wrapped(removed.build(), world.grid)), wrapped(cells, world.grid));
}

} // namespace chromalife
