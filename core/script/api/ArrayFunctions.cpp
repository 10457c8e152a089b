#include "core/base/Ascii.h"
#include "core/formats/common/RunLetters.h"
#include "core/rules/Conversion.h"
#include "core/script/api/CellArray.h"
#include "core/script/api/Functions.h"

namespace chromalife::script {
namespace {

CellArray parsedRows(std::string_view text) {
    CellArray array;
    Point place;
    for (const char symbol : text) {
        if (symbol == '*') {
            array.cells.push_back({place, 1, {}});
        }
        if (symbol == '*' || symbol == '.') {
            ++place.x;
        } else if (symbol == '\n' && place.x > 0) {
            place = {0, place.y + 1};
        }
    }
    return array;
}

bool isStateLetter(char symbol) {
    return symbol >= 'A' && symbol <= 'X';
}

bool isStatePrefix(char symbol) {
    return symbol >= 'p' && symbol <= 'y';
}

/// The state that the letters at the start of `text` stand for, which it takes. 0 if they are none.
int takeState(std::string_view& text) {
    const char symbol = text.front();
    text.remove_prefix(1);
    if (isStatePrefix(symbol) && !text.empty() && isStateLetter(text.front())) {
        return (symbol - 'p' + 1) * statesPerPrefix + takeState(text);
    }
    if (isStateLetter(symbol)) {
        return symbol - 'A' + 1;
    }
    return symbol == 'o' || isStatePrefix(symbol) ? 1 : 0;
}

/// Unlike a file, this refuses nothing: scripts rely on stray characters being skipped.
CellArray parsedRuns(const Call& call, std::string_view text) {
    constexpr Coordinate longestRun = Coordinate{1} << 31;
    CellArray array;
    array.hasStates =
        std::ranges::any_of(text, [](char c) { return c == '.' || isStateLetter(c) || isStatePrefix(c); });
    Point place;
    Coordinate count = 0;
    while (!text.empty() && text.front() != '!') {
        const char symbol = text.front();
        const int state = takeState(text);
        if (ascii::isDigit(symbol)) {
            count = std::min(count * 10 + (symbol - '0'), longestRun);
            continue;
        }
        const Coordinate length = std::max<Coordinate>(std::exchange(count, 0), 1);
        if (state != 0) {
            call.session.memory.require(Population{array.cells.size() + length} * CellArray::bytesPerCell);
            for (const Coordinate end = place.x + length; place.x < end; ++place.x) {
                array.cells.push_back({place, state, {}});
            }
        } else if (symbol == 'b' || symbol == '.') {
            place.x += length;
        } else if (symbol == '$') {
            place = {0, place.y + length};
        }
    }
    return array;
}

int parseCells(Call& call) {
    const std::string text = call.text(1);
    call.session.memory.require(Population{text.size()} * sizeof(ArrayCell));
    CellArray array = text.find('*') != std::string::npos ? parsedRows(text) : parsedRuns(call, text);
    AffineMap{call, 2}.apply(call, array);
    return pushArray(call, array);
}

int transformCells(Call& call) {
    CellArray array = arrayArgument(call, 1);
    call.integer(2);
    call.integer(3);
    AffineMap{call, 2}.apply(call, array);
    return pushArray(call, array);
}

int joinCells(Call& call) {
    CellArray first = arrayArgument(call, 1);
    const CellArray second = arrayArgument(call, 2);
    call.session.memory.require(Population{first.cells.size() + second.cells.size()} * CellArray::bytesPerCell);
    first.cells.insert(first.cells.end(), second.cells.begin(), second.cells.end());
    first.hasStates = first.hasStates || second.hasStates;
    return pushArray(call, first);
}

int evolveCells(Call& call) {
    const LayerDocument& document = call.document();
    const Board cells = boardOf(call, arrayArgument(call, 1), document.grid().area());
    const Steps steps = call.integer(2);
    if (steps < 0) {
        call.fail("number of generations is negative.");
    }
    const World start{
        cells, document.rule(), document.grid(), {}, restartGeneration(document.rule(), document.generation())};
    const World end = call.session.advanced(start, start.generation + steps);
    abortIfStopped(call.session.job.stop);
    return pushArray(call, arrayOf(call, end.board, end.rule));
}

} // namespace

Functions arrayFunctions() {
    return {{"parse", parseCells}, {"transform", transformCells}, {"join", joinCells}, {"evolve", evolveCells}};
}

} // namespace chromalife::script
