#include "core/analysis/cells/Cells.h"

#include "core/board/BoardBuilder.h"

namespace chromalife::analysis {
namespace {

void unwrapAxis(std::vector<Point>& places, Coordinate Point::* axis, Coordinate size) {
    if (size == 0 || places.empty()) {
        return;
    }
    std::vector<Coordinate> values(places.size());
    std::ranges::transform(places, values.begin(), axis);
    std::ranges::sort(values);
    Coordinate widestGap = values.front() + size - values.back();
    Coordinate first = values.front();
    for (std::size_t index = 1; index < values.size(); ++index) {
        if (values[index] - values[index - 1] > widestGap) {
            widestGap = values[index] - values[index - 1];
            first = values[index];
        }
    }
    for (Point& place : places) {
        place.*axis += place.*axis < first ? size : 0;
    }
}

} // namespace

std::size_t CellsHash::operator()(const Cells& cells) const noexcept {
    const std::uint64_t hash = hashBytes(std::as_bytes(std::span{cells.places}), cells.isOdd ? 1 : 0);
    return cells.states.empty() ? hash : hashBytes(std::as_bytes(std::span{cells.states}), hash);
}

Cells cellsOf(const World& world) {
    Cells cells{.isOdd = world.rule.alternates() && world.generation.number() % 2 == 1};
    cells.places.reserve(static_cast<std::size_t>(world.board.population()));
    world.board.visitCells([&](Point place, Cell cell) { cells.add(place, cell.state()); });
    return sorted(std::move(cells));
}

Board toBoard(const Cells& cells) {
    BoardBuilder builder;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        builder.set(cells.places[index], Cell{cells.stateAt(index)});
    }
    return builder.build();
}

Rect boundsOf(const Cells& cells) {
    if (cells.isEmpty()) {
        return {};
    }
    Rect box = Rect::spanning(cells.places.front(), cells.places.back());
    for (const Point place : cells.places) {
        box.left = std::min(box.left, place.x);
        box.right = std::max(box.right, place.x);
    }
    return box;
}

bool containsAll(const Board& board, const Cells& cells, Point offset) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (board.cellAt(cells.places[index] + offset).state() != cells.stateAt(index)) {
            return false;
        }
    }
    return true;
}

bool isMovedCopy(const Cells& copy, const Cells& original, Point offset) {
    return copy.isOdd == original.isOdd && copy.states == original.states &&
           std::ranges::equal(copy.places, original.places, [&](Point a, Point b) { return a == b + offset; });
}

Cells sorted(Cells cells) {
    if (cells.states.empty()) {
        std::ranges::sort(cells.places, ReadingOrder{});
        return cells;
    }
    std::vector<std::pair<Point, CellState>> pairs(cells.size());
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        pairs[index] = {cells.places[index], cells.states[index]};
    }
    std::ranges::sort(pairs, [](const auto& a, const auto& b) { return ReadingOrder{}(a.first, b.first); });
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        std::tie(cells.places[index], cells.states[index]) = pairs[index];
    }
    return cells;
}

Cells moved(Cells cells, Point offset) {
    for (Point& place : cells.places) {
        place = place + offset;
    }
    return cells;
}

Cells united(const Cells& a, const Cells& b) {
    Cells both{.isOdd = a.isOdd};
    both.places.reserve(a.size() + b.size());
    if (a.states.empty() && b.states.empty()) {
        std::ranges::set_union(a.places, b.places, std::back_inserter(both.places), ReadingOrder{});
        return both;
    }
    for (std::size_t inA = 0, inB = 0; inA < a.size() || inB < b.size();) {
        if (inA == a.size() || (inB < b.size() && ReadingOrder{}(b.places[inB], a.places[inA]))) {
            both.add(b.places[inB], b.stateAt(inB));
            ++inB;
        } else {
            both.add(a.places[inA], a.stateAt(inA));
            inB += inB < b.size() && b.places[inB] == a.places[inA] ? 1 : 0;
            ++inA;
        }
    }
    return both;
}

Cells unwrapped(Cells cells, const Grid& grid) {
    if (!isPlainTorus(grid)) {
        return cells;
    }
    unwrapAxis(cells.places, &Point::x, grid.width);
    unwrapAxis(cells.places, &Point::y, grid.height);
    return sorted(std::move(cells));
}

Cells wrapped(Cells cells, const Grid& grid) {
    if (!isPlainTorus(grid)) {
        return cells;
    }
    for (Point& place : cells.places) {
        place = wrapped(place, grid);
    }
    return sorted(std::move(cells));
}

Point wrapped(Point place, const Grid& torus) {
    const Rect area = torus.area();
    const auto inRange = [](Coordinate value, Coordinate first, Coordinate size) {
        return size == 0 ? value : first + ((value - first) % size + size) % size;
    };
    return {inRange(place.x, area.left, torus.width), inRange(place.y, area.top, torus.height)};
}

} // namespace chromalife::analysis
