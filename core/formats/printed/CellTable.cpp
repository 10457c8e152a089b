#include "core/base/Ascii.h"
#include "core/formats/Limits.h"
#include "core/formats/Lines.h"
#include "core/formats/printed/Coordinates.h"
#include "core/formats/printed/LiveSymbol.h"

#include <cmath>
#include <utility>

// A table with a line for each cell, and more columns than its place: `x,y,alive`, `step;row;col` or `x y r g b`.
namespace chromalife {
namespace {

constexpr std::size_t mostColumns = 20;

std::vector<std::string_view> tableFieldsOf(std::string_view line) {
    const std::size_t separator = line.find_first_of(",;\t|");
    std::vector<std::string_view> fields;
    while (separator == std::string_view::npos && !line.empty() && fields.size() <= mostColumns) {
        fields.push_back(ascii::takeWord(line));
    }
    for (std::size_t start = 0;
         separator != std::string_view::npos && start <= line.size() && fields.size() <= mostColumns;) {
        const std::size_t end = std::min(line.find(line[separator], start), line.size());
        std::string_view field = line.substr(start, end - start);
        field.remove_prefix(std::min(field.find_first_not_of(" \"'"), field.size()));
        fields.push_back(field.substr(0, field.find_last_not_of(" \"'") + 1));
        start = end + 1;
    }
    return fields;
}

/// Numerical programs write 3.0 and 3e+00.
std::optional<Coordinate> wholeNumberIn(std::string_view field) {
    const std::optional<double> number = ascii::toNumber<double>(field);
    return number && std::abs(*number) < 2e9 && *number == std::floor(*number)
               ? std::optional{static_cast<Coordinate>(*number)}
               : std::nullopt;
}

/// Unlike a spreadsheet's error, such as #N/A.
bool isTableRemark(std::string_view line) {
    return line.find_first_not_of(",;|-: \t") == std::string_view::npos ||
           (line.starts_with('#') && (line.starts_with("# ") || line.find_first_of(",;\t") == std::string_view::npos));
}

/// Where each is among the fields.
struct TableColumns {
    std::size_t x = 0;
    std::size_t y = 1;
    std::optional<std::size_t> state = 2;
    std::optional<std::size_t> generation;
    std::vector<std::size_t> color; ///< One column, three for the channels, or none.
    PairOrder order = PairOrder::Unknown;
};

std::optional<TableColumns> columnsNamedBy(std::string_view line) {
    const std::vector<std::string_view> fields = tableFieldsOf(line);
    std::size_t known = 0;
    const auto find = [&](std::initializer_list<std::string_view> names) -> std::optional<std::size_t> {
        const auto field = std::ranges::find_if(fields, [&](std::string_view each) {
            return std::ranges::count(names, ascii::lowered(each.substr(0, 20))) > 0;
        });
        known += field == fields.end() ? 0 : 1;
        return field == fields.end() ? std::nullopt : std::optional<std::size_t>{field - fields.begin()};
    };
    const auto x = find({"x", "col", "column"});
    const auto y = find({"y", "row"});
    if (!x || !y || fields.size() < 3) {
        return std::nullopt;
    }
    TableColumns columns{*x,
                         *y,
                         find({"alive", "isalive", "is_alive", "live", "living", "state", "status", "value", "cell"}),
                         find({"generation", "gen", "step", "iteration", "tick", "time", "t"}),
                         {},
                         PairOrder::XThenY};
    const auto red = find({"r", "red"});
    const auto green = find({"g", "green"});
    const auto blue = find({"b", "blue"});
    if (red && green && blue) {
        columns.color = {*red, *green, *blue};
    } else if (const auto color = find({"color", "colour"})) {
        columns.color = {*color};
    }
    // Any other column could say which cells live, so then one that does must be known.
    find({"id", "index"});
    const bool isClear = columns.state || known + std::ranges::count(fields, "") == fields.size();
    return isClear ? std::optional{std::move(columns)} : std::nullopt;
}

struct TableCell {
    Point place;
    std::optional<Color> color; ///< Empty if it is dead.
    std::string_view generation;
    std::string_view sign; ///< Its state, if that is a character that could mean either.
};

bool isOpenSign(std::string_view state) {
    return state.size() == 1 && !ascii::isDigit(state.front()) && deadnessOf(state) == 0;
}

std::optional<bool> isAliveBy(std::string_view state) {
    const int deadness = deadnessOf(state);
    if (deadness != 0) {
        return deadness < 0;
    }
    return isOpenSign(state) || ascii::toNumber<double>(state) == 1.0 ? std::optional{true} : std::nullopt;
}

/// The error has no line yet.
Result<TableCell> tableCellOf(std::string_view line, const TableColumns& columns) {
    const std::vector<std::string_view> fields = tableFieldsOf(line);
    const auto field = [&](std::optional<std::size_t> column) {
        return column && *column < fields.size() ? fields[*column] : std::string_view{};
    };
    const auto x = wholeNumberIn(field(columns.x));
    const auto y = wholeNumberIn(field(columns.y));
    if (!x || !y || columns.state.value_or(0) >= fields.size()) {
        return failure(ErrorKind::BadCoordinates, 0, excerpt(line));
    }
    const std::optional<bool> isAlive = columns.state ? isAliveBy(field(columns.state)) : true;
    if (!isAlive) {
        return failure(ErrorKind::NotZeroOrOne, 0, excerpt(field(columns.state)));
    }
    std::string spelled;
    for (const std::size_t column : columns.color) {
        spelled.append(spelled.empty() ? "" : ",").append(field(column));
    }
    const std::optional<Color> color = columns.color.empty() ? Color::white() : colorSpelledBy(spelled);
    if (!color && *isAlive) {
        return failure(ErrorKind::MisplacedRow, 0, excerpt(line));
    }
    // A cell that is said to live does so even in black.
    const bool lives = *isAlive && (columns.state || color->isAlive());
    return TableCell{{*x, *y},
                     lives ? std::optional{color->keptAlive()} : std::nullopt,
                     field(columns.generation),
                     isOpenSign(field(columns.state)) ? field(columns.state) : ""};
}

/// The cells of one generation.
struct TableBoard {
    CoordinateList list;
    Rect box; ///< Of the dead cells too.
    std::int64_t count = 0;
    std::string_view generation;

    void add(const TableCell& cell, std::int64_t line, bool hasColors) {
        list.line = count == 0 ? line : list.line;
        box = box.united(Rect::spanning(cell.place, cell.place));
        ++count;
        generation = cell.generation;
        if (cell.color) {
            list.pairs.push_back(cell.place);
            list.colors.insert(list.colors.end(), hasColors ? 1 : 0, *cell.color);
        }
    }
    bool hasDeadCells() const { return count > std::ssize(list.pairs); }
    bool isEveryCell() const { return count > 0 && count % box.width() == 0 && count / box.width() == box.height(); }
};

/// Without a heading, three columns are taken for x, y and a state if they list only live cells, or every cell.
bool isBareCellTable(std::string_view text) {
    const Job unobserved;
    const std::string_view opening = openingOf(text);
    Lines lines{opening, unobserved};
    TableBoard board;
    std::optional<Point> previous;
    while (const auto line = lines.next()) {
        const std::vector<std::string_view> fields = tableFieldsOf(*line);
        const Result<TableCell> cell = tableCellOf(*line, {});
        if (!cell || fields.size() != 3 || std::exchange(previous, cell->place) == cell->place) {
            return false;
        }
        board.add(*cell, lines.number(), false);
    }
    // Of a long table only the start is seen, and one stray 2 in a narrow board of digits makes no table.
    const bool isLong = opening.size() < text.size() && std::max(board.box.width(), board.box.height()) > 10;
    return board.count >= 4 && !board.list.pairs.empty() && !Rect{0, 0, 1, 1}.contains(board.box) &&
           (!board.hasDeadCells() || board.isEveryCell() || isLong);
}

/// Leaves `lines` below the heading, which titles may precede.
std::optional<TableColumns> takeTableHeading(Lines& lines, std::vector<std::string>& titles) {
    constexpr std::size_t mostTitles = 10;
    for (auto line = lines.next(); line && titles.size() <= mostTitles; line = lines.next()) {
        if (std::optional<TableColumns> columns = columnsNamedBy(*line)) {
            return columns;
        }
        titles.emplace_back(excerpt(*line));
    }
    return std::nullopt;
}

Result<void> addTableBoard(Printed& printed, TableBoard board, const ReadOptions& options) {
    if (board.hasDeadCells() && board.isEveryCell()) {
        for (Point& pair : board.list.pairs) {
            pair = pair - board.box.topLeft();
        }
        board.list.size = Point{board.box.width(), board.box.height()};
    }
    return addCoordinateBoard(printed, std::move(board.list), options);
}

} // namespace

bool looksLikeCellTable(std::string_view text) {
    const Job unobserved;
    Lines lines{openingOf(text), unobserved};
    std::vector<std::string> titles;
    if (takeTableHeading(lines, titles)) {
        // Prose may name x and y too, but no line of numbers follows it.
        const auto hasNumbers = [&] {
            const std::vector<std::string_view> fields = tableFieldsOf(lines.next().value_or(""));
            return fields.size() >= 3 &&
                   std::ranges::any_of(fields, [](std::string_view field) { return wholeNumberIn(field).has_value(); });
        };
        const bool isFirstNumbers = hasNumbers();
        return isFirstNumbers || hasNumbers();
    }
    return isBareCellTable(text);
}

Result<Printed> readCellTable(const Source& source) {
    Printed printed;
    Lines lines{source.content, source.job};
    const std::optional<TableColumns> named = takeTableHeading(lines, printed.titles);
    if (!named) {
        lines = {source.content, source.job};
        printed.titles.clear();
    }
    const TableColumns columns = named.value_or(TableColumns{});
    TableBoard board;
    std::string_view liveSign;
    Result<void> done;
    const auto endBoard = [&] {
        done = board.count == 0 ? done : addTableBoard(printed, std::exchange(board, {}), source.options);
    };
    for (auto line = lines.next(); line && done; line = lines.next()) {
        const Result<TableCell> cell = tableCellOf(*line, columns);
        if (cell) {
            // Of two signs such as X and O, one must mean dead.
            liveSign = liveSign.empty() ? cell->sign : liveSign;
            if (!cell->sign.empty() && cell->sign != liveSign) {
                return lines.failure(ErrorKind::NotZeroOrOne, cell->sign);
            }
            if (cell->generation != board.generation) {
                endBoard();
            }
            board.list.order = columns.order;
            board.add(*cell, lines.number(), !columns.color.empty());
        } else if (columnsNamedBy(*line)) {
            endBoard();
        } else if (!isTableRemark(*line)) {
            return failure(cell.error().kind, lines.number(), cell.error().detail);
        }
    }
    // Of a log that lists every cell, the last board may be incomplete.
    printed.isCutOff = !printed.boards.empty() && !printed.boards.front().grid.isUnbounded() &&
                       board.count < printed.boards.front().grid.width * printed.boards.front().grid.height;
    if (done && !printed.isCutOff) {
        endBoard();
    }
    return done.and_then(
        [&] { return printed.boards.empty() ? failure(ErrorKind::NoCells) : Result<Printed>{std::move(printed)}; });
}

} // namespace chromalife
