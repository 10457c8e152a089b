#include "core/formats/printed/LiveSymbol.h"

#include "core/base/Ascii.h"
#include "core/formats/Limits.h"
#include "core/formats/Lines.h"
#include "core/formats/parts/CellCollector.h"

namespace chromalife {
namespace {

bool isSecondRarer(std::span<const SymbolBoard> boards) {
    std::int64_t excess = 0;
    for (const SymbolBoard& board : boards) {
        for (const std::vector<bool>& row : board.rows) {
            excess += 2 * std::count(row.begin(), row.end(), true) - std::ssize(row);
        }
    }
    return excess <= 0;
}

Board cellsOf(const SymbolBoard& board, bool liveBit) {
    CellCollector cells;
    Point start = board.grid.isUnbounded() ? Point{} : board.grid.area().topLeft();
    for (const std::vector<bool>& row : board.rows) {
        for (Coordinate x = 0; x < std::ssize(row); ++x) {
            if (row[x] == liveBit) {
                cells.add(start + Point{x, 0});
            }
        }
        ++start.y;
    }
    return cells.finish();
}

} // namespace

int deadnessOf(std::string_view symbol) {
    const std::string word = ascii::lowered(ascii::trimmed(symbol));
    const auto isAnyOf = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, word) > 0;
    };
    if (word.empty()) {
        return 3;
    }
    if (isAnyOf({".", "-", "_", "·", "false", "dead", "empty", "off", "no", "null", "none"})) {
        return 2;
    }
    if (isAnyOf({"□", "○", "░", "f", "d"}) || ascii::toNumber<double>(word) == 0.0) {
        return 1;
    }
    return isAnyOf({"true", "live", "alive", "living", "on", "yes"}) ? -1 : 0;
}

Result<void> addSymbolBoards(Printed& printed, std::span<const SymbolBoard> boards, const SymbolPair& symbols,
                             const ReadOptions& options) {
    const int first = deadnessOf(symbols.first);
    const int second = symbols.second ? deadnessOf(*symbols.second) : 0;
    const bool isGuess = symbols.second && first == second;
    const bool isSecondAlive = isGuess ? isSecondRarer(boards) : first > second;
    if (isGuess && !options.invertsSymbols) {
        printed.warnings.push_back(
            {WarningKind::LiveSymbolGuessed, 0, excerpt(isSecondAlive ? *symbols.second : symbols.first)});
    }
    for (const SymbolBoard& board : boards) {
        const auto longest = std::ranges::max_element(board.rows, {}, &std::vector<bool>::size);
        if (longest != board.rows.end() && !limits::fitsPicture(std::ssize(*longest), std::ssize(board.rows))) {
            return failure(ErrorKind::PictureTooLarge);
        }
        printed.boards.push_back({cellsOf(board, isSecondAlive != options.invertsSymbols), board.grid, board.line});
    }
    return {};
}

} // namespace chromalife
