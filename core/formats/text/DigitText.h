#pragma once

#include "core/formats/Lines.h"
#include "core/formats/notes/Notes.h"
#include "core/formats/text/DigitLine.h"

#include <span>

namespace chromalife {

/// Divides a board of 0s and 1s into its lines, of which one line of the text may hold several.
class DigitText {
public:
    /// `lines` goes through `text`, and comments go to `notes`.
    DigitText(std::string_view text, Lines& lines, Notes& notes);

    /// The lines last as long as this object, and none is blank.
    Result<std::span<const DigitLine>> gather();

private:
    Result<void> addRows(std::string_view line);
    Result<void> addRowsOfTabs(std::string_view gap, std::int64_t number, std::string_view model);
    Result<void> add(std::string_view text) { return add(text, m_lines->number()); }
    Result<void> add(std::string_view text, std::int64_t number);

    std::string_view m_text;
    Lines* m_lines;
    Notes* m_notes;
    bool m_hasEmptyCells;
    std::string m_sizeLine;
    std::int64_t m_pieces = 0;
    std::int64_t m_fields = 0;
    std::vector<DigitLine> m_all;
};

/// Drops what a program has around its rows of numbers: `board = ` or `array(` before a list, and a closing comment.
std::string_view withoutCode(std::string_view line);

} // namespace chromalife
