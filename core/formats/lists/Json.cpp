#include "core/base/Ascii.h"
#include "core/base/Guarded.h"
#include "core/board/States.h"
#include "core/formats/Limits.h"
#include "core/formats/common/CellRows.h"
#include "core/formats/lists/ColorTuples.h"
#include "core/formats/lists/ListBoards.h"
#include "core/formats/lists/ListScanner.h"
#include "core/rules/Conversion.h"

#include <nlohmann/json.hpp>

#include <sstream>

// JSON, and the nested lists of programming languages.
namespace chromalife {
namespace {

/// Joins the lists of successive lines that each hold one row, or one place, into boards.
class ListReader {
public:
    explicit ListReader(const Source& source) : m_source(&source), m_boards(source.options) {}

    Result<Printed> read() {
        ListScanner scanner{m_source->content};
        Result<void> done;
        std::optional<Error> cutOff;
        bool isShort = false; // The last rows make only part of a board.
        for (auto list = scanner.next(); list && done && !m_source->job.isCanceled(); list = scanner.next()) {
            if (list->isClosed) {
                done = add(*list);
            } else {
                cutOff = Error{ErrorKind::BadList, list->line};
                m_onLine = list->line == m_lastLine ? nlohmann::json::array() : std::move(m_onLine);
            }
        }
        return done.and_then([&] { return endLine(); })
            .and_then([&] {
                isShort = m_height > 0 && !m_rows.empty() && m_rows[0].is_array() &&
                          (m_rows.size() < m_height || m_rows.back().size() < m_rows[0].size());
                return isShort ? Result<void>{} : endRows();
            })
            .and_then(
                [&] { return cutOff && m_boards.isEmpty() ? tl::unexpected{*cutOff} : std::move(m_boards).finish(); })
            .map([&](Printed printed) {
                printed.isCutOff = cutOff || isShort;
                return printed;
            });
    }

private:
    Result<void> add(const ScannedList& list) {
        constexpr std::size_t deepestList = 100;
        Result<void> done;
        if (list.line != m_lastLine) {
            done = endLine().and_then([&] { return list.line > m_lastLine + 1 ? endRows() : Result<void>{}; });
            m_firstLine = list.line;
        }
        m_lastLine = list.lastLine;
        m_heldValues += list.values;
        if (m_heldValues > limits::listValues || list.json.size() > 16 * limits::listValues) {
            return failure(ErrorKind::TooManyCells, list.line);
        }
        nlohmann::json value = nlohmann::json::parse(list.depth > deepestList ? "" : list.json, nullptr, false);
        if (value.is_discarded()) {
            // A remark in parentheses need not be a list.
            return list.depth == 1 && list.hasTuples ? done : failure(ErrorKind::BadList, list.line);
        }
        m_hasTuples = m_hasTuples || list.hasTuples;
        m_onLine.push_back(std::move(value));
        return done;
    }

    static bool isRowOfTriples(const nlohmann::json& value) {
        return value.is_array() && std::ranges::all_of(value, isTriple) && !arePlacesWithStates(value);
    }

    Result<void> endLine() {
        if (m_onLine.empty()) {
            return {};
        }
        nlohmann::json value = m_onLine.size() == 1 ? std::move(m_onLine[0]) : std::move(m_onLine);
        m_onLine = nlohmann::json::array();
        const bool isFlat =
            value.is_array() && std::ranges::all_of(value, [](const auto& cell) { return cell.is_primitive(); });
        if ((!isFlat && !isRowOfTriples(value) && !isPlace(value)) || isDrawing(value)) {
            return endRows().and_then([&] { return m_boards.add(value, m_firstLine); });
        }
        m_rowsLine = m_rows.empty() ? m_firstLine : m_rowsLine;
        m_rows.push_back(std::move(value));
        return {};
    }

    /// A list of triples is either a row of colors, or a whole board that is three cells wide.
    bool areColors(const nlohmann::json& rows) const {
        std::vector<int> channels;
        for (const nlohmann::json& row : rows) {
            for (const nlohmann::json& triple : row) {
                for (const nlohmann::json& channel : triple) {
                    if (channels.size() < 3 && std::ranges::count(channels, channel.get<int>()) == 0) {
                        channels.push_back(channel.get<int>());
                    }
                }
            }
        }
        const bool isBits = std::ranges::all_of(channels, [](int channel) { return channel <= 1; });
        const int signs = static_cast<int>(!isBits) + static_cast<int>(m_hasTuples) + static_cast<int>(rows.size() > 1);
        return m_boards.hasColors() || channels.size() > 2 || signs >= 2;
    }

    Result<void> endRows() {
        const nlohmann::json rows = std::exchange(m_rows, nlohmann::json::array());
        m_heldValues = 0;
        if (rows.empty() || !std::ranges::all_of(rows, isRowOfTriples) || areColors(rows)) {
            // One flat list is more likely a size or a remark.
            const bool isBoard = rows.size() > 1 || (!rows.empty() && isRowOfTriples(rows[0]));
            m_height = rows.size() > 1 && !isPlace(rows[0]) ? rows.size() : m_height;
            return isBoard ? m_boards.add(rows, m_rowsLine) : Result<void>{};
        }
        Result<void> done;
        for (std::int64_t index = 0; index < std::ssize(rows) && done; ++index) {
            done = m_boards.add(rows[index], m_rowsLine + index);
        }
        return done;
    }

    const Source* m_source;
    ListBoards m_boards;
    nlohmann::json m_onLine = nlohmann::json::array();
    nlohmann::json m_rows = nlohmann::json::array();
    std::int64_t m_firstLine = 0; ///< Of m_onLine.
    std::int64_t m_lastLine = 0;
    std::int64_t m_rowsLine = 0;
    std::size_t m_heldValues = 0;
    std::size_t m_height = 0; ///< Of the latest board that came a row to a line.
    bool m_hasTuples = false;
};

/// The list may have been cut within a string.
bool isDrawingAsFarAsItGoes(const ScannedList& list) {
    const std::string whole = list.isClosed ? list.json : list.json.substr(0, list.json.rfind(",\"")) + ']';
    return isDrawing(nlohmann::json::parse(whole, nullptr, false));
}

/// What the lists at the start of a text are like.
struct ListSurvey {
    explicit ListSurvey(std::string_view text) {
        ListScanner scanner{text.substr(0, 1 << 15)};
        std::size_t length = 0;
        std::int64_t lastLine = 0;
        while (const std::optional<ScannedList> list = scanner.next()) {
            hasObject = hasObject || list->isObject;
            hasDrawing =
                hasDrawing || (list->depth == 1 && list->json.starts_with("[\"") && isDrawingAsFarAsItGoes(*list));
            hasOnlyBits = hasOnlyBits && list->hasOnlyBits;
            hasTupleRows = hasTupleRows || (list->hasTuples && list->line == lastLine && lastLine > firstLine);
            gaps += count > 0 && list->line > lastLine + 1 ? 1 : 0;
            firstLine = count++ == 0 ? list->line : firstLine;
            depth = std::max(depth, list->depth);
            length += list->length;
            lastLine = list->lastLine;
        }
        isMostlyLists = (depth > 1 || count > 1 || hasDrawing) && 2 * length > scanner.proseLength();
    }

    std::size_t count = 0;
    std::size_t gaps = 0;
    std::size_t depth = 0;
    std::int64_t firstLine = 0;
    bool hasObject = false;
    bool hasDrawing = false;
    bool hasOnlyBits = true;
    bool hasTupleRows = false;
    bool isMostlyLists = false;
};

/// One board of 0s and 1s within a program is left to their own reader, which also knows matrices.
Match recognizeLists(const Sample& sample) {
    const ListSurvey lists{sample.content};
    if (lists.hasObject && sample.content.starts_with('{')) {
        return {Clue::Signature};
    }
    const bool isLog = lists.depth > 1 ? lists.count > 1 : lists.gaps > 0 && lists.count > 3 * lists.gaps;
    const bool isJson = lists.depth > 1 && sample.content.starts_with('[');
    const bool isOurs = !lists.hasOnlyBits || lists.depth > 2 || lists.hasTupleRows || isLog || isJson;
    if (!lists.isMostlyLists) {
        return {};
    }
    // What that reader does not recognize, such as a board on one long line, is still read here.
    return isOurs ? Match{Clue::Notation, 1} : matchIf(lists.depth > 1, Clue::Rows);
}

/// The brackets for each color, or none if the cells are all white.
std::string_view bracketsIfColored(const Board& board, std::string_view brackets) {
    return board.isOneColor() && board.color() == Color::white() ? "" : brackets;
}

/// A row to a line: of colors between `brackets`, or without those of 0s and 1s.
void writeListRows(Output& out, const World& world, std::string_view brackets) {
    const Rect area = pictureArea(world);
    const bool hasColors = !brackets.empty();
    if (!checkPictureSize(out, area) ||
        std::cmp_greater(area.width() * area.height() * (hasColors ? 3 : 1), limits::listValues)) {
        out.fail(ErrorKind::TooLargeForFormat);
        return;
    }
    std::string_view rowStart = "[\n  [";
    forEachRow(out, world.board, area, [&](std::span<const Color> row) {
        std::string_view cellStart = std::exchange(rowStart, "],\n  [");
        for (const Color color : row) {
            out << std::exchange(cellStart, ", ");
            if (hasColors) {
                out << brackets[0] << std::int64_t{color.red()} << ", " << std::int64_t{color.green()} << ", "
                    << std::int64_t{color.blue()} << brackets[1];
            } else {
                out << (color.isAlive() ? '1' : '0');
            }
        }
    });
    out << "]\n]\n";
}

Result<std::string> listRowsText(const World& world, std::string_view brackets) {
    std::ostringstream text;
    const Job unobserved;
    return guarded(unobserved, [&] {
        Output out{text, std::nullopt, unobserved};
        writeListRows(out, world, brackets);
        return out.finish().map([&] { return std::move(text).str(); });
    });
}

bool differOnlyInSpaces(std::string_view a, std::string_view b) {
    for (a = ascii::trimmedStart(a), b = ascii::trimmedStart(b); !a.empty() && b.starts_with(a.front());) {
        a = ascii::trimmedStart(a.substr(1));
        b = ascii::trimmedStart(b.substr(1));
    }
    return a.empty() && b.empty();
}

Result<Reading> readJson(const Source& source) {
    return readNestedLists(source)
        .and_then([&](const Printed& printed) { return firstPrintedBoard(source, printed); })
        .map([&](Reading reading) {
            if (ascii::trimmedStart(source.content).starts_with('[') && reading.pattern.world.grid.isFinite()) {
                reading.isLossy =
                    !differOnlyInSpaces(source.content, patternText(reading.pattern, Format::Json).value_or(""));
            }
            return reading;
        });
}

} // namespace

bool looksLikeLists(std::string_view text) {
    return ListSurvey{text}.isMostlyLists;
}

Result<Printed> readNestedLists(const Source& source) {
    return ListReader{source}.read();
}

Result<std::string> pythonListText(const World& world) {
    const Board live = liveCells(world.board, world.rule);
    return listRowsText(world.withBoard(live), bracketsIfColored(live, "()"));
}

Result<std::string> colorTuplesText(const World& world) {
    const auto inStateColor = [&](Cell cell) { return Cell{world.rule.stateColor(cell.state()).keptAlive()}; };
    const Board cells =
        world.rule.ruleTable() ? withEachCell(world.board, inStateColor) : liveCells(world.board, world.rule);
    return listRowsText(world.withBoard(cells), "()");
}

FormatDescriptor describe(FormatTag<Format::Json> /*tag*/) {
    return {.key = "json",
            .name = translatable("Formats", "JSON list of rows"),
            .extensions = {"json"},
            .recognize = recognizeLists,
            .read = readJson,
            .write =
                [](Output& out, const Pattern& pattern) {
                    writeListRows(out, pattern.world, bracketsIfColored(pattern.world.board, "[]"));
                },
            .drops = {Loss::Rule, Loss::Generation, Loss::Mutation, Loss::Description, Loss::Labels, Loss::States},
            .reopening = reopenedAsPicture};
}

} // namespace chromalife
