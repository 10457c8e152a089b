#pragma once

#include "core/formats/printed/LiveSymbol.h"

// Finding out how a text divides its rows into cells, and which two symbols those are.
namespace chromalife {

/// Of ways that explain equally many lines, the first is taken.
enum class Division {
    Fields,         ///< By a separator, which may also end each row.
    FieldsOrBlanks, ///< By a separator, with blank fields as one of the symbols.
    Words,
    Characters, ///< Spaces around a row mean nothing.
    Drawing,    ///< Characters, of which one is the space.
    Boxes,      ///< Several characters each, as in `[X][ ]`, or `[]` among spaces.
};

struct RowSyntax {
    Division division = Division::Characters;
    char separator = 0;
    std::size_t boxWidth = 0; ///< In characters, with any space between the boxes.
    SymbolPair symbols;
    std::int64_t rowCount = 0; ///< How many lines are rows.

    /// True for the second symbol. Empty unless each cell of the line is one of the two.
    std::optional<std::vector<bool>> rowOf(std::string_view line) const;
    /// The first stray symbol of a line that is mostly a row of this width.
    std::optional<std::string_view> strayIn(std::string_view line, std::size_t width) const;
    /// Whether a line that is no row has one of this width, with both symbols, at one of its ends.
    bool hasRowAtEnd(std::string_view line, std::size_t width) const;
};

/// In bytes, of the character that `line` starts with.
std::size_t firstSymbolLength(std::string_view line);

/// Without their endings, and blank ones included.
Result<std::vector<std::string_view>> allLinesOf(std::string_view text);

/// The way that explains the most lines.
std::optional<RowSyntax> rowSyntaxOf(std::span<const std::string_view> lines);
/// The same with the division settled.
std::optional<RowSyntax> rowSyntaxOf(std::span<const std::string_view> lines, RowSyntax syntax);

} // namespace chromalife
