#include "core/base/Ascii.h"
#include "core/board/Leaves.h"
#include "core/formats/Descriptor.h"
#include "core/formats/Limits.h"
#include "core/formats/common/CellCollector.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/notes/Notes.h"
#include "core/rules/RuleText.h"

// Life 1.05 has blocks of rows, each at a position, and Life 1.06 a line for each cell.
namespace chromalife {
namespace {

/// As in `#P-10 -10` or `#RB36/S23`, and unlike `#Rake` or `#P30 gun`.
bool lacksSpaceAfterKey(std::string_view line) {
    std::string_view rest = line.substr(std::min<std::size_t>(line.size(), 2));
    if (line.starts_with("#P")) {
        return takePoint(rest) && rest.empty();
    }
    return line.starts_with("#R") && hasAnyOf(rest, "0123456789") && parseRule(rest);
}

class LifeReader {
public:
    explicit LifeReader(const Source& source) : m_lines(source.content, source.job), m_notes(source, m_lines) {}

    Result<Reading> read() {
        while (const auto line = m_lines.next()) {
            if (Result<void> done = readLine(*line); !done) {
                return tl::unexpected{done.error()};
            }
        }
        return std::move(m_notes).finish(m_cells.finish());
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
        std::string key = ascii::lowered(ascii::takeWord(rest).substr(0, 5));
        if (lacksSpaceAfterKey(line)) {
            key.resize(2);
            rest = line.substr(2);
        }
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
        if (!rest.empty() && line.find('#') != std::string_view::npos) {
            m_notes.markLossy();
        }
        return m_cells.add(*cell) ? Result<void>{} : m_lines.failure(m_cells.problem());
    }

    Lines m_lines;
    Notes m_notes;
    CellCollector m_cells;
    Point m_cursor;
    bool m_hasStarted = false;
};

/// Calls `write(corner, leaf)` for each tile, unless the board is too large at this many bytes a cell.
void writeTiles(Output& out, const Board& board, Bytes leastPerCell,
                const std::function<void(Point, const Node&)>& write) {
    const std::size_t total = countLeaves(board);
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

std::string ruleLine(const World& world) {
    const std::string text = ruleText(world.rule, world.grid);
    if (text == ruleText({})) {
        return "#N";
    }
    return "#R " + (world.grid.isUnbounded() ? survivalFirstText(world.rule).value_or(text) : text);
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

/// The last digit of the version that the file declares. Without one, a position makes it 1.05.
std::optional<char> lifeVersionOf(const Sample& sample) {
    std::optional<char> digit;
    for (std::string_view line : sample.comments) {
        if (line == "#P" || line.starts_with("#P ") || (line.starts_with("#P") && lacksSpaceAfterKey(line))) {
            digit = digit.value_or('5');
        } else if (ascii::take(line, "#Life") && ascii::take(line, "1.0")) {
            digit = line.starts_with('6') ? '6' : '5';
        }
    }
    return digit;
}

Result<Reading> readLife(const Source& source) {
    return LifeReader{source}.read();
}

} // namespace

FormatDescriptor describe(FormatTag<Format::Life105> /*tag*/) {
    return {.key = "lif",
            .name = translatable("Formats", "Life 1.05"),
            .extensions = {"lif"},
            .recognize = [](const Sample& sample) { return matchIf(lifeVersionOf(sample) == '5', Clue::Comment); },
            .read = readLife,
            .write = writeLife105,
            .drops = {Loss::Color, Loss::Generation, Loss::Mutation, Loss::Labels, Loss::States, Loss::Table}};
}

FormatDescriptor describe(FormatTag<Format::Life106> /*tag*/) {
    return {.key = "life",
            .name = translatable("Formats", "Life 1.06"),
            .extensions = {"life"},
            .recognize = [](const Sample& sample) { return matchIf(lifeVersionOf(sample) == '6', Clue::Comment); },
            .read = readLife,
            .write = writeLife106,
            .drops = {Loss::Color, Loss::Rule, Loss::Generation, Loss::Mutation, Loss::Description, Loss::Labels,
                      Loss::States},
            .reopening = [](const World& world) { return Reopening{{}, world.board.bounds().topLeft()}; }};
}

} // namespace chromalife
