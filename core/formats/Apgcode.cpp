#include "core/base/Ascii.h"
#include "core/formats/CellCollector.h"
#include "core/formats/Codecs.h"
#include "core/formats/Detect.h"
#include "core/formats/Notes.h"

#include <utility>

namespace chromalife {
namespace {

constexpr std::string_view apgcodeDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int stripHeight = 5;

/// Each digit up to v is a column of a strip, with the lowest bit on top; w, x and y skip columns and z ends the strip.
Result<void> readStrips(std::string_view code, CellCollector& cells, const Lines& lines) {
    Point cursor;
    bool isSkipCount = false;
    for (; !code.empty(); code.remove_prefix(1)) {
        const char c = ascii::lower(code.front());
        const auto value = static_cast<int>(apgcodeDigits.find(c));
        if (value < 0) {
            return lines.failure(ErrorKind::UnexpectedCharacter, firstCharacter(code));
        }
        if (isSkipCount || c == 'w' || c == 'x') {
            cursor.x += isSkipCount ? 4 + value : 2 + (c - 'w');
            isSkipCount = false;
        } else if (c == 'y') {
            isSkipCount = true;
        } else if (c == 'z') {
            cursor = {0, cursor.y + stripHeight};
        } else {
            for (auto rest = static_cast<unsigned>(value); rest != 0; rest &= rest - 1) {
                if (!cells.add(cursor + Point{0, std::countr_zero(rest)})) {
                    return lines.failure(cells.problem());
                }
            }
            ++cursor.x;
        }
    }
    return {};
}

Result<void> readCode(std::string_view line, CellCollector& cells, const Lines& lines) {
    const std::string_view strips = line.substr(line.find('_') + 1);
    if (ascii::lower(line.front()) != 'x' || strips.empty()) {
        return lines.failure(ErrorKind::ApgcodeWithoutCells, line);
    }
    return readStrips(strips, cells, lines);
}

} // namespace

Result<Reading> readApgcode(const Source& source) {
    Lines lines{source.content, source.job};
    Notes notes{lines};
    CellCollector cells;
    bool hasCode = false;
    while (const auto line = lines.next()) {
        Result<void> done;
        if (!isApgcode(*line)) {
            // A code that was wrapped must not lose its end to the comments.
            const bool isMore = hasCode && line->find_first_not_of(apgcodeDigits) == std::string_view::npos;
            done = isMore ? lines.failure(ErrorKind::MisplacedRow, *line) : notes.addTitle(*line);
        } else if (std::exchange(hasCode, true)) {
            notes.warn(WarningKind::MorePatterns, lines.number());
        } else {
            done = readCode(*line, cells, lines);
        }
        if (!done) {
            return tl::unexpected{done.error()};
        }
    }
    return std::move(notes).finish(cells.finish(), source.job);
}

} // namespace chromalife
