#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The steps that make a BareText. Each leaves the lines alone unless its decoration is beyond doubt.
namespace chromalife {

struct TextLine {
    std::string text;
    std::int64_t number = 0; ///< In the original.

    bool operator==(const TextLine&) const = default;
};

using TextLines = std::vector<TextLine>;

/// Clearing the screen leaves an empty line. Cells that differ only by color become the names of their colors.
void removeTerminalCodes(TextLines& lines);
/// Where a prompt without a line break stands before a board's first row, the row gets a line of its own.
void splitOffPrompts(TextLines& lines);
/// Such as a count of the generations to the right of the board.
void removeRemarksAfterRows(TextLines& lines);
/// Of a string of many lines, which may end right after the last row.
void removeClosingQuotes(TextLines& lines);
/// Empties the lines across a frame, and spells its upright ones as |.
void removeFrameLines(TextLines& lines);
/// Removes row numbers, and empties the lines that number the columns. Returns whether rows were numbered.
bool removeNumbering(TextLines& lines);
void removeFrameSides(TextLines& lines);
/// Returns whether there was any. In plaintext, where an empty line may be a dead row, it takes more to show it.
bool removeDoubleSpacing(TextLines& lines, bool isPlaintext);
/// Leaves only the pair of lines such as `board[3][4] = 1;` or `Cell (3, 4) is alive`. If it is not clear which of them
/// tell of live cells, they become a table with the states, whose reader names the one that it does not know.
/// Returns the first line that is nearly such a statement, and so must not pass for a title.
std::optional<TextLine> reduceStatementsToPairs(TextLines& lines);

/// Whether the lines are the rows of one pattern in plaintext, with nothing but words above and below them.
bool arePlaintextRows(const TextLines& lines);
/// Whether it has a word that is no cell, as a heading does.
bool hasProse(std::string_view line);
/// How many cells a row of words has, such as `dead live dead`; 0 if the line is no such row.
std::size_t wordCellsIn(std::string_view line);
/// The characters of UTF-8 text.
std::vector<std::string_view> charactersOf(std::string_view text);

} // namespace chromalife
