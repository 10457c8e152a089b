#include "core/base/Ascii.h"
#include "core/formats/CellCollector.h"
#include "core/formats/Codecs.h"
#include "core/formats/Limits.h"
#include "core/formats/Notes.h"
#include "core/rules/RuleText.h"

// Life 1.05 has blocks of rows, each at a position, and Life 1.06 a line for each cell.
namespace chromalife {
namespace {

class LifeReader {
public:
    explicit LifeReader(const Source& source) : m_lines(source.content, source.job), m_job(&source.job) {}

    Result<Reading> read() {
        while (const auto line = m_lines.next()) {
            if (Result<void> done = readLine(*line); !done) {
                return tl::unexpected{done.error()};
            }
        }
        return std::move(m_notes).finish(m_cells.finish(), *m_job);
    }

private:
    Result<void> readLine(std::string_view line) {
        if (line.front() == '#') {
            return readHashLine(line);
        }
        if (!m_hasStarted) {
            return m_notes.addTitle(line);
        }
        return ascii::isOneOf(line.front(), ".*Oo") ? readRow(line) : readCell(line);
    }

    Result<void> readHashLine(std::string_view line) {
        std::string_view rest = line;
        const std::string key = ascii::lowered(ascii::takeWord(rest).substr(0, 5));
        m_hasStarted = m_hasStarted || key == "#life" || key == "#p";
        if (key == "#life" || (key == "#n" && rest.empty())) {
            return {};
        }
        if (key == "#r") {
            return m_notes.setRule(rest);
        }
        if (key == "#p") {
            const std::optional<Point> corner = rest.empty() ? m_cursor : takePoint(rest);
            m_cursor = corner.value_or(m_cursor);
            return corner ? Result<void>{} : m_lines.failure(ErrorKind::BadCoordinates, ascii::trimmed(rest));
        }
        if (key == "#n" || key == "#o") {
            return key == "#n" ? m_notes.addName(rest) : m_notes.addAuthor(rest);
        }
        return m_notes.addLabeledComment(key == "#d" || key == "#c" ? rest : line.substr(1));
    }

    Result<void> readRow(std::string_view row) {
        Point cell = m_cursor;
        for (; !row.empty(); row.remove_prefix(1), ++cell.x) {
            if (!ascii::isOneOf(row.front(), ".*Oo")) {
                return m_lines.failure(ErrorKind::UnexpectedCharacter, firstCharacter(row));
            }
            if (row.front() != '.' && !m_cells.add(cell)) {
                return m_lines.failure(m_cells.problem());
            }
        }
        ++m_cursor.y;
        return {};
    }

    Result<void> readCell(std::string_view line) {
        std::string_view rest = line;
        const std::optional<Point> cell = takePoint(rest);
        if (!cell || (rest.find_first_not_of(",; \t") != std::string_view::npos && !ascii::take(rest, "#"))) {
            return m_lines.failure(ErrorKind::BadCoordinates, line);
        }
        return m_cells.add(*cell) ? Result<void>{} : m_lines.failure(m_cells.problem());
    }

    Lines m_lines;
    const Job* m_job;
    Notes m_notes{m_lines};
    CellCollector m_cells;
    Point m_cursor;
    bool m_hasStarted = false;
};

/// Calls `write(corner, leaf)` for each tile, unless the board is too large at this many bytes a cell.
void writeTiles(Output& out, const Board& board, Bytes leastPerCell,
                const std::function<void(Point, const Node&)>& write) {
    const std::size_t total = countTiles(board, limits::tiles);
    if (total > limits::tiles || board.population() > limits::fileBytes / leastPerCell) {
        out.fail(ErrorKind::TooLargeForFormat);
        return;
    }
    std::int64_t done = 0;
    board.forEachLeaf(Rect::universe(), [&](Point corner, const NodePtr& leaf) {
        if (out.reach(done++, static_cast<std::int64_t>(total))) {
            write(corner, *leaf);
        }
    });
}

void writeBlock(Output& out, Point corner, const Node& leaf) {
    const Rect& box = leaf.bounds();
    out << "#P " << corner.x + box.left << ' ' << corner.y + box.top << '\n';
    for (const Tile::Row row : std::span{leaf.tile().rows()}.subspan(box.top, box.height())) {
        Tile::Row rest = row >> box.left;
        do {
            out << ((rest & 1) != 0 ? '*' : '.');
            rest >>= 1;
        } while (rest != 0);
        out << '\n';
    }
}

/// The format's own spelling is survival/birth, which suits only the plainest rules.
std::string ruleLine(const World& world) {
    const std::string text = ruleText(world.rule, world.grid);
    if (text == ruleText({})) {
        return "#N";
    }
    const std::size_t slash = text.find("/S");
    const bool isPlain =
        world.grid.isUnbounded() && world.rule.neighborhood() == Neighborhood::Moore && world.rule.counting();
    return "#R " + (isPlain ? text.substr(slash + 2) + '/' + text.substr(1, slash - 1) : text);
}

} // namespace

Result<Reading> readLife(const Source& source) {
    return LifeReader{source}.read();
}

void writeLife105(Output& out, const Pattern& pattern) {
    out << "#Life 1.05\n";
    writeDescription(out, pattern.description, {"#D Name: ", "#D Author: ", "#D "});
    out << ruleLine(pattern.world) << '\n';
    writeTiles(out, pattern.world.board, 1, [&](Point corner, const Node& leaf) { writeBlock(out, corner, leaf); });
}

void writeLife106(Output& out, const Pattern& pattern) {
    out << "#Life 1.06\n";
    writeTiles(out, pattern.world.board, 8, [&](Point corner, const Node& leaf) {
        leaf.tile().forEachCell(
            [&](int x, int y, Cell /*cell*/) { out << corner.x + x << ' ' << corner.y + y << '\n'; });
    });
}

} // namespace chromalife
