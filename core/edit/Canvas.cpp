#include "core/edit/Canvas.h"

#include "core/board/Combine.h"
#include "core/edit/Placement.h"
#include "core/edit/Wrapping.h"

#include <iterator>

namespace chromalife {
namespace {

Floating lifted(const Canvas& canvas) {
    if (canvas.selection.floating) {
        return *canvas.selection.floating;
    }
    const Board& mask = canvas.selection.mask;
    Floating floating{without(canvas.board, mask), within(canvas.board, mask), mask};
    for (const Label& label : canvas.labels) {
        (mask.contains(label.place) ? floating.labels : floating.groundLabels).push_back(label);
    }
    return floating;
}

Floating carried(Floating floating, const RigidMove& move) {
    floating.cells = move.of(floating.cells);
    floating.region = move.of(floating.region);
    floating.labels = move.of(std::move(floating.labels));
    return floating;
}

/// The whole selection goes inside if it can, and in any case its cells.
Floating pushedInside(Floating floating, const Grid& grid) {
    if (grid.edges == Edges::Dead) {
        floating = carried(floating, shiftBy(offsetInto(grid.area(), floating.region.bounds())));
        floating = carried(floating, shiftBy(offsetInto(grid.area(), floating.cells.bounds())));
    }
    return floating;
}

Canvas laidDown(Floating floating, const Grid& grid) {
    // What has gone wholly over a joined edge goes on from the other side, so that it can circle the grid for ever.
    for (int round = 0; round < crossingLimit; ++round) {
        const std::optional<RigidMove> crossing = crossingFor(floating.region.bounds(), grid);
        if (!crossing) {
            break;
        }
        floating = carried(std::move(floating), *crossing);
    }
    Canvas canvas{overlaid(floating.ground, wrapped(floating.cells, grid)),
                  {grid.edges == Edges::Dead ? floating.region : wrapped(floating.region, grid), floating},
                  floating.groundLabels,
                  grid};
    std::ranges::move(wrapped(floating.labels, grid), std::back_inserter(canvas.labels));
    return canvas;
}

} // namespace

Board Canvas::selectedCells() const {
    return selection.floating ? selection.floating->cells : within(board, selection.mask);
}

Labels Canvas::selectedLabels() const {
    if (selection.floating) {
        return selection.floating->labels;
    }
    Labels inside = labels;
    std::erase_if(inside, [&](const Label& label) { return !selection.mask.contains(label.place); });
    return inside;
}

Population Canvas::cellsOffTheBoard() const {
    const Board cells = selectedCells();
    return cells.population() - wrapped(cells, grid).population();
}

Canvas Canvas::moved(Point offset) const {
    return laidDown(carried(lifted(*this), shiftBy(possibleOffset(region().bounds(), offset))), grid);
}

Canvas Canvas::turned(Orientation orientation) const {
    Floating floating = lifted(*this);
    for (const RigidMove& move : turnWithin(region().bounds(), orientation)) {
        floating = carried(std::move(floating), move);
    }
    return laidDown(pushedInside(std::move(floating), grid), grid);
}

std::optional<Canvas> Canvas::reshaped(const Reshaping& reshaping) const {
    const Rect box = region().bounds();
    Floating floating = carried(lifted(*this), shiftBy(possibleOffset(box, -box.topLeft())));
    const std::optional<Board> cells = reshaping.cells(floating.cells);
    const std::optional<Board> places = reshaping.cells(floating.region);
    if (!cells || !places) {
        return std::nullopt;
    }
    floating.cells = *cells;
    floating.region = *places;
    floating.labels = reshaping.labels(std::move(floating.labels));
    floating = carried(floating, shiftBy(possibleOffset(places->bounds(), box.center() - places->bounds().center())));
    return laidDown(pushedInside(std::move(floating), grid), grid);
}

Canvas Canvas::duplicated() const {
    return {
        board, {selection.mask, Floating{board, selectedCells(), region(), labels, selectedLabels()}}, labels, grid};
}

Canvas Canvas::replaced(const Board& cells) const {
    Floating floating = lifted(*this);
    if (!selection.floating) {
        return {overlaid(floating.ground, cells), selection, labels, grid};
    }
    floating.cells = cells;
    return laidDown(std::move(floating), grid);
}

Canvas Canvas::evolved(const Board& cells) const {
    Floating floating = lifted(*this);
    floating.cells = cells;
    floating.region = cells.isEmpty() ? floating.region : Board::filled(cells.bounds());
    return laidDown(std::move(floating), grid);
}

Canvas Canvas::shrunk() const {
    const Board smaller = within(region(), selectedCells().bounds());
    if (!selection.floating || smaller.isEmpty()) {
        return {board, {smaller, std::nullopt}, labels, grid};
    }
    Floating floating = *selection.floating;
    floating.region = smaller;
    return laidDown(std::move(floating), grid);
}

Canvas Canvas::clearedInside() const {
    Floating floating = lifted(*this);
    return {floating.ground, selection.landed(), std::move(floating.groundLabels), grid};
}

Canvas Canvas::clearedOutside() const {
    return {wrapped(selectedCells(), grid), selection.landed(), wrapped(selectedLabels(), grid), grid};
}

} // namespace chromalife
