#include "core/base/Ascii.h"
#include "core/formats/Descriptor.h"
#include "core/formats/common/CellCollector.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/notes/Notes.h"

// David Bell's dblife: below comments that start with !, rows of . and O, each of which may have a count before it.
namespace chromalife {
namespace {

bool isCountedRow(std::string_view line) {
    return consistsOf(line, "0123456789.O") && hasAnyOf(line, "O") && hasAnyOf(line, "23456789") &&
           !ascii::isDigit(line.back());
}

Match recognizeDbLife(const Sample& sample) {
    return matchIf(sample.content.starts_with('!') && std::ranges::any_of(sample.lines, isCountedRow), Clue::Notation);
}

Result<void> readCountedRow(std::string_view row, Coordinate y, CellCollector& cells, const Lines& lines) {
    // Such as 5k10h@, which move the cursor before the first row.
    if (consistsOf(row, "0123456789hjkl@!") && hasAnyOf(row, "hjkl@")) {
        return {};
    }
    for (Coordinate x = 0; !row.empty(); row.remove_prefix(1)) {
        const bool isCounted = ascii::isDigit(row.front()) && row.front() != '0';
        const std::string_view run = row;
        const std::optional<Coordinate> count = isCounted ? ascii::takeNumber<Coordinate>(row) : 1;
        if (!count || *count > coordinateLimit - x) {
            return lines.failure(ErrorKind::BeyondUniverse);
        }
        if (!row.starts_with('.') && !row.starts_with('O')) {
            return lines.failure(ErrorKind::UnexpectedCharacter, firstCharacter(row.empty() ? run : row));
        }
        if (row.front() == 'O' && !cells.add({x, y}, *count)) {
            return lines.failure(cells.problem());
        }
        x += *count;
    }
    return {};
}

Result<Reading> readDbLife(const Source& source) {
    Lines lines{source.content, source.job};
    Notes notes{source, lines};
    CellCollector cells;
    std::int64_t commentCount = 0;
    while (const auto line = lines.next()) {
        const bool isRemark = line->front() == '!';
        commentCount += isRemark ? 1 : 0;
        const Result<void> done = isRemark ? notes.addLabeledComment(line->substr(1))
                                           : readCountedRow(*line, lines.number() - 1 - commentCount, cells, lines);
        if (!done) {
            return tl::unexpected{done.error()};
        }
    }
    return std::move(notes).finish(cells.finish());
}

} // namespace

FormatDescriptor describe(FormatTag<Format::DbLife> /*tag*/) {
    return {
        .key = "dblife", .name = translatable("Formats", "dblife"), .recognize = recognizeDbLife, .read = readDbLife};
}

} // namespace chromalife
