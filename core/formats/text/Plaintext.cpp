#include "core/base/Ascii.h"
#include "core/formats/common/CellCollector.h"
#include "core/formats/common/CellRows.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/notes/Notes.h"

#include <limits>

namespace chromalife {
namespace {

/// How a file draws its rows, which no single line shows.
struct Drawing {
    bool hasDots = false;
    bool hasDashes = false;
    bool hasHashes = false; ///< Its live cells are #, so that starts no comment.
    std::size_t indentation = std::numeric_limits<std::size_t>::max();

    char dead() const {
        if (hasDots) {
            return '.';
        }
        return hasDashes ? '-' : ' ';
    }
};

Drawing drawingOf(std::string_view text) {
    const Job unobserved;
    Lines lines{text, unobserved};
    Drawing drawing;
    bool hasOthers = false;
    for (auto line = lines.next(); line && !(hasOthers && drawing.hasDots); line = lines.next()) {
        if (isPlaintextRow(*line)) {
            drawing.hasDots = drawing.hasDots || line->find('.') != std::string_view::npos;
            drawing.hasDashes = drawing.hasDashes || line->find('-') != std::string_view::npos;
            drawing.hasHashes = drawing.hasHashes || line->find('#') != std::string_view::npos;
            hasOthers = hasOthers || line->find_first_not_of(".# \t") != std::string_view::npos;
            drawing.indentation = std::min(drawing.indentation, lines.indentation());
        }
    }
    drawing.hasHashes = drawing.hasHashes && !hasOthers;
    return drawing;
}

/// Whether a row of cells stands at either end of some words, as in `Glider: .O.`. `width` is that of the row beside
/// it.
bool carriesRow(std::string_view line, std::size_t width) {
    constexpr std::string_view cells = ".Oo*X";
    const std::size_t first = line.find_first_not_of(cells);
    if (first == std::string_view::npos) {
        return false;
    }
    const std::size_t last = line.find_last_not_of(cells);
    const std::string_view front = line.substr(0, first);
    const std::string_view back = line.substr(last + 1);
    const auto isRow = [&](std::string_view run, char beside) {
        const bool isDotted = run.find('.') != std::string_view::npos && (run.size() > 2 || run.front() == '.');
        return !ascii::isLetter(beside) && run.find_first_not_of('.') != std::string_view::npos &&
               (isDotted || (run.size() > 1 && (run.size() == width || run.starts_with("OO"))));
    };
    // The same at both ends is an ornament, as in `*** Glider ***`.
    return front != back && (isRow(front, line[first]) || isRow(back, line[last]));
}

class PlaintextReader {
public:
    explicit PlaintextReader(const Source& source)
        : m_content(source.content), m_lines(source.content, source.job), m_notes(source, m_lines),
          m_drawing(drawingOf(source.content)) {}

    Result<Reading> read() {
        std::int64_t previous = 0;
        while (const auto line = m_lines.next()) {
            // Below the first row, an empty line is a row of dead cells.
            m_y += m_rowCount > 0 ? m_lines.number() - previous - 1 : 0;
            previous = m_lines.number();
            if (Result<void> done = readLine(*line); !done) {
                return tl::unexpected{done.error()};
            }
        }
        // Plaintext that leaves dead rows empty has no padding, and does not end in such a row.
        if (m_rowCount > 1 && m_isDoubleSpaced && (m_isPadded || m_lines.number() == previous + 2)) {
            m_notes.warn(WarningKind::EmptyLinesTakenForRows);
        }
        return std::move(m_notes).finish(m_cells.finish());
    }

private:
    /// A line that is neither a row nor marked as a comment. It may stand only above or below the rows.
    struct Text {
        std::string_view line;
        std::int64_t number = 0;
    };

    Result<void> readLine(std::string_view line) {
        // A row with a typing error must not pass for a comment.
        const bool isDamagedRow = hasAnyOf(line.substr(1, 1), ".#") && hasAnyOf(line, ".") && resemblesRow(line, ".#");
        const bool isHashRow =
            m_drawing.hasHashes && (line.find_first_not_of(".# \t") == std::string_view::npos || isDamagedRow);
        if (line.front() == '!' || (line.front() == '#' && !isHashRow)) {
            return m_notes.addLabeledComment(line.substr(1));
        }
        const bool isRow = isHashRow || resemblesRow(line, m_drawing.dead() == '-' ? "-Oo*Xx@" : ".Oo*Xx@#") ||
                           (!m_drawing.hasDots && isForeignRow(line, "Oo*Xx@"));
        if (!isRow) {
            m_text = {line, m_lines.number()};
            m_notes.markLossy();
            return m_rowCount > 0 && carriesRow(line, m_width) ? misplacedText() : m_notes.addLabeledComment(line);
        }
        if (!m_text.line.empty() && (m_rowCount > 0 || carriesRow(m_text.line, line.size()))) {
            return misplacedText();
        }
        m_text = {};
        m_width = line.size();
        m_isDoubleSpaced = m_isDoubleSpaced && (m_rowCount == 0 || m_lines.number() == m_lastRowLine + 2);
        m_isPadded = m_isPadded || line.ends_with(m_drawing.dead()) ||
                     (m_drawing.dead() == ' ' && std::string_view{line.end(), m_content.end()}.starts_with(' '));
        m_lastRowLine = m_lines.number();
        return readRow(line);
    }

    Result<void> misplacedText() const { return failure(ErrorKind::MisplacedRow, m_text.number, excerpt(m_text.line)); }

    Result<void> readRow(std::string_view row) {
        const auto indentation =
            static_cast<Coordinate>(m_lines.indentation() - std::min(m_lines.indentation(), m_drawing.indentation));
        const bool isSpacedOut = m_drawing.hasDots && row.size() > 1 && ascii::isSpace(row[1]);
        Point cell{m_drawing.dead() == ' ' ? indentation : 0, m_y++};
        ++m_rowCount;
        for (; !row.empty(); ++cell.x) {
            const char c = row.front();
            const bool isDead = c == m_drawing.dead();
            if (!isDead && !ascii::isOneOf(c, m_drawing.hasHashes ? "#" : "O*oXx@")) {
                return m_lines.failure(ErrorKind::UnexpectedCharacter, firstCharacter(row));
            }
            if (!isDead && !m_cells.add(cell)) {
                return m_lines.failure(m_cells.problem());
            }
            if (isSpacedOut && row.size() > 1 && !ascii::isSpace(row[1])) {
                return m_lines.failure(ErrorKind::UnexpectedCharacter, " ");
            }
            row = isSpacedOut ? ascii::trimmedStart(row.substr(1)) : row.substr(1);
        }
        return {};
    }

    std::string_view m_content;
    Lines m_lines;
    Notes m_notes;
    Drawing m_drawing;
    CellCollector m_cells;
    Coordinate m_y = 0;
    std::int64_t m_rowCount = 0;
    std::size_t m_width = 0; ///< Of the latest row.
    Text m_text;             ///< The latest since that row.
    std::int64_t m_lastRowLine = 0;
    bool m_isDoubleSpaced = true; ///< One empty line stands between each row and the next.
    bool m_isPadded = false;      ///< Some row ends in a dead cell.
};

/// Lines of dashes are dead rows if dashes are cells, and otherwise underlines.
Match recognizePlaintext(const Sample& sample) {
    const auto isDashedRow = [](std::string_view line) { return isPlaintextRow(line) && hasAnyOf(line, "-"); };
    const bool hasDashes = std::ranges::any_of(sample.lines, isDashedRow);
    const auto rows = std::ranges::count_if(sample.lines, [&](std::string_view line) {
        return isPlaintextRow(line) || (hasDashes && consistsOf(line, "-"));
    });
    return {rows > 0 ? Clue::Rows : Clue::None, rows};
}

void writePlaintext(Output& out, const Pattern& pattern) {
    writeDescription(out, pattern.description, {"!Name: ", "!Author: ", "! "});
    const Board& board = pattern.world.board;
    writeRows(out, board, pictureArea({board}), '.', 'O');
}

} // namespace

FormatDescriptor describe(FormatTag<Format::Plaintext> /*tag*/) {
    return {.key = "cells",
            .name = translatable("Formats", "Plaintext"),
            .extensions = {"cells"},
            .recognize = recognizePlaintext,
            .read = [](const Source& source) { return PlaintextReader{source}.read(); },
            .write = writePlaintext,
            .drops = {Loss::Color, Loss::Rule, Loss::Generation, Loss::Mutation, Loss::Labels, Loss::States},
            .reopening = [](const World& /*world*/) { return Reopening{}; }};
}

} // namespace chromalife
