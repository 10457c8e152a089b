#include "core/board/Combine.h"
#include "core/board/Transform.h"
#include "core/script/api/CellArray.h"
#include "core/script/api/Functions.h"

namespace chromalife::script {
namespace {

Board outsideOf(const Board& board, const Rect& area) {
    return without(board, Board::filled(area));
}

int selectRect(Call& call) {
    call.document().selection = call.rect(1);
    return 0;
}

int getSelection(Call& call) {
    return call.results(call.document().selection);
}

int clearSelection(Call& call) {
    const bool isInside = call.integer(1) == 0;
    const Rect area = call.selection();
    LayerDocument& document = call.document();
    document.setBoard(isInside ? outsideOf(document.board(), area) : within(document.board(), area));
    return 0;
}

int shrinkSelection(Call& call) {
    const Rect box = within(call.document().board(), call.selection()).bounds();
    if (!box.isEmpty() || call.boolean(1, false)) {
        call.document().selection = box;
    }
    return 0;
}

int fillAtRandom(Call& call) {
    const double density = static_cast<double>(call.integerIn(1, 1, 100)) / 100;
    const Rect area = call.selection();
    LayerDocument& document = call.document();
    const auto liveStates = static_cast<std::uint64_t>(document.rule().stateCount() - 1);
    const auto tilesAlong = [](Coordinate side) { return static_cast<Population>(side / Tile::size) + 1; };
    call.session.memory.require(tilesAlong(area.width()) * tilesAlong(area.height()) * sizeof(Tile));
    Random& random = call.session.random;
    // In bands, so that few tiles are being changed at a time.
    for (Coordinate top = area.top; top <= area.bottom; top = tileCorner({0, top}).y + Tile::size) {
        const Coordinate bottom = std::min(area.bottom, tileCorner({0, top}).y + Tile::size - 1);
        for (Coordinate x = area.left; x <= area.right; ++x) {
            call.session.abortIfOverdue();
            for (Coordinate y = top; y <= bottom; ++y) {
                const int state = random.chance(density) ? 1 + static_cast<int>(random.below(liveStates)) : 0;
                document.setCell({x, y}, paintedCell(call.session, stateNumbered(state), {}, {}));
            }
        }
    }
    return 0;
}

/// Turns the cells of `from` so that they fill `to`, whose own cells go.
void turnSelection(Call& call, Orientation orientation, const Rect& from, const Rect& to) {
    LayerDocument& document = call.document();
    if (!document.grid().area().contains(to)) {
        call.fail("the selection would be outside the grid boundary.");
    }
    const Board cells = translated(within(document.board(), from), -from.topLeft());
    const Rect turned = Rect::spanning(orientation.apply({}), orientation.apply(from.bottomRight() - from.topLeft()));
    const Board landed = translated(oriented(cells, orientation), to.topLeft() - turned.topLeft());
    document.setBoard(overlaid(outsideOf(outsideOf(document.board(), from), to), landed));
    document.selection = to;
}

Rect turnableSelection(const Call& call) {
    const Rect area = call.selection();
    if (std::max(area.width(), area.height()) > coordinateLimit / 2) {
        call.fail("the selection is too big.");
    }
    return area;
}

int flipSelection(Call& call) {
    const Orientation way = call.integer(1) == 0 ? Orientation::flipLeftRight() : Orientation::flipTopBottom();
    const Rect area = turnableSelection(call);
    turnSelection(call, way, area, area);
    return 0;
}

int rotateSelection(Call& call) {
    const Orientation way = call.integer(1) == 0 ? Orientation::clockwise() : Orientation::counterclockwise();
    const Rect area = turnableSelection(call);
    const Point toMiddle{(area.width() - 1) / 2, (area.height() - 1) / 2};
    const Point corner = area.topLeft() + toMiddle - Point{toMiddle.y, toMiddle.x};
    turnSelection(call, way, area, Rect::ofSize(corner, area.height(), area.width()));
    return 0;
}

/// The part that runs does not see the other, and loses what crosses into it after each generation.
int advanceSelection(Call& call) {
    const bool isInside = call.integer(1) == 0;
    const Steps steps = call.integer(2);
    const Rect area = call.selection();
    LayerDocument& document = call.document();
    const auto partOf = [&](const Board& board, bool inside) {
        return inside ? within(board, area) : outsideOf(board, area);
    };
    World part = document.world().withBoard(partOf(document.board(), isInside));
    part.mutation = {};
    for (Steps step = 0; step < steps && !part.board.isEmpty(); ++step) {
        part = call.session.advanced(part, part.generation + 1);
        abortIfStopped(call.session.job.stop);
        part.board = partOf(part.board, isInside);
    }
    document.setBoard(overlaid(partOf(document.board(), !isInside), part.board));
    return 0;
}

} // namespace

Functions selectionFunctions() {
    return {{"select", selectRect, Effect::Visible},      {"getselrect", getSelection},
            {"clear", clearSelection, Effect::Visible},   {"shrink", shrinkSelection, Effect::Visible},
            {"randfill", fillAtRandom, Effect::Visible},  {"flip", flipSelection, Effect::Visible},
            {"rotate", rotateSelection, Effect::Visible}, {"advance", advanceSelection, Effect::Visible}};
}

} // namespace chromalife::script
