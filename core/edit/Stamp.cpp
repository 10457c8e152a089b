#include "core/edit/Stamp.h"

#include "core/board/Combine.h"
#include "core/edit/Limits.h"
#include "core/edit/Painting.h"
#include "core/edit/Placement.h"
#include "core/edit/Resize.h"
#include "core/edit/Wrapping.h"
#include "core/engine/Engine.h"
#include "core/rules/Conversion.h"

#include <unordered_map>

namespace chromalife {
namespace {

bool stampWraps(const Grid& grid, const Board& stamp) {
    return grid.edges != Edges::Dead && hasRoomFor(grid, stamp.bounds());
}

/// The live cells of either lie over the other states of both.
Board merged(const World& world, const Board& cells, Board (*combine)(const Board&, const Board&)) {
    const Board under = within(world.board, cells);
    const Board aliveUnder = cellsAlive(under, world.rule);
    const Board aliveOver = cellsAlive(cells, world.rule);
    if (aliveUnder == under && aliveOver == cells) {
        return combine(world.board, cells);
    }
    const Board others = combine(without(under, aliveUnder), without(cells, aliveOver));
    return overlaid(without(world.board, cells), overlaid(others, combine(aliveUnder, aliveOver)));
}

} // namespace

Stamp Stamp::centered() const {
    return moved(shiftBy(possibleOffset(cells.bounds(), -cells.bounds().center())));
}

std::optional<Stamp> Stamp::reshaped(const Reshaping& reshaping) const {
    const Stamp start = moved(shiftBy(possibleOffset(cells.bounds(), -cells.bounds().topLeft())));
    const std::optional<Board> changed = reshaping.cells(start.cells);
    return changed ? std::optional{Stamp{*changed, reshaping.labels(start.labels), rule, generation}} : std::nullopt;
}

Stamp Stamp::suitedTo(const Rule& boardRule, Generation boardGeneration) const {
    Stamp suited{cells, labels, boardRule, boardGeneration};
    if (boardRule != rule) {
        suited.cells = converted(cells, rule, boardRule).board;
    } else if (restartGeneration(rule, generation) != restartGeneration(rule, boardGeneration) &&
               isWithinEditLimit(cells)) {
        suited.cells = advanced(World{cells, rule, {}, {}, restartGeneration(rule, generation)}, 1).board;
    }
    return suited;
}

Point stampOffset(const Grid& grid, const Board& stamp, Point cell) {
    const Rect keptInside = stampWraps(grid, stamp) ? Rect{0, 0, 0, 0} : stamp.bounds();
    return possibleOffset(stamp.bounds(), offsetInto(grid.area(), keptInside, cell));
}

Board landedStamp(const Grid& grid, const Board& stamp, Point cell) {
    const Board moved = translated(stamp, stampOffset(grid, stamp, cell));
    return stampWraps(grid, stamp) ? wrapped(moved, grid) : within(moved, grid.area());
}

Board stamped(const World& world, const Board& stamp, Point cell, PasteMode mode) {
    const Board cells = landedStamp(world.grid, stamp, cell);
    switch (mode) {
    case PasteMode::Or: break;
    case PasteMode::Copy:
        return overlaid(without(world.board, landedStamp(world.grid, Board::filled(stamp.bounds()), cell)), cells);
    case PasteMode::Xor: return merged(world, cells, toggled);
    case PasteMode::Erase: return without(world.board, cells);
    }
    return merged(world, cells, overlaid);
}

Labels stampedLabels(Labels labels, const Grid& grid, const Stamp& stamp, Point cell, PasteMode mode) {
    if (mode == PasteMode::Erase) {
        return labels;
    }
    const Labels landed = shiftBy(stampOffset(grid, stamp.cells, cell)).of(stamp.labels);
    std::unordered_multimap<Point, std::size_t> before;
    for (std::size_t index = 0; index < labels.size() && !landed.empty(); ++index) {
        before.emplace(labels[index].place, index);
    }
    for (Label& label : wrapped(landed, grid)) {
        const auto [first, end] = before.equal_range(label.place);
        if (std::none_of(first, end, [&](const auto& entry) { return labels[entry.second].text == label.text; })) {
            labels.push_back(std::move(label));
        }
    }
    return labels;
}

} // namespace chromalife
