#include "core/formats/text/Apgcode.h"

#include "core/base/Ascii.h"
#include "core/formats/Descriptor.h"
#include "core/formats/common/CellCollector.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/notes/Notes.h"

#include <utility>

namespace chromalife {
namespace {

constexpr std::string_view apgcodeDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int stripHeight = 5;

bool isApgcode(std::string_view line) {
    const std::size_t gap = line.find('_');
    if (gap == std::string_view::npos || hasAnyOf(line, " \t")) {
        return false;
    }
    const bool hasCells = gap > 2 && ascii::lower(line[0]) == 'x' && ascii::isOneOf(ascii::lower(line[1]), "spq") &&
                          consistsOf(line.substr(2, gap - 2), "0123456789");
    return hasCells || line.starts_with("ov_") || line.starts_with("zz_") || line.starts_with("yl");
}

void appendGap(std::string& code, Coordinate columns) {
    constexpr Coordinate longestGap = 39;
    for (; columns > longestGap; columns -= longestGap) {
        code += "yz";
    }
    if (columns >= 4) {
        code += 'y';
        code += apgcodeDigits[columns - 4];
    } else if (columns > 0) {
        code += std::string_view{"0wx"}[columns - 1];
    }
}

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

Result<Reading> readApgcode(const Source& source) {
    Lines lines{source.content, source.job};
    Notes notes{source, lines};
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
    return std::move(notes).finish(cells.finish());
}

} // namespace

std::string wechslerCode(std::vector<Point> cells) {
    std::ranges::sort(cells, {}, [](Point cell) { return std::pair{cell.y / stripHeight, cell.x}; });
    std::string code;
    Point next;
    for (auto cell = cells.begin(); cell != cells.end();) {
        const Point column{cell->x, cell->y / stripHeight};
        unsigned bits = 0;
        for (; cell != cells.end() && Point{cell->x, cell->y / stripHeight} == column; ++cell) {
            bits |= 1U << (cell->y % stripHeight);
        }
        code.append(column.y - next.y, 'z');
        appendGap(code, column.y == next.y ? column.x - next.x : column.x);
        code += apgcodeDigits[bits];
        next = {column.x + 1, column.y};
    }
    return code;
}

FormatDescriptor describe(FormatTag<Format::Apgcode> /*tag*/) {
    return {
        .key = "apgcode",
        .name = translatable("Formats", "apgcode"),
        .recognize =
            [](const Sample& sample) { return matchIf(std::ranges::any_of(sample.lines, isApgcode), Clue::Notation); },
        .read = readApgcode};
}

} // namespace chromalife
