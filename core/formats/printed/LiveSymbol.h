#pragma once

#include "core/formats/printed/Printed.h"

#include <array>

// Which of a board's two symbols is alive.
namespace chromalife {

/// The second is missing where all cells are alike.
struct SymbolPair {
    std::string first;
    std::optional<std::string> second;

    auto operator<=>(const SymbolPair&) const = default;
};

/// As `[]` and `(X)` are.
bool isBracketed(std::string_view symbol);

/// Of two symbols, the one with the higher number is dead. Letters and most signs have 0, since they go either way.
int deadnessOf(std::string_view symbol);

/// Of `#ff0009` or `255,0,9`.
std::optional<Color> colorSpelledBy(std::string_view symbol);

/// A board whose symbols have no meaning yet. Rows may be short.
struct SymbolBoard {
    std::vector<std::vector<bool>> rows; ///< True for the second symbol.
    Grid grid;
    std::int64_t line = 0;

    /// The length of the longest row, and the number of rows.
    Point size() const;
};

/// Makes one choice for all the boards, by convention or else by which symbol is rarer, and adds them to `printed`.
Result<void> addSymbolBoards(Printed& printed, std::span<const SymbolBoard> boards, const SymbolPair& symbols,
                             const ReadOptions& options);

} // namespace chromalife
