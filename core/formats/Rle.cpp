#include "core/base/Ascii.h"
#include "core/formats/Codecs.h"
#include "core/formats/Detect.h"
#include "core/formats/LabelScript.h"
#include "core/formats/Limits.h"
#include "core/formats/Notes.h"
#include "core/formats/RunReader.h"
#include "core/rules/RuleText.h"

#include <utility>

namespace chromalife {
namespace {

/// As in `Glider: bo$`.
bool endsInRuns(std::string_view line) {
    const std::string_view lastWord = line.substr(line.find_last_of(" \t:") + 1);
    return isRleData(lastWord) && lastWord.find("o$") != std::string_view::npos;
}

class RleReader {
public:
    explicit RleReader(const Source& source) : m_lines(source.content, source.job), m_job(&source.job) {}

    Result<Reading> read() {
        while (const auto line = m_lines.next()) {
            if (Result<void> done = readLine(*line); !done) {
                return tl::unexpected{done.error()};
            }
        }
        if (!m_runs || m_runs->isEmpty()) {
            return failure(ErrorKind::NoCells);
        }
        Board cells = m_runs->finish();
        if (!m_runs->hasEnded()) {
            m_notes.warn(WarningKind::MissingEnd);
        }
        const Point last = cells.bounds().bottomRight() - topLeft();
        if (!cells.isEmpty() && m_size.x > 0 && m_size.y > 0 && (last.x >= m_size.x || last.y >= m_size.y)) {
            m_notes.warn(WarningKind::LargerThanHeader);
        }
        const Point size = m_size.x > 0 && m_size.y > 0 ? m_size : last + Point{1, 1};
        m_notes.takeLabels(m_notes.grid().isUnbounded() ? topLeft() : topLeft() + Point{size.x / 2, size.y / 2});
        return std::move(m_notes).finish(std::move(cells), *m_job);
    }

private:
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
            m_runs.emplace(*m_topLeft,
                           m_notes.hasMarkerStates() ? RunReader::States::OddAlive : RunReader::States::Two);
        }
        const Result<void> done = m_runs->read(text, m_lines);
        return done && !text.empty() ? readAfterword(ascii::trimmed(text)) : done;
    }

    Result<void> readAfterword(std::string_view line) {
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
            return m_notes.setRule(line.substr(2));
        }
        std::string_view rest = line.substr(std::min<std::size_t>(line.size(), 2));
        if ((line.starts_with("#R") || line.starts_with("#P")) && takePoint(rest)) {
            return {}; // A position of the oldest programs, which Golly ignores too.
        }
        const bool isRule = line.starts_with("#R ") &&
                            (parseRule(rest) || rest.find_first_not_of(" 0123456789/BSCbsc") == std::string_view::npos);
        return isRule ? m_notes.setRule(rest) : readDescription(line);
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
        while (takeField("h") || takeField("v")) { // Offsets that some old programs add.
            ascii::takeNumber<Coordinate>(text);
        }
        // Chat programs join the lines, so that the cells follow at once.
        const bool hasCells = text.find_first_of("$!") != std::string_view::npos;
        if (takeField("rule")) {
            std::string_view rule = hasCells ? ascii::takeWord(text) : std::exchange(text, {});
            rule = rule.substr(0, rule.find('#'));
            rule = rule.substr(0, rule.find_last_not_of(",; \t") + 1);
            if (Result<void> done = rule.empty() ? Result<void>{} : m_notes.setRule(rule); !done) {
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

    Lines m_lines;
    const Job* m_job;
    Notes m_notes{m_lines};
    std::optional<Point> m_topLeft;
    Point m_size;
    std::optional<bool> m_headerFollows;
    std::optional<RunReader> m_runs;
    bool m_isInNextPattern = false;
};

/// Writes runs that come in reading order, joining those that touch.
class RunWriter {
public:
    RunWriter(Output& out, Point topLeft) : m_out(&out), m_left(topLeft.x), m_cursor(topLeft) {}

    void addRow(Point start, Tile::Row cells) {
        while (cells != 0) {
            const int first = std::countr_zero(cells);
            const int length = std::countr_one(cells >> first);
            add({start.x + first, start.y}, length);
            cells &= ~bitSpan(first, length);
        }
    }

    void finish() {
        put(m_pending, 'o');
        put(1, '!');
        endLine();
    }

private:
    static constexpr std::size_t lineLength = 70;

    void add(Point first, Coordinate length) {
        if (first != m_cursor) {
            put(std::exchange(m_pending, 0), 'o');
            put(first.y - m_cursor.y, '$');
            put(first.x - (first.y == m_cursor.y ? m_cursor.x : m_left), 'b');
        }
        m_pending += length;
        m_cursor = {first.x + length, first.y};
    }

    void put(Coordinate count, char tag) {
        if (count == 0) {
            return;
        }
        const std::size_t start = m_length;
        if (count > 1) {
            m_length = std::to_chars(&m_line[start], &m_line.back(), count).ptr - m_line.data();
        }
        m_line[m_length++] = tag;
        if (m_length > lineLength) {
            m_length = start;
            endLine();
            put(count, tag);
        }
    }

    void endLine() { *m_out << std::string_view{m_line.data(), std::exchange(m_length, 0)} << '\n'; }

    Output* m_out;
    Coordinate m_left;
    Point m_cursor;
    Coordinate m_pending = 0; ///< Live cells just before the cursor that are not written yet.
    std::array<char, lineLength + 32> m_line{};
    std::size_t m_length = 0;
};

void writeCells(Output& out, const Board& board, Point topLeft) {
    std::vector<std::pair<Point, const Tile*>> tiles;
    board.forEachLeaf(Rect::universe(),
                      [&](Point corner, const NodePtr& leaf) { tiles.emplace_back(corner, &leaf->tile()); });
    std::ranges::sort(tiles, {}, [](const auto& tile) { return std::pair{tile.first.y, tile.first.x}; });
    RunWriter runs{out, topLeft};
    for (auto band = tiles.begin(); band != tiles.end() && out.reach(band - tiles.begin(), std::ssize(tiles));) {
        const auto end =
            std::find_if(band, tiles.end(), [&](const auto& tile) { return tile.first.y != band->first.y; });
        for (int y = 0; y < Tile::size && out.isGood(); ++y) {
            for (const auto& [corner, tile] : std::span{band, end}) {
                runs.addRow(corner + Point{0, y}, tile->rows()[y]);
            }
        }
        band = end;
    }
    runs.finish();
}

Point labelOrigin(const Rect& frame, const Grid& grid) {
    return grid.isUnbounded() ? frame.topLeft() : frame.center();
}

constexpr NoteStyle rleNotes{"#N ", "#O ", "#C "};

/// The cells' box. On a bounded grid it is grown until readers, who center it, put the cells where they are.
Rect centeredFrame(const World& world) {
    const Rect box = world.board.bounds();
    if (world.grid.isUnbounded() || box.isEmpty()) {
        return box;
    }
    const auto side = [](Coordinate low, Coordinate high) { return std::max(-2 * low, 2 * high + 1); };
    return Grid::bounded(side(box.left, box.right), side(box.top, box.bottom)).area();
}

bool checkRleSize(Output& out, const Board& board, const Rect& frame) {
    if (std::max(frame.width(), frame.height()) > limits::rleSide || countTiles(board, limits::tiles) > limits::tiles) {
        out.fail(ErrorKind::TooLargeForFormat);
    }
    return out.isGood();
}

void writeBody(Output& out, const World& world, const Rect& frame) {
    out << "x = " << frame.width() << ", y = " << frame.height() << ", rule = " << ruleText(world.rule, world.grid)
        << '\n';
    writeCells(out, world.board, frame.topLeft());
}

} // namespace

Result<Reading> readRle(const Source& source) {
    return RleReader{source}.read();
}

void writeRle(Output& out, const Pattern& pattern) {
    const World& world = pattern.world;
    const Rect box = world.board.bounds();
    // LifeViewer counts labels from the pattern's center on a bounded grid, so that is made the grid's center too.
    const Rect frame = pattern.labels.empty() ? box : centeredFrame(world);
    if (!checkRleSize(out, world.board, frame)) {
        return;
    }
    if (frame.topLeft() != Point{} || !world.grid.isUnbounded() || world.generation != Generation{}) {
        out << "#CXRLE Pos=" << frame.left << ',' << frame.top;
        if (world.generation != Generation{}) {
            out << " Gen=" << world.generation.number();
        }
        out << '\n';
    }
    writeDescription(out, withLabelCommands(pattern.description, pattern.labels, labelOrigin(frame, world.grid)),
                     rleNotes);
    writeColorsAndMutation(out, world);
    writeBody(out, world, frame);
}

void writePosting(Output& out, const Pattern& pattern) {
    const World& world = pattern.world;
    const Rect frame = centeredFrame(world);
    if (checkRleSize(out, world.board, frame)) {
        writeDescription(out, withLabelCommands(pattern.description, pattern.labels, labelOrigin(frame, world.grid)),
                         rleNotes);
        writeBody(out, world, frame);
    }
}

} // namespace chromalife
