#include "core/base/Ascii.h"
#include "core/formats/Limits.h"
#include "core/formats/common/CellCollector.h"
#include "core/formats/common/CellRows.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/text/DigitRows.h"
#include "core/formats/text/DigitText.h"

#include <utility>

// Boards of 0s and 1s.
namespace chromalife {
namespace {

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

bool hasOnlyPlainRows(std::string_view text, Point size, std::string_view separator) {
    const std::size_t length = size.x + (size.x - 1) * separator.size();
    const Job unobserved;
    Lines lines{text, unobserved};
    Coordinate count = 0;
    while (const auto line = lines.next()) {
        if (line->size() != length || line->find_first_not_of("01" + std::string{separator}) < length) {
            return false;
        }
        ++count;
    }
    return count == size.y;
}

/// A count that ends at 1 looks like cells. Brackets or a size show that it is cells.
void warnOfPossibleNumbers(std::span<const DigitLine> all, std::span<const DigitLine> rows, Notes& notes) {
    const std::size_t width = rows[0].cells.size();
    const bool isBare = rows[0].fieldCount > 1 && consistsOf(rows[0].text, "01 \t,;|\"") &&
                        std::cmp_equal(std::ranges::count_if(rows[0].text, ascii::isDigit), width);
    const bool hasSize = std::ranges::any_of(all.data(), rows.data(), &DigitLine::isNumbers);
    if (rows.size() < 2 || rows[0].cells[0] || !isBare || hasSize) {
        return;
    }
    if (width == 2 && rows[0].cells[1]) {
        notes.warn(WarningKind::MayBeColumnNumbers, rows[0].number);
    } else if (width > 2 && rows.size() == 2 && rows[1].cells[0]) {
        notes.warn(WarningKind::MayBeRowNumbers);
    }
}

Result<Reading> readingOfDigits(std::span<const DigitLine> all, std::span<const DigitLine> rows, Notes notes,
                                std::string_view text) {
    const Point size{std::ssize(rows[0].cells), std::ssize(rows)};
    if (!limits::fitsPicture(size.x, size.y)) {
        return failure(ErrorKind::PictureTooLarge);
    }
    notes.setGrid(Grid::bounded(size.x, size.y));
    CellCollector cells;
    Point start = notes.grid().area().topLeft();
    for (const DigitLine& row : rows) {
        for (Coordinate x = 0; x < size.x; ++x) {
            if (row.cells[x]) {
                cells.add(start + Point{x, 0});
            }
        }
        ++start.y;
    }
    const Format format = formatOf(rows[0]);
    // Plain rows are what the writers give, so they are cells throughout.
    if (!hasOnlyPlainRows(text, size, separatorOf(format))) {
        // Whatever program reads the file may need the size line, headings or brackets that a writer would leave out.
        notes.markLossy();
        warnOfPossibleNumbers(all, rows, notes);
    }
    Reading reading = std::move(notes).finish(cells.finish());
    reading.format = format;
    return reading;
}

Result<Reading> readDigits(const Source& source) {
    Lines lines{source.content, source.job};
    Notes notes{source, lines};
    DigitText text{source.content, lines, notes};
    return text.gather().and_then([&](std::span<const DigitLine> all) {
        return digitRowsAmong(all, notes).and_then([&](std::span<const DigitLine> rows) {
            return readingOfDigits(all, rows, std::move(notes), source.content);
        });
    });
}

bool looksLikeNumbers(std::string_view line) {
    line = withoutCode(line);
    const std::string_view words = line.substr(std::min(line.find_first_not_of("[{ "), line.size()));
    return (consistsOf(line, "0123456789 \t,;|[]{}()\"'.-+eE") && hasAnyOf(line, "0123456789")) ||
           ascii::startsWith(words, "true") || ascii::startsWith(words, "false");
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
            .read = readDigits,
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
