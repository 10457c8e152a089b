#include "core/formats/printed/LiveSymbol.h"

#include "core/base/Ascii.h"
#include "core/board/BoardBuilder.h"
#include "core/formats/Limits.h"
#include "core/formats/Lines.h"
#include "core/formats/common/CellCollector.h"

#include <charconv>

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

using SymbolColors = std::array<Color, 2>;

/// If one symbol spells a color, and the other does too or is dead by convention.
std::optional<SymbolColors> colorsSpelledBy(const SymbolPair& symbols) {
    const std::string other = symbols.second.value_or("");
    const std::optional<Color> first = colorSpelledBy(symbols.first);
    const std::optional<Color> second = colorSpelledBy(other);
    if ((!first && !second) || (!first && deadnessOf(symbols.first) <= 0) || (!second && deadnessOf(other) <= 0)) {
        return std::nullopt;
    }
    return SymbolColors{first.value_or(Color{0, 0, 0}), second.value_or(Color{0, 0, 0})};
}

Board coloredCellsOf(const SymbolBoard& board, const SymbolColors& colors) {
    BoardBuilder cells;
    Point start = board.grid.isUnbounded() ? Point{} : board.grid.area().topLeft();
    for (const std::vector<bool>& row : board.rows) {
        for (Coordinate x = 0; x < std::ssize(row); ++x) {
            if (const Color color = row[x] ? colors[1] : colors[0]; color.isAlive()) {
                cells.set(start + Point{x, 0}, color);
            }
        }
        ++start.y;
    }
    return cells.build();
}

} // namespace

Point SymbolBoard::size() const {
    const auto longest = std::ranges::max_element(rows, {}, &std::vector<bool>::size);
    return {longest == rows.end() ? 0 : std::ssize(*longest), std::ssize(rows)};
}

std::optional<Color> colorSpelledBy(std::string_view symbol) {
    constexpr std::size_t hexLength = 7;
    const bool isHex = symbol.size() == hexLength && symbol.starts_with('#');
    symbol.remove_prefix(isHex ? 1 : 0);
    std::array<std::uint8_t, 3> channels{};
    for (std::uint8_t& channel : channels) {
        const std::string_view digits = symbol.substr(0, isHex ? 2 : symbol.find(','));
        const char* end = std::to_address(digits.end());
        const auto [stop, problem] = std::from_chars(std::to_address(digits.begin()), end, channel, isHex ? 16 : 10);
        if (problem != std::errc{} || stop != end) {
            return std::nullopt;
        }
        symbol.remove_prefix(digits.size());
        symbol.remove_prefix(!isHex && symbol.starts_with(',') ? 1 : 0);
    }
    return symbol.empty() ? std::optional{Color{int{channels[0]}, int{channels[1]}, int{channels[2]}}} : std::nullopt;
}

bool isBracketed(std::string_view symbol) {
    constexpr std::string_view brackets = "[]()<>{}";
    return symbol.size() >= 2 && brackets.find(std::string{symbol.front(), symbol.back()}) % 2 == 0;
}

int deadnessOf(std::string_view symbol) {
    // [] is a live cell as a whole, and [ ] a dead one in a box.
    const bool isBoxed = symbol.size() > 2 && isBracketed(symbol);
    const std::string word = ascii::lowered(ascii::trimmed(isBoxed ? symbol.substr(1, symbol.size() - 2) : symbol));
    const auto isAnyOf = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, word) > 0;
    };
    if (word.empty()) {
        return 3;
    }
    if (isAnyOf({".", "-", "_", "·", "false", "dead", "empty", "off", "no", "null", "none"})) {
        return 2;
    }
    if (isAnyOf({"□", "○", "░", "f", "d", "n"}) || ascii::toNumber<double>(word) == 0.0) {
        return 1;
    }
    return isAnyOf({"true", "live", "alive", "living", "on", "yes"}) ? -1 : 0;
}

Result<void> addSymbolBoards(Printed& printed, std::span<const SymbolBoard> boards, const SymbolPair& symbols,
                             const ReadOptions& options) {
    const int first = deadnessOf(symbols.first);
    const int second = symbols.second ? deadnessOf(*symbols.second) : 0;
    const std::optional<SymbolColors> colors = colorsSpelledBy(symbols);
    printed.hasColors = printed.hasColors || colors;
    const bool isGuess = !colors && symbols.second && first == second;
    const bool isSecondAlive = isGuess ? isSecondRarer(boards) : first > second;
    if (isGuess && !options.invertsSymbols) {
        printed.warnings.push_back(
            {WarningKind::LiveSymbolGuessed, 0, excerpt(isSecondAlive ? *symbols.second : symbols.first)});
    }
    for (const SymbolBoard& board : boards) {
        if (const Point size = board.size(); !limits::fitsPicture(size.x, size.y)) {
            return failure(ErrorKind::PictureTooLarge);
        }
        printed.boards.push_back(
            {colors ? coloredCellsOf(board, *colors) : cellsOf(board, isSecondAlive != options.invertsSymbols),
             board.grid, board.line});
    }
    return {};
}

} // namespace chromalife
