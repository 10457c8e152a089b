#include "core/formats/printed/Printed.h"

#include "core/base/Ascii.h"
#include "core/formats/notes/Notes.h"

namespace chromalife {

std::string_view openingOf(std::string_view text) {
    constexpr std::size_t usualLength = 1 << 15;
    constexpr int fewestLines = 8;
    text = text.substr(0, megabytes(4));
    std::size_t end = 0;
    for (int lines = 0; end < text.size() && (end < usualLength || lines < fewestLines); ++lines) {
        end = std::find_if(text.begin() + end, text.end(), [](char c) { return c == '\n' || c == '\r'; }) -
              text.begin() + 1;
    }
    return text.substr(0, end);
}

std::vector<Coordinate> sizeNumbersIn(std::string_view line) {
    constexpr std::size_t mostNumbers = 4;
    constexpr std::size_t longestLine = 80;
    constexpr auto words = std::to_array<std::string_view>(
        {"x", "×", "by", ",", ";", ":", "=", "size", "rows", "columns", "cols", "width", "height", "dimensions"});
    std::vector<Coordinate> numbers;
    line = ascii::trimmed(line);
    if (line.size() > longestLine || line.starts_with(',') || line.starts_with(';')) {
        return {};
    }
    for (; !line.empty(); line = ascii::trimmedStart(line)) {
        if (ascii::isDigit(line.front()) && line.front() != '0') {
            const std::optional<std::int32_t> number = ascii::takeNumber<std::int32_t>(line);
            if (!number || numbers.size() == mostNumbers) {
                return {};
            }
            numbers.push_back(*number);
        } else if (std::ranges::none_of(words, [&](std::string_view word) { return ascii::take(line, word); })) {
            return {};
        }
    }
    return numbers;
}

Result<Reading> firstPrintedBoard(const Source& source, const Printed& printed) {
    const Lines nowhere{{}, source.job};
    Notes notes{source, nowhere};
    notes.markLossy();
    Result<void> done = printed.rule.empty() ? Result<void>{} : notes.setRule(printed.rule);
    for (const std::string& title : printed.titles) {
        done = done.and_then([&] { return notes.addTitle(title); });
    }
    for (const Warning& warning : printed.warnings) {
        notes.warn(warning.kind, warning.line, warning.detail);
    }
    if (printed.boards.size() > 1) {
        notes.warn(WarningKind::MorePatterns, printed.boards[1].line);
    } else if (printed.isCutOff) {
        notes.warn(WarningKind::MissingEnd);
    }
    const PrintedBoard& first = printed.boards.front();
    const Grid grid = notes.grid().isUnbounded() ? first.grid : notes.grid();
    return done.and_then([&] { return gridFor(notes.rule(), grid); }).map([&](const Grid& fitting) {
        notes.setGrid(fitting);
        Reading reading = std::move(notes).finish(first.cells);
        reading.isLog = printed.boards.size() > 1;
        return reading;
    });
}

} // namespace chromalife
