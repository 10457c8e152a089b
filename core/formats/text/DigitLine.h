#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chromalife {

/// One line from a board of 0s and 1s, which may be a row, a size or a title.
struct DigitLine {
    /// If `hasEmptyCells`, an empty field is a dead cell, as in a spreadsheet that has only its 1s filled in.
    DigitLine(std::string_view line, std::int64_t lineNumber, bool hasEmptyCells);

    bool isBlank() const { return fieldCount == 0; }
    bool isRow() const { return !cells.empty() && strayField.empty(); }
    bool isPacked() const { return fieldCount == 1 && cells.size() > 1; }
    bool isMostlyCells() const { return fieldCount > 1 && 2 * cells.size() >= fieldCount; }

    std::string_view text;
    std::int64_t number;
    std::size_t fieldCount = 0;
    std::vector<bool> cells;
    std::string_view strayField;       ///< The first that is no cell.
    bool isNumbers = true;             ///< Every field is a whole number.
    std::vector<std::int64_t> numbers; ///< The first few of them.

private:
    void addField(std::string_view field);
};

} // namespace chromalife
