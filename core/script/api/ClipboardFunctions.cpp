#include "core/base/Ascii.h"
#include "core/board/Combine.h"
#include "core/board/States.h"
#include "core/board/Transform.h"
#include "core/formats/common/RunWriter.h"
#include "core/formats/notes/Notes.h"
#include "core/history/Change.h"
#include "core/script/api/CellArray.h"
#include "core/script/api/Functions.h"
#include "core/script/api/PatternFrame.h"

#include <sstream>

namespace chromalife::script {
namespace {

/// With its frame's top-left cell at (0,0).
struct Clip {
    World world;
    Point size;
};

Clip clipboardPattern(const Call& call) {
    Session& session = call.session;
    const std::string text = session.host.clipboard();
    if (ascii::trimmed(text).empty()) {
        call.fail("no pattern in clipboard.");
    }
    const Reading reading = session.valueOf(readPattern(text, {.findTable = session.tables()}, session.job));
    const World& world = reading.pattern.world;
    const Rect frame = frameOf(text, world, reading.format);
    return {world.withBoard(translated(world.board, -frame.topLeft())), {frame.width(), frame.height()}};
}

/// Unlike the editor's Copy, it keeps the selection's empty borders, as scripts expect.
int copySelection(Call& call) {
    const Rect area = call.selection();
    LayerDocument& document = call.document();
    const World part{translated(within(document.board(), area), -area.topLeft()), document.rule(), {}, {}, {}};
    std::ostringstream text;
    Output out{text, std::nullopt, call.session.job};
    if (checkRunsSize(out, part.board, area.translated(-area.topLeft()))) {
        writeColorsAndMutation(out, part, "#C ");
        out << "x = " << area.width() << ", y = " << area.height() << ", rule = " << ruleText(part.rule) << '\n';
        writeRuns(out, part, {}, rleLetters);
    }
    call.session.valueOf(out.finish());
    call.session.host.setClipboard(std::move(text).str());
    return 0;
}

int cutSelection(Call& call) {
    copySelection(call);
    call.document().setBoard(without(call.document().board(), Board::filled(call.selection())));
    return 0;
}

/// The places where both have the same state.
Board agreeing(const Board& a, const Board& b) {
    const auto plain = [](const Board& board) {
        return withEachCell(board, [](Cell cell) { return Cell{cell.state()}; });
    };
    return without(a, differingPlaces(plain(a), plain(b)));
}

void pasteExclusively(const Call& call, const Board& cells) {
    LayerDocument& document = call.document();
    const Board overlap = document.rule().stateCount() > 2 ? within(document.board(), cells) : Board{};
    document.setBoard(toggled(document.board(), cells));
    visitInReadingOrder(call, overlap, [&](Point place, Cell old) {
        const CellState state = stateNumbered(numberOf(old.state()) ^ numberOf(cells.cellAt(place).state()));
        document.setCell(place, document.rule().hasState(state) ? document.rule().cell(state, old.color()) : old);
    });
}

int pasteClipboard(Call& call) {
    const Point corner{call.integerIn(1, -coordinateLimit, coordinateLimit),
                       call.integerIn(2, -coordinateLimit, coordinateLimit)};
    const std::string mode = ascii::lowered(call.text(3));
    if (mode != "or" && mode != "copy" && mode != "xor" && mode != "and") {
        call.fail("unknown mode.");
    }
    const Clip clip = clipboardPattern(call);
    LayerDocument& document = call.document();
    const Rect grid = document.grid().area();
    const Board cells = within(translated(withStatesOf(document.rule(), clip.world.board), corner), grid);
    const Rect frame =
        Rect::ofSize(corner, std::min(clip.size.x, coordinateLimit), std::min(clip.size.y, coordinateLimit))
            .intersected(grid);
    const Board board = document.board();
    if (mode == "xor") {
        pasteExclusively(call, cells);
    } else if (mode == "or") {
        document.setBoard(overlaid(board, cells));
    } else {
        const Board inside = mode == "copy" ? cells : agreeing(within(board, frame), cells);
        document.setBoard(overlaid(without(board, Board::filled(frame)), inside));
    }
    return 0;
}

int getClip(Call& call) {
    const Clip clip = clipboardPattern(call);
    const int sides = call.results(clip.size.x, clip.size.y);
    return sides + pushArray(call, arrayOf(call, clip.world.board, clip.world.rule));
}

} // namespace

Functions clipboardFunctions() {
    return {{"copy", copySelection},
            {"cut", cutSelection, Effect::Visible},
            {"paste", pasteClipboard, Effect::Visible},
            {"getclip", getClip},
            {"getclipstr", [](Call& call) { return call.results(call.session.host.clipboard()); }},
            {"setclipstr", [](Call& call) {
                 call.session.host.setClipboard(call.text(1));
                 return 0;
             }}};
}

} // namespace chromalife::script
