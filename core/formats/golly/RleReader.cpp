#include "core/base/Ascii.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/common/OwnTables.h"
#include "core/formats/common/RunReader.h"
#include "core/formats/golly/Rle.h"
#include "core/formats/notes/Notes.h"
#include "core/rules/RuleTable.h"

#include <utility>

namespace chromalife {
namespace {

bool isRleData(std::string_view line) {
    line = line.substr(0, line.find('!'));
    return consistsOf(line, "0123456789bo$. \t") ? hasAnyOf(line, "bo$")
                                                 : hasAnyOf(line, "$") && resemblesRow(line, "0123456789bo$.ABCDEF");
}

/// Where a further field of a header starts, as in `B3/S23, color = 1`. A MAP rule's own = follows no separator.
std::size_t nextFieldIn(std::string_view text) {
    constexpr std::size_t longestField = 64;
    for (std::size_t sign = text.find('='); sign != std::string_view::npos; sign = text.find('=', sign + 1)) {
        const std::size_t from = sign - std::min(sign, longestField);
        const std::string_view before = ascii::trimmedEnd(text.substr(from, sign - from));
        const std::size_t separator = before.find_last_of(",; \t");
        if (separator != std::string_view::npos && std::ranges::all_of(before.substr(separator + 1), ascii::isLetter)) {
            return from + separator;
        }
    }
    return text.size();
}

/// In `,N#` the sign names a neighborhood of Larger than Life.
std::size_t commentIn(std::string_view rule) {
    const std::size_t sign = rule.find('#');
    const bool isNeighborhood =
        sign != std::string_view::npos && sign > 1 && ascii::startsWith(rule.substr(sign - 2), ",n");
    return isNeighborhood ? rule.find('#', sign + 1) : sign;
}

/// As in `Glider: bo$`.
bool endsInRuns(std::string_view line) {
    const std::string_view lastWord = line.substr(line.find_last_of(" \t:") + 1);
    return isRleData(lastWord) && lastWord.find("o$") != std::string_view::npos;
}

class RleReader {
public:
    explicit RleReader(const Source& source)
        : m_source(&source), m_lines(source.content, source.job), m_notes(source, m_lines) {}

    Result<Reading> read() {
        for (auto line = m_lines.next(); line && !isOwnTable(*line); line = m_lines.next()) {
            if (Result<void> done = readLine(*line); !done) {
                return tl::unexpected{done.error()};
            }
        }
        const bool hasBody = m_runs && !m_runs->isEmpty();
        if (!hasBody && (!m_runs || !m_hasHeader || m_size != Point{})) {
            return failure(ErrorKind::NoCells);
        }
        Board cells = m_runs->finish();
        if (hasBody && !m_runs->hasEnded()) {
            m_notes.warn(WarningKind::MissingEnd);
        }
        const Point last = cells.isEmpty() ? Point{} : cells.bounds().bottomRight() - topLeft();
        if (!cells.isEmpty() && m_size.x > 0 && m_size.y > 0 && (last.x >= m_size.x || last.y >= m_size.y)) {
            m_notes.warn(WarningKind::LargerThanHeader);
        }
        const bool hasSize = std::min(m_size.x, m_size.y) > 0 && std::max(m_size.x, m_size.y) <= coordinateLimit;
        const Point size = hasSize ? m_size : last + Point{1, 1};
        m_notes.takeLabels(m_notes.grid().isUnbounded() ? topLeft() : topLeft() + Point{size.x / 2, size.y / 2});
        return std::move(m_notes).finish(std::move(cells));
    }

private:
    /// Whether the rule's own table starts here, and takes up the rest of the file.
    bool isOwnTable(std::string_view line) const { return line.data() == m_ownTable && m_notes.rule().ruleTable(); }

    /// The file is searched only once a table is asked for.
    Result<void> setRule(std::string_view text) {
        return m_notes.setRule(text, [&](std::string_view name) {
            const std::string_view table = tableBelowPattern(m_source->content);
            if (!table.empty() && ruleFileName(table) == name) {
                m_ownTable = table.data();
                return preferring({std::string{table}}, m_source->options.findTable)(name);
            }
            return preferring({}, m_source->options.findTable)(name);
        });
    }

    Result<void> readLine(std::string_view line) {
        if (m_runs && m_runs->hasEnded()) {
            return readAfterword(line);
        }
        if (line.front() == '#') {
            return readHashLine(line);
        }
        if (isRleHeader(line)) {
            return m_runs ? m_lines.failure(ErrorKind::BadHeader, line) : readHeader(line);
        }
        // Where no header follows, neither a damaged first row nor a damaged header may pass for a title.
        if (m_runs || (!headerFollows() && (isRleData(line) || resemblesRow(line, "0123456789bo$")))) {
            return readCells(line);
        }
        if (!headerFollows() && line.find('=') != std::string_view::npos) {
            return m_lines.failure(ErrorKind::BadHeader, line);
        }
        if (!headerFollows() && endsInRuns(line)) {
            return m_lines.failure(ErrorKind::MisplacedRow, line);
        }
        m_notes.markLossy(); // Most likely a post.
        return m_notes.addComment(line.substr(line.front() == '!' ? 1 : 0));
    }

    bool headerFollows() {
        if (!m_headerFollows) {
            Lines ahead = m_lines;
            auto line = ahead.next();
            for (int seen = 0; line && !isRleHeader(*line) && seen < longestTitle; line = ahead.next()) {
                seen += line->front() == '#' ? 0 : 1;
            }
            m_headerFollows = line && isRleHeader(*line);
        }
        return *m_headerFollows;
    }

    Result<void> readCells(std::string_view text) {
        if (!m_runs) {
            m_topLeft = topLeft();
            m_runs.emplace(*m_topLeft, rleLetters, m_notes.rule().stateCount());
        }
        const Result<void> done = m_runs->read(text, m_lines);
        return done && !text.empty() ? readAfterword(ascii::trimmed(text)) : done;
    }

    Result<void> readAfterword(std::string_view line) {
        // A table that the rule does not need is kept as text. Its own comments may show patterns.
        m_isInTable = m_isInTable || (!m_isInNextPattern && line.starts_with("@RULE"));
        if (m_isInTable) {
            m_notes.markLossy();
            return m_notes.addComment(line);
        }
        if (isRleHeader(line)) {
            m_notes.warn(WarningKind::MorePatterns, m_lines.number());
            m_isInNextPattern = true;
        }
        if (!line.starts_with('#') && line.find("o$") != std::string_view::npos &&
            line.find('!') != std::string_view::npos) {
            m_notes.warn(WarningKind::MorePatterns, m_lines.number());
        }
        if (m_isInNextPattern) {
            return {};
        }
        return line.starts_with('#') ? readDescription(line) : m_notes.addComment(line);
    }

    Result<void> readHashLine(std::string_view line) {
        if (m_runs) {
            return readDescription(line);
        }
        if (ascii::take(line, "#CXRLE")) {
            return readExtension(line);
        }
        if (line.starts_with("#r ")) {
            return setRule(line.substr(2));
        }
        std::string_view rest = line.substr(std::min<std::size_t>(line.size(), 2));
        if ((line.starts_with("#R") || line.starts_with("#P")) && takePoint(rest)) {
            m_notes.markLossy(); // XLife's position, which Golly ignores too, and which is not written back.
            return {};
        }
        const bool isRule = line.starts_with("#R ") &&
                            (parseRule(rest) || rest.find_first_not_of(" 0123456789/BSCbsc") == std::string_view::npos);
        return isRule ? setRule(rest) : readDescription(line);
    }

    Result<void> readDescription(std::string_view line) {
        // In "#Created by hand" the C is no marker.
        const bool hasMarker = line.size() == 2 || (line.size() > 2 && (line[2] < 'a' || line[2] > 'z'));
        const char marker = hasMarker ? ascii::lower(line[1]) : ' ';
        if (marker == 'n' || marker == 'o') {
            return marker == 'n' ? m_notes.addName(line.substr(2)) : m_notes.addAuthor(line.substr(2));
        }
        return m_notes.addComment(line.substr(marker == 'c' || marker == 'd' ? 2 : 1));
    }

    Result<void> readExtension(std::string_view text) {
        while (!text.empty()) {
            if (ascii::take(text, "Pos")) {
                ascii::take(text, "=");
                m_topLeft = takePoint(text);
                if (!m_topLeft) {
                    return m_lines.failure(ErrorKind::BadCoordinates, ascii::trimmed(text));
                }
            } else if (ascii::take(text, "Gen")) {
                ascii::take(text, "=");
                if (Result<void> done = m_notes.setGeneration(ascii::takeWord(text)); !done) {
                    return done;
                }
            } else if (!ascii::take(text, ",")) {
                ascii::takeWord(text);
            }
        }
        return {};
    }

    Result<void> readHeader(std::string_view line) {
        std::string_view text = line;
        const auto takeField = [&](std::string_view key) {
            while (ascii::take(text, ",") || ascii::take(text, ";")) {
            }
            return ascii::take(text, key) && ascii::take(text, "=");
        };
        const auto width = takeField("x") ? ascii::takeNumber<Coordinate>(text) : std::nullopt;
        const auto height = takeField("y") ? ascii::takeNumber<Coordinate>(text) : std::nullopt;
        if (!width || !height) {
            return m_lines.failure(ErrorKind::BadHeader, line);
        }
        m_size = {*width, *height};
        m_hasHeader = true;
        while (takeField("h") || takeField("v")) { // Offsets that some old programs add.
            ascii::takeNumber<Coordinate>(text);
        }
        // Chat programs join the lines, so that the cells follow at once.
        const bool hasCells = text.find_first_of("$!") != std::string_view::npos;
        if (takeField("rule")) {
            std::string_view rule = hasCells ? ascii::takeWord(text) : std::exchange(text, {});
            rule = rule.substr(0, commentIn(rule));
            if (const std::size_t field = nextFieldIn(rule); field < rule.size()) {
                rule = rule.substr(0, field);
                m_notes.markLossy();
            }
            rule = rule.substr(0, rule.find_last_not_of(",; \t") + 1);
            if (Result<void> done = rule.empty() ? Result<void>{} : setRule(rule); !done) {
                return done;
            }
        }
        return text.empty() || hasCells ? readCells(text) : m_lines.failure(ErrorKind::BadHeader, line);
    }

    Point topLeft() const {
        const Grid& grid = m_notes.grid();
        if (m_topLeft || grid.isUnbounded()) {
            return m_topLeft.value_or(Point{});
        }
        const auto fits = [](Coordinate size, Coordinate side) { return size > 0 && (side == 0 || size <= side); };
        const Point size =
            fits(m_size.x, grid.width) && fits(m_size.y, grid.height) ? m_size : Point{grid.width, grid.height};
        return {-(size.x / 2), -(size.y / 2)};
    }

    const Source* m_source;
    Lines m_lines;
    Notes m_notes;
    std::optional<Point> m_topLeft;
    Point m_size;
    std::optional<bool> m_headerFollows;
    std::optional<RunReader> m_runs;
    const char* m_ownTable = nullptr;
    bool m_hasHeader = false;
    bool m_isInNextPattern = false;
    bool m_isInTable = false;
};

} // namespace

Match recognizeRle(const Sample& sample) {
    // Lines such as `x = 1, y = 2` one after the other are coordinates.
    const auto header = std::ranges::find_if(sample.lines, isRleHeader);
    if (header != sample.lines.end() &&
        (header + 1 == sample.lines.end() || !isRleHeader(header[1]) || hasAnyOf(*header, "r!"))) {
        return {Clue::Signature};
    }
    const auto hasRuns = [](std::string_view line) {
        return isRleData(line) && (hasAnyOf(line, "$") || line.ends_with('!'));
    };
    return matchIf(std::ranges::any_of(sample.lines, hasRuns), Clue::Runs);
}

Result<Reading> readRle(const Source& source) {
    return RleReader{source}.read();
}

} // namespace chromalife
