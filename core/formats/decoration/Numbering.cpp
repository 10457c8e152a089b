#include "core/base/Ascii.h"
#include "core/formats/Limits.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/decoration/Decorations.h"
#include "core/formats/printed/SymbolRows.h"
#include "core/formats/text/DigitLine.h"

#include <array>
#include <utility>

namespace chromalife {
namespace {

/// Letters count from here.
constexpr std::int64_t letterA = std::int64_t{1} << 32;
/// Fewer could be cells.
constexpr std::size_t fewestLabels = 3;
constexpr std::string_view labelGaps = " \t,;|\"";

bool startsCounting(std::int64_t number) {
    return number == 0 || number == 1 || number == letterA;
}

/// A number, or a letter that stands alone.
std::optional<std::int64_t> takeOrdinal(std::string_view& text) {
    if (!text.empty() && ascii::isLetter(text.front()) && (text.size() == 1 || !ascii::isLetter(text[1]))) {
        const std::int64_t number = letterA + ascii::lower(text.front()) - 'a';
        text.remove_prefix(1);
        return number;
    }
    return !text.empty() && ascii::isDigit(text.front()) ? ascii::takeNumber<std::int32_t>(text) : std::nullopt;
}

/// As in `0 1 2 3` or `A,B,C`.
bool countsInFields(std::string_view line, std::size_t fewest = fewestLabels) {
    const auto skipGap = [&] { line.remove_prefix(std::min(line.find_first_not_of(labelGaps), line.size())); };
    std::int64_t previous = 0;
    std::size_t count = 0;
    for (skipGap(); !line.empty(); skipGap()) {
        const std::optional<std::int64_t> number = takeOrdinal(line);
        // Narrow columns have room for the last digit only.
        if (!number ||
            (count++ == 0 ? !startsCounting(*number) : *number != previous + 1 && *number != (previous + 1) % 10)) {
            return false;
        }
        previous = *number;
    }
    return count >= fewest;
}

/// As in `012345678901`. A short one such as 123 is rather a size, unless it is indented.
bool countsInDigits(std::string_view line) {
    const std::string_view digits = ascii::trimmed(line);
    const auto breaksOrder = [](char a, char b) { return b != (a == '9' ? '0' : a + 1); };
    return digits.size() >= fewestLabels && std::ranges::adjacent_find(digits, breaksOrder) == digits.end() &&
           (digits.front() == '0' || (digits.front() == '1' && (digits.size() > 4 || line.front() == ' ')));
}

bool isTensAbove(std::string_view line, std::string_view units) {
    std::string digits{line};
    std::erase(digits, ' ');
    return line.size() <= units.size() && consistsOf(digits, "0123456789") && std::ranges::is_sorted(digits) &&
           units.find('9') != std::string_view::npos && line.find('1') == units.find('0', units.find('9'));
}

void removeColumnHeadings(TextLines& lines) {
    for (std::size_t index = 0; index < lines.size(); ++index) {
        std::string& text = lines[index].text;
        if (!countsInFields(text) && !countsInDigits(text) && !ascii::trimmed(text).starts_with("[,1] ")) {
            continue;
        }
        if (index > 0 && isTensAbove(lines[index - 1].text, text)) {
            lines[index - 1].text.clear();
        }
        // Below a row of its own length, it is a row with a typing error.
        if (index == 0 || hasProse(lines[index - 1].text) ||
            ascii::trimmed(lines[index - 1].text).size() != ascii::trimmed(text).size()) {
            text.clear();
        }
    }
}

/// Whether `line` heads the columns of `row`, all but the first.
bool isHeadingWithoutCorner(std::string_view line, std::string_view row) {
    const bool isIndented = line.find_first_not_of(labelGaps) > row.find_first_not_of(labelGaps);
    const bool lacksField = DigitLine{line, 0, false}.fieldCount + 1 == DigitLine{row, 0, false}.fieldCount;
    if (countsInFields(line, 2)) {
        // Otherwise `1 2` is rather a size.
        return isIndented || (lacksField && !line.starts_with('1'));
    }
    const std::string_view digits = ascii::trimmed(line);
    const bool hasNames = std::ranges::any_of(line, ascii::isLetter) && !line.starts_with(' ') && lacksField;
    return isIndented && (hasNames || digits == "01" || digits == "12" || countsInDigits(line));
}

struct LabeledRow {
    TextLine* line;
    std::int64_t number = 0;
    std::size_t labelLength = 0;
};

/// Of `3 `, `3: `, `3. `, `Row 3:`, `[3]`, `[3,]`, `"3",`, `C |` and the like. The side of a frame is not part of the
/// label.
std::optional<LabeledRow> labeledRowOf(TextLine& line) {
    std::string_view rest = line.text;
    for (const std::string_view start : {"|", "\"", "[", "row"}) {
        ascii::take(rest, start);
    }
    rest = ascii::trimmedStart(rest);
    const std::optional<std::int64_t> number = takeOrdinal(rest);
    if (!number) {
        return std::nullopt;
    }
    rest.remove_prefix(rest.starts_with(",]") ? 1 : 0);
    // Where the cells are dots too, the first may be one of them.
    const bool hasPeriod = rest.starts_with(". ") && rest.find('.', 1) == std::string_view::npos;
    rest.remove_prefix(hasPeriod || (!rest.empty() && ascii::isOneOf(rest.front(), "\"])")) ? 1 : 0);
    const std::string_view next = rest.substr(std::min(rest.find_first_not_of(' '), rest.size()));
    if (!next.empty() && ascii::isOneOf(next.front(), ":,;\t|")) {
        const bool isFrame = next.front() == '|' && ascii::trimmed(next.substr(1)).ends_with('|');
        rest = next.substr(isFrame ? 0 : 1);
        rest.remove_prefix(next.starts_with(":\t") ? 1 : 0);
    }
    return LabeledRow{&line, *number, line.text.size() - rest.size()};
}

using LabeledRows = std::vector<LabeledRow>;

/// The rows from `index` on whose labels count up or down. One empty line may stand between them.
LabeledRows runOfLabels(TextLines& lines, std::size_t index) {
    LabeledRows run;
    while (index < lines.size()) {
        const std::optional<LabeledRow> row = labeledRowOf(lines[index]);
        if (!row || (!run.empty() && std::abs(row->number - run.back().number) != 1) ||
            (run.size() > 1 && row->number == run[run.size() - 2].number)) {
            break;
        }
        // A board of two rows may start with 1 and 0 below its size.
        if (run.size() == 1 && run[0].number == 2 && sizeNumbersIn(run[0].line->text).size() == 2 && row->number == 1 &&
            run[0].line->text.size() < row->line->text.size()) {
            break;
        }
        run.push_back(*row);
        index += index + 1 < lines.size() && lines[index + 1].text.empty() ? 2 : 1;
    }
    return run;
}

std::vector<LabeledRows> numberedBoardsIn(TextLines& lines) {
    std::vector<LabeledRows> boards;
    for (std::size_t index = 0; index < lines.size();) {
        LabeledRows run = runOfLabels(lines, index);
        if (run.empty()) {
            ++index;
            continue;
        }
        const std::size_t last = run.back().line - lines.data();
        const bool isCutOff = !boards.empty() && last + 1 == lines.size();
        if ((run.size() >= fewestLabels || isCutOff) &&
            startsCounting(std::min(run.front().number, run.back().number))) {
            boards.push_back(std::move(run));
            index = last + 1;
        } else {
            index = std::max(index + 1, last);
        }
    }
    return boards;
}

/// Whether the labels of two rows cannot be their first cells, by what they are or by the gap after them.
bool areSetOff(const LabeledRows& rows) {
    const auto hasOwnGap = [](std::string_view row) {
        std::array<std::string_view, 3> gaps;
        for (std::string_view& gap : gaps) {
            gap = row.substr(0, row.find_first_of("01"));
            row.remove_prefix(std::min(gap.size() + 1, row.size()));
        }
        return gaps[1] != gaps[2] && gaps[1].size() >= gaps[2].size() && hasAnyOf(gaps[1], " \t|");
    };
    const std::array<std::string_view, 2> texts{rows[0].line->text, rows[1].line->text};
    if (std::ranges::all_of(texts, [](std::string_view text) { return DigitLine{text, 0, false}.isRow(); })) {
        return std::ranges::all_of(texts, hasOwnGap);
    }
    return rows[0].number < letterA && rowSyntaxOf(texts).value_or(RowSyntax{}).rowCount < 2;
}

/// The nearest line above `row` that is not blank, if it is a heading without a corner.
TextLine* headingAbove(TextLines& lines, const LabeledRow& row) {
    const auto above = std::find_if(std::make_reverse_iterator(lines.begin() + (row.line - lines.data())), lines.rend(),
                                    [](const TextLine& line) { return !consistsOf(line.text, labelGaps); });
    return above != lines.rend() && isHeadingWithoutCorner(above->text, row.line->text) ? &*above : nullptr;
}

/// Boards of one or two rows whose layout shows that they are numbered. Empty if the text has any other rows.
std::vector<LabeledRows> lowBoardsIn(TextLines& lines) {
    std::vector<LabeledRows> boards;
    std::size_t otherLines = 0; // Since the last board. Only a heading may be one.
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string& text = lines[index].text;
        LabeledRows run = runOfLabels(lines, index);
        if (run.size() >= fewestLabels) {
            return {};
        }
        const bool counts = !run.empty() && startsCounting(run[0].number) && run.back().number >= run[0].number;
        const bool hasHeading = counts && headingAbove(lines, run[0]) != nullptr;
        if (hasHeading || (counts && run.size() == 2 && areSetOff(run))) {
            if (otherLines > (hasHeading ? 1U : 0U)) {
                return {};
            }
            otherLines = 0;
            index = run.back().line - lines.data();
            boards.push_back(std::move(run));
        } else if (!hasProse(text) && !consistsOf(text, "-= ") && !consistsOf(text, labelGaps)) {
            const bool isSize = boards.empty() && sizeNumbersIn(text).size() == 2;
            if (!isSize && ++otherLines > 1) {
                return {};
            }
        }
    }
    return otherLines == 0 ? boards : std::vector<LabeledRows>{};
}

/// A chessboard has the numbers on both sides.
void removeLabelsAtRight(const LabeledRows& rows) {
    const auto labelStart = [](const LabeledRow& row) {
        const std::string_view text = ascii::trimmedEnd(row.line->text);
        const std::string label = ' ' + std::to_string(row.number);
        return text.ends_with(label) && text.size() > row.labelLength + label.size() ? text.size() - label.size() : 0;
    };
    // Two rows of 0s and 1s could end so by chance.
    if (rows.size() >= fewestLabels && std::ranges::all_of(rows, labelStart)) {
        for (const LabeledRow& row : rows) {
            row.line->text.resize(labelStart(row));
        }
    }
}

/// Short labels may be padded on the right.
void addPaddingToLabels(LabeledRows& rows) {
    const std::size_t longest = std::ranges::max(rows, {}, &LabeledRow::labelLength).labelLength;
    const std::size_t width = charactersOf(rows.front().line->text).size();
    if (std::ranges::all_of(rows,
                            [&](const LabeledRow& row) { return charactersOf(row.line->text).size() == width; })) {
        for (LabeledRow& row : rows) {
            row.labelLength = std::min(longest, row.line->text.find_first_not_of(' ', row.labelLength));
        }
    }
}

/// A space that follows every label is no cell, unless a bar or a tab has divided the two already.
void addSpaceToLabels(std::vector<LabeledRows>& boards) {
    const auto hasSpace = [](const LabeledRow& row) {
        const std::string& text = row.line->text;
        return row.labelLength >= text.size() ||
               (text[row.labelLength] == ' ' && !ascii::isOneOf(text[row.labelLength - 1], "|\t"));
    };
    if (std::ranges::all_of(boards, [&](const LabeledRows& rows) { return std::ranges::all_of(rows, hasSpace); })) {
        for (LabeledRows& rows : boards) {
            for (LabeledRow& row : rows) {
                row.labelLength = std::min(row.labelLength + 1, row.line->text.size());
            }
        }
    }
}

/// Without the sides of a frame, or the brackets of a list.
std::string_view cellsAfterLabel(const LabeledRow& row) {
    const std::string_view rest = std::string_view{row.line->text}.substr(row.labelLength);
    const std::string_view whole = ascii::trimmed(rest);
    const bool isFramed = whole.size() > 1 && whole.starts_with('|') && whole.ends_with('|');
    const bool isList = whole.starts_with('[') && whole.ends_with(']') && ascii::isOneOf(',', whole);
    return isFramed || isList ? whole.substr(1, whole.size() - 2) : rest;
}

/// Empty unless most of what follows the labels is rows of at least three cells, of two signs or divided bits, or of
/// tuples.
std::optional<RowSyntax> syntaxAfterLabels(const std::vector<LabeledRows>& boards) {
    constexpr std::size_t enough = 200;
    std::vector<std::string_view> rests;
    for (const LabeledRows& rows : boards) {
        for (auto row = rows.begin(); row != rows.end() && rests.size() < enough; ++row) {
            if (const std::string_view rest = cellsAfterLabel(*row); !ascii::trimmed(rest).empty()) {
                rests.push_back(rest);
            }
        }
    }
    const auto isTuples = [](std::string_view rest) { return rest.starts_with('(') && ascii::isOneOf(',', rest); };
    if (!rests.empty() && std::ranges::all_of(rests, isTuples)) {
        return RowSyntax{Division::Fields, ','};
    }
    std::optional<RowSyntax> syntax = rowSyntaxOf(rests);
    const bool areBits = syntax && (syntax->symbols.first == "0" || syntax->symbols == SymbolPair{"1"}) &&
                         syntax->division != Division::Characters;
    const bool areSigns =
        syntax && !hasAnyOf(syntax->symbols.first + syntax->symbols.second.value_or(""), " 0123456789");
    const auto isWide = [&](std::string_view rest) {
        return syntax->rowOf(rest).value_or(std::vector<bool>{}).size() >= (areBits || areSigns ? 2U : 3U);
    };
    return syntax && 3 * syntax->rowCount >= 2 * std::ssize(rests) && std::ranges::any_of(rests, isWide) ? syntax
                                                                                                         : std::nullopt;
}

/// A drawing's rows may have lost their last spaces, and its dead rows all of them.
void padRows(const std::vector<LabeledRows>& boards) {
    std::size_t width = 0;
    std::size_t height = 0;
    for (const LabeledRows& rows : boards) {
        for (const LabeledRow& row : rows) {
            width = std::max(width, charactersOf(row.line->text).size());
            ++height;
        }
    }
    if (std::cmp_greater(width * height, limits::pixels)) {
        return;
    }
    for (const LabeledRows& rows : boards) {
        for (const LabeledRow& row : rows) {
            // The last board may have been cut off.
            const bool isShort = rows.size() < boards.front().size();
            row.line->text.append(isShort ? 0 : width - charactersOf(row.line->text).size(), ' ');
        }
    }
}

} // namespace

bool removeNumbering(TextLines& lines) {
    std::vector<LabeledRows> boards = lowBoardsIn(lines);
    removeColumnHeadings(lines);
    if (boards.empty()) {
        boards = numberedBoardsIn(lines);
    }
    std::ranges::for_each(boards, removeLabelsAtRight);
    std::ranges::for_each(boards, addPaddingToLabels);
    addSpaceToLabels(boards);
    const std::optional<RowSyntax> syntax = syntaxAfterLabels(boards);
    if (!syntax) {
        return false;
    }
    for (const LabeledRows& rows : boards) {
        if (TextLine* heading = headingAbove(lines, rows.front())) {
            heading->text.clear();
        }
    }
    std::vector<bool> startsBoard(lines.size());
    for (const LabeledRows& rows : boards) {
        startsBoard[rows.front().line - lines.data()] = true;
        for (const LabeledRow& row : rows) {
            row.line->text.erase(0, row.labelLength);
        }
    }
    if (syntax->division == Division::Drawing) {
        padRows(boards);
    }
    // The numbers may have been all that divided the boards.
    TextLines divided;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        divided.insert(divided.end(), startsBoard[index] ? 2 : 0, {{}, lines[index].number});
        divided.push_back(std::move(lines[index]));
    }
    lines = std::move(divided);
    return true;
}

} // namespace chromalife
