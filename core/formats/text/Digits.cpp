#include "core/base/Ascii.h"
#include "core/formats/Limits.h"
#include "core/formats/notes/Notes.h"
#include "core/formats/parts/CellCollector.h"
#include "core/formats/parts/CellRows.h"
#include "core/formats/parts/LineShapes.h"
#include "core/formats/printed/Printed.h"
#include "core/formats/text/DigitLine.h"

#include <map>
#include <ranges>
#include <utility>

// Boards of 0s and 1s. No standard says what may stand above the rows, so the reader finds the rows by their usual
// length, and then has to account for every other line.
namespace chromalife {
namespace {

constexpr std::size_t mostSizeNumbers = 3;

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

/// Drops what a program has around its rows of numbers: `board = ` or `array(` before a list, and a closing comment.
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

std::string_view separatorOf(Format format) {
    switch (format) {
    case Format::SpacedDigits: return " ";
    case Format::Csv: return ",";
    case Format::SemicolonCsv: return ";";
    default: return "";
    }
}

/// The format that comes nearest to how this row is written.
Format formatOf(const DigitLine& row) {
    for (const Format format : {Format::SemicolonCsv, Format::Csv, Format::SpacedDigits}) {
        if (row.text.find(separatorOf(format)) != std::string_view::npos) {
            return format;
        }
    }
    return Format::Digits;
}

class DigitsReader {
public:
    explicit DigitsReader(const Source& source)
        : m_text(source.content), m_lines(source.content, source.job), m_notes(source, m_lines),
          m_hasEmptyCells(hasEmptyCells(source.content)) {}

    Result<Reading> read() {
        return gather().and_then([&] { return findRows(); }).and_then([&] { return build(); });
    }

private:
    Result<void> gather() {
        Result<void> done;
        for (auto line = m_lines.next(); line && done; line = m_lines.next()) {
            if (isSeparatorHint(*line)) {
                continue;
            }
            if (isComment(*line)) {
                done = m_notes.addTitle(*line);
            } else if (m_hasEmptyCells) {
                done = add(untrimmed(*line, m_text, m_lines));
            } else if (const std::vector<Coordinate> size = sizeNumbersIn(*line);
                       m_all.empty() && size.size() == 2 && !consistsOf(*line, "0123456789 \t,;")) {
                m_sizeLine = std::to_string(size[0]) + ' ' + std::to_string(size[1]); // As in 5x5.
                done = add(m_sizeLine);
            } else if (isPackedRows(*line) && !Lines{m_lines}.next()) {
                for (std::string_view rest = *line; !rest.empty() && done;) {
                    done = add(ascii::takeWord(rest));
                }
            } else {
                done = addRows(withoutCode(*line));
            }
        }
        return done;
    }

    /// Nested lists may have all their rows on one line.
    Result<void> addRows(std::string_view line) {
        const bool isList = ascii::isOneOf(line.front(), "[{") || isMatrix(line);
        Result<void> done;
        for (std::size_t start = 0; start < line.size() && done;) {
            const std::size_t end = std::min(isList ? line.find_first_of("]};", start) : line.size(), line.size());
            done = add(line.substr(start, end - start));
            start = end + 1;
        }
        return done;
    }

    Result<void> add(std::string_view text) {
        constexpr std::size_t longestLine = 32 * limits::pictureSide;
        if (text.size() > longestLine || ++m_pieces > 2 * limits::pictureSide ||
            m_fields > limits::pixels + 2 * limits::pictureSide) {
            return m_lines.failure(ErrorKind::PictureTooLarge);
        }
        DigitLine line{text, m_lines.number(), m_hasEmptyCells};
        m_fields += static_cast<std::int64_t>(std::max(line.fieldCount, line.cells.size()));
        if (!line.isBlank()) {
            m_all.push_back(std::move(line));
        }
        return {};
    }

    /// Drops the first column of a table whose rows are numbered.
    void dropRowNumbers() {
        const auto first =
            std::ranges::find_if(m_all, [](const DigitLine& line) { return line.isNumbers && !line.isNumbering(); });
        const std::span rows{first, m_all.end()};
        const auto startsWith = [](const DigitLine& line, std::int64_t number) {
            return line.isNumbers && line.fieldCount > 2 && line.numbers[0] == number;
        };
        const std::int64_t start = rows.empty() || !startsWith(rows[0], 1) ? 0 : 1;
        for (std::int64_t index = 0; index < std::ssize(rows); ++index) {
            if (!startsWith(rows[index], start + index)) {
                return;
            }
        }
        for (DigitLine& row : rows.size() > 2 ? rows : std::span<DigitLine>{}) {
            const auto* digit = std::ranges::find_if(row.text, ascii::isDigit);
            row = {{std::find_if_not(digit, row.text.end(), ascii::isDigit), row.text.end()}, row.number, false};
        }
    }

    Result<void> findRows() {
        if (m_all.empty()) {
            return failure(ErrorKind::NoCells);
        }
        dropRowNumbers();
        // A packed row such as 10 and a spaced one such as 1 0 differ: one of them may be a size.
        const auto shapeOf = [](const DigitLine& line) { return std::pair{line.cells.size(), line.isPacked()}; };
        std::map<std::pair<std::size_t, bool>, std::size_t> votes;
        const DigitLine* usual = nullptr;
        for (const DigitLine& line : m_all) {
            if (line.isRow() && (++votes[shapeOf(line)] >= (usual ? votes[shapeOf(*usual)] : 0))) {
                usual = &line;
            }
        }
        if (!usual) {
            return blame(m_all.back());
        }
        m_width = std::ssize(usual->cells);
        m_isPacked = usual->isPacked();
        const auto isUsual = [&](const DigitLine& line) { return line.isRow() && shapeOf(line) == shapeOf(*usual); };
        m_rows = {std::ranges::find_if(m_all, isUsual),
                  std::ranges::find_if(m_all | std::views::reverse, isUsual).base()};
        const auto odd = std::ranges::find_if(
            m_rows, [&](const DigitLine& line) { return !line.isRow() || std::ssize(line.cells) != m_width; });
        if (odd != m_rows.end()) {
            return blame(*odd);
        }
        return checkGaps().and_then([&] { return checkLinesBelow(); }).and_then([&] { return checkLinesAbove(); });
    }

    Result<void> blame(const DigitLine& line) const {
        if (line.isRow()) {
            return failure(ErrorKind::UnevenRow, line.number,
                           std::to_string(line.cells.size()) + '/' + std::to_string(m_width));
        }
        if (!line.isNumbers && !line.isMostlyCells() && !resemblesRow(line.text, "01")) {
            return failure(ErrorKind::MisplacedRow, line.number, excerpt(line.text));
        }
        const std::size_t stray =
            line.fieldCount == 1 ? line.strayField.find_first_not_of("01") : std::string_view::npos;
        return failure(ErrorKind::NotZeroOrOne, line.number,
                       stray == std::string_view::npos ? excerpt(line.strayField)
                                                       : firstCharacter(line.strayField.substr(stray)));
    }

    /// Empty lines that cut the rows into equal blocks may stand between generations.
    Result<void> checkGaps() const {
        constexpr std::size_t lowestBoard = 3;
        const auto gapAbove = [&](std::size_t row) { return m_rows[row].number > m_rows[row - 1].number + 1; };
        std::size_t height = 1;
        while (height < m_rows.size() && !gapAbove(height)) {
            ++height;
        }
        bool isRegular = height >= lowestBoard && height < m_rows.size() && m_rows.size() % height == 0;
        for (std::size_t row = height; isRegular && row < m_rows.size(); ++row) {
            isRegular = gapAbove(row) == (row % height == 0);
        }
        return isRegular ? failure(ErrorKind::SeveralBoards, m_rows[height].number) : Result<void>{};
    }

    /// Whether a whole row stands among the words, as in `0110 top`. In `Generation 100` it is rather a number.
    bool containsRow(const DigitLine& line) const {
        constexpr std::int64_t narrowest = 3;
        constexpr std::int64_t longestNumber = 4;
        if (m_width < narrowest || !m_isPacked) {
            return m_width >= narrowest && std::ssize(line.cells) >= m_width;
        }
        for (std::size_t start = line.text.find_first_of("01"); start < line.text.size();) {
            const std::size_t end = std::min(line.text.find_first_not_of("01", start), line.text.size());
            const bool followsWord = start > 1 && ascii::isLetter(line.text[start - 2]) && line.text[start - 1] == ' ';
            const bool mayBeNumber = followsWord && m_width <= longestNumber && line.text[start] == '1';
            if (std::cmp_equal(end - start, m_width) && !mayBeNumber) {
                return true;
            }
            start = line.text.find_first_of("01", end);
        }
        return false;
    }

    bool mayBeRow(const DigitLine& line) const {
        if (line.isRow()) {
            return line.isPacked() == m_isPacked || std::ssize(line.cells) == m_width;
        }
        const std::int64_t length =
            m_isPacked ? std::ssize(line.strayField) : static_cast<std::int64_t>(line.fieldCount);
        const bool isAsLong = std::abs(length - m_width) <= m_width / 4;
        return (!line.isNumbers && containsRow(line)) ||
               (isAsLong && (line.isNumbers || line.isMostlyCells() || resemblesRow(line.text, "01") ||
                             isForeignRow(line.text, "01")));
    }

    Result<void> checkLinesBelow() {
        for (const DigitLine& line : std::span{m_rows.data() + m_rows.size(), m_all.data() + m_all.size()}) {
            const bool isText = !line.isRow() && !line.isNumbers && !mayBeRow(line);
            if (Result<void> done = isText ? m_notes.addTitle(line.text) : blame(line); !done) {
                return done;
            }
        }
        return {};
    }

    /// Whether the numbers above the rows include the board's size, in either order.
    bool statesSize(std::span<const DigitLine> above) const {
        std::vector<std::int64_t> numbers;
        for (const DigitLine& line : above) {
            if (line.isNumbers && line.fieldCount <= mostSizeNumbers && !line.strayField.starts_with('0') &&
                (!line.isPacked() || line.cells[0])) {
                numbers.insert(numbers.end(), line.numbers.begin(), line.numbers.end());
            }
        }
        const bool hasWidth = std::ranges::count(numbers, m_width) > 0;
        const bool hasHeight = std::ranges::count(numbers, std::ssize(m_rows)) > 0;
        return (hasWidth && hasHeight) || (numbers.size() == 1 && (hasWidth || hasHeight));
    }

    Result<void> checkLinesAbove() {
        const std::span above{m_all.data(), m_rows.data()};
        const bool hasSize = statesSize(above);
        for (const DigitLine& line : above) {
            const bool isShort = line.isNumbers && line.fieldCount <= mostSizeNumbers && line.numbers[0] != 0 &&
                                 !line.text.starts_with('0');
            if ((hasSize && isShort) || (line.isNumbering() && line.fieldCount > 2 &&
                                         std::ssize(m_rows[0].cells) == static_cast<std::int64_t>(line.fieldCount))) {
                continue;
            }
            if (mayBeRow(line) || (line.isNumbers && !isShort)) {
                return blame(line);
            }
            if (line.isNumbers) {
                m_notes.warn(WarningKind::SizeLineMismatch, line.number, excerpt(line.text));
            } else if (Result<void> done = m_notes.addTitle(line.text); !done) {
                return done;
            }
        }
        return {};
    }

    Result<Reading> build() {
        if (!limits::fitsPicture(m_width, std::ssize(m_rows))) {
            return failure(ErrorKind::PictureTooLarge);
        }
        m_notes.setGrid(Grid::bounded(m_width, std::ssize(m_rows)));
        CellCollector cells;
        Point start = m_notes.grid().area().topLeft();
        for (const DigitLine& row : m_rows) {
            for (Coordinate x = 0; x < m_width; ++x) {
                if (row.cells[x]) {
                    cells.add(start + Point{x, 0});
                }
            }
            ++start.y;
        }
        Reading reading = std::move(m_notes).finish(cells.finish());
        reading.format = formatOf(m_rows[0]);
        // Whatever program reads the file may need the size line, headings or brackets that a writer would leave out.
        reading.isLossy = reading.isLossy || !hasOnlyPlainRows(separatorOf(reading.format));
        return reading;
    }

    bool hasOnlyPlainRows(std::string_view separator) const {
        const std::size_t length = m_width + (m_width - 1) * separator.size();
        const Job unobserved;
        Lines lines{m_text, unobserved};
        std::size_t count = 0;
        while (const auto line = lines.next()) {
            if (line->size() != length || line->find_first_not_of("01" + std::string{separator}) < length) {
                return false;
            }
            ++count;
        }
        return count == m_rows.size();
    }

    std::string_view m_text;
    std::string m_sizeLine;
    Lines m_lines;
    Notes m_notes;
    bool m_hasEmptyCells;
    std::int64_t m_pieces = 0;
    std::int64_t m_fields = 0;
    std::vector<DigitLine> m_all;
    std::span<DigitLine> m_rows;
    std::int64_t m_width = 0;
    bool m_isPacked = false;
};

bool looksLikeNumbers(std::string_view line) {
    line = withoutCode(line);
    return (consistsOf(line, "0123456789 \t,;|[]{}()\"'.-+eE") && hasAnyOf(line, "0123456789")) ||
           ascii::startsWith(line, "true") || ascii::startsWith(line, "false");
}

Match recognizeDigits(const Sample& sample) {
    const auto rows = std::ranges::count_if(sample.lines, looksLikeNumbers);
    return {rows > 0 ? Clue::Rows : Clue::None, rows};
}

/// One reader takes all the variants, and finds out which one it has.
template <Format Variant>
FormatDescriptor digitsFormat(std::string_view key, const char* name, std::string_view extension) {
    return {.key = key,
            .name = name,
            .extensions = {extension},
            .recognize = Variant == Format::Digits ? recognizeDigits : nullptr,
            .read = [](const Source& source) { return DigitsReader{source}.read(); },
            .write =
                [](Output& out, const Pattern& pattern) {
                    writeRows(out, pattern.world.board, pictureArea(pattern.world), '0', '1', separatorOf(Variant));
                },
            .drops = {Loss::Color, Loss::Rule, Loss::Generation, Loss::Mutation, Loss::Description, Loss::Labels,
                      Loss::States},
            .reopening = reopenedAsPicture};
}

} // namespace

FormatDescriptor describe(FormatTag<Format::Digits> /*tag*/) {
    return digitsFormat<Format::Digits>("txt", translatable("Formats", "Board of 0s and 1s"), "txt");
}

FormatDescriptor describe(FormatTag<Format::SpacedDigits> /*tag*/) {
    return digitsFormat<Format::SpacedDigits>("txt-spaces", translatable("Formats", "Board of 0s and 1s, with spaces"),
                                              "txt");
}

FormatDescriptor describe(FormatTag<Format::Csv> /*tag*/) {
    return digitsFormat<Format::Csv>("csv", translatable("Formats", "CSV of 0s and 1s"), "csv");
}

FormatDescriptor describe(FormatTag<Format::SemicolonCsv> /*tag*/) {
    return digitsFormat<Format::SemicolonCsv>("csv-semicolons",
                                              translatable("Formats", "CSV of 0s and 1s, with semicolons"), "csv");
}

} // namespace chromalife
