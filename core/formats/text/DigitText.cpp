#include "core/formats/text/DigitText.h"

#include "core/base/Ascii.h"
#include "core/formats/Limits.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/printed/SymbolRows.h"

namespace chromalife {
namespace {

bool isComment(std::string_view line) {
    // A spreadsheet shows its errors in the cells, as #N/A or #DIV/0!.
    const std::string_view firstField = line.substr(0, line.find_first_of(",;\t"));
    const bool isSheetError =
        firstField.size() > 3 && firstField.size() < line.size() &&
        std::ranges::all_of(firstField, [](char c) { return ascii::isUpper(c) || ascii::isOneOf(c, "#/0!?"); });
    return (line.starts_with('#') && !isSheetError) || line.starts_with('!') || line.starts_with("//");
}

/// Some programs start a CSV file with `sep=;` for Excel.
bool isSeparatorHint(std::string_view line) {
    return ascii::take(line, "sep=") && line.size() <= 1;
}

bool hasEmptyCells(std::string_view text) {
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return !has("0") && (has(",,") || has(";;") || has("\t\t") || has("\n,") || has("\n;"));
}

/// The line that `lines` has just returned as `trimmed`, with the tabs around it.
std::string_view untrimmed(std::string_view trimmed, std::string_view text, const Lines& lines) {
    const std::size_t start = trimmed.data() - text.data() - lines.indentation();
    return text.substr(start, text.find_first_of("\r\n", start) - start);
}

/// As in `0 1 0; 0 0 1`, where spaces divide the cells and so a semicolon ends a row.
bool isMatrix(std::string_view line) {
    const std::string_view first = ascii::trimmed(line.substr(0, line.find(';')));
    return first.size() < line.size() && first.find(' ') != std::string_view::npos &&
           first.find_first_not_of("01 ") == std::string_view::npos;
}

/// As in `010 001 111`, where a web page has made spaces of the line ends.
bool isPackedRows(std::string_view line) {
    const std::size_t width = line.find(' ');
    if (width < 3 || width == std::string_view::npos || line.size() < 3 * width) {
        return false;
    }
    while (!line.empty()) {
        if (const std::string_view row = ascii::takeWord(line); row.size() != width || !consistsOf(row, "01")) {
            return false;
        }
    }
    return true;
}

} // namespace

std::string_view withoutCode(std::string_view line) {
    std::string_view rest = line;
    const std::size_t opening = rest.find_first_of("=(");
    if (opening != std::string_view::npos && ascii::isLetter(rest.front())) {
        const std::size_t list = rest.find_first_of("[{", opening);
        rest.remove_prefix(list == std::string_view::npos ? 0 : list);
    }
    rest = rest.substr(0, std::min(rest.find("//"), rest.find(" # ")));
    const bool isCells = rest.find_first_not_of("01. \t,;[]{}()\"'") == std::string_view::npos && hasAnyOf(rest, "01");
    return isCells ? ascii::trimmed(rest) : line;
}

DigitText::DigitText(std::string_view text, Lines& lines, Notes& notes)
    : m_text(text), m_lines(&lines), m_notes(&notes), m_hasEmptyCells(hasEmptyCells(text)) {}

Result<std::span<const DigitLine>> DigitText::gather() {
    Result<void> done;
    std::string_view previous = m_text.substr(0, 0);
    std::int64_t previousNumber = 1;
    for (auto line = m_lines->next(); line && done; line = m_lines->next()) {
        if (isSeparatorHint(*line)) {
            continue;
        }
        if (isComment(*line)) {
            done = m_notes->addTitle(*line);
        } else if (m_hasEmptyCells) {
            const std::string_view row = untrimmed(*line, m_text, *m_lines);
            done = addRowsOfTabs({previous.end(), row.begin()}, previousNumber, row).and_then([&] { return add(row); });
            previous = row;
            previousNumber = m_lines->number();
        } else if (const std::vector<Coordinate> size = sizeNumbersIn(*line);
                   m_all.empty() && size.size() == 2 && !consistsOf(*line, "0123456789 \t,;")) {
            m_sizeLine = std::to_string(size[0]) + ' ' + std::to_string(size[1]); // As in 5x5.
            done = add(m_sizeLine);
        } else if (isPackedRows(*line) && !Lines{*m_lines}.next()) {
            for (std::string_view rest = *line; !rest.empty() && done;) {
                done = add(ascii::takeWord(rest));
            }
        } else {
            done = addRows(withoutCode(*line));
        }
    }
    return done.and_then([&] { return addRowsOfTabs({previous.end(), m_text.end()}, previousNumber, previous); })
        .map([&] { return std::span<const DigitLine>{m_all}; });
}

/// A dead row that was copied from a spreadsheet is only tabs, as many as in `model`, and so passes for an empty line.
Result<void> DigitText::addRowsOfTabs(std::string_view gap, std::int64_t number, std::string_view model) {
    const std::string tabs(std::ranges::count(model, '\t'), '\t');
    if (tabs.empty()) {
        return {};
    }
    return allLinesOf(gap).and_then([&](const std::vector<std::string_view>& lines) {
        Result<void> done;
        for (auto line = lines.begin(); line != lines.end() && done; ++line, ++number) {
            done = *line == tabs ? add(*line, number) : done;
        }
        return done;
    });
}

/// Nested lists may have all their rows on one line.
Result<void> DigitText::addRows(std::string_view line) {
    const bool isList = ascii::isOneOf(line.front(), "[{") || isMatrix(line);
    Result<void> done;
    for (std::size_t start = 0; start < line.size() && done;) {
        const std::size_t end = std::min(isList ? line.find_first_of("]};", start) : line.size(), line.size());
        done = add(line.substr(start, end - start));
        start = end + 1;
    }
    return done;
}

Result<void> DigitText::add(std::string_view text, std::int64_t number) {
    constexpr std::size_t longestLine = 32 * limits::pictureSide;
    if (text.size() > longestLine || ++m_pieces > 2 * limits::pictureSide ||
        m_fields > limits::pixels + 2 * limits::pictureSide) {
        return m_lines->failure(ErrorKind::PictureTooLarge);
    }
    DigitLine line{text, number, m_hasEmptyCells};
    m_fields += static_cast<std::int64_t>(std::max(line.fieldCount, line.cells.size()));
    if (!line.isBlank()) {
        m_all.push_back(std::move(line));
    }
    return {};
}

} // namespace chromalife
