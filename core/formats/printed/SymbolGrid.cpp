#include "core/base/Ascii.h"
#include "core/formats/Lines.h"
#include "core/formats/parts/LineShapes.h"
#include "core/formats/printed/SymbolRows.h"
#include "core/rules/GridText.h"

#include <map>

// Rows of two symbols, whichever they are, below any title and size; or a log of many such boards.
namespace chromalife {
namespace {

/// The size that `numbers` state for rows that take `width` by `height`. Courses mostly give the rows first.
std::optional<Grid> statedGrid(std::span<const Coordinate> numbers, Coordinate width, Coordinate height) {
    if (numbers.size() == 1) {
        const bool fits = numbers[0] == width || numbers[0] == height;
        return fits ? std::optional{Grid::bounded(width, height)} : std::nullopt;
    }
    std::optional<Grid> best;
    int mostMatches = -1;
    for (std::size_t index = 1; index < numbers.size(); ++index) {
        for (const Grid grid :
             {Grid::bounded(numbers[index], numbers[index - 1]), Grid::bounded(numbers[index - 1], numbers[index])}) {
            const int matches = static_cast<int>(grid.width == width) + static_cast<int>(grid.height == height);
            if (grid.width >= width && grid.height >= height && std::max(grid.width, grid.height) <= maxGridSide &&
                matches > mostMatches) {
                best = grid;
                mostMatches = matches;
            }
        }
    }
    return best;
}

/// Terminals' characters are narrow, so programs print each cell twice, or with a space after it.
bool isDoubled(const SymbolBoard& board, std::optional<bool> spaceBit) {
    return std::ranges::all_of(board.rows, [&](const std::vector<bool>& row) {
        for (std::size_t x = 1; x < row.size(); x += 2) {
            if (row[x] != row[x - 1] && row[x] != spaceBit) {
                return false;
            }
        }
        return spaceBit || row.size() % 2 == 0;
    });
}

/// Of a rectangle. Whether its live cells could all belong to 2 by 2 blocks.
bool hasOnlyEvenColumnRuns(const SymbolBoard& board, bool liveBit) {
    std::vector<bool> isOdd(board.rows.front().size());
    for (const std::vector<bool>& row : board.rows) {
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (row[x] != liveBit && isOdd[x]) {
                return false;
            }
            isOdd[x] = row[x] == liveBit && !isOdd[x];
        }
    }
    return std::ranges::count(isOdd, true) == 0;
}

/// Whether some row has live cells in two successive even columns.
bool hasNeighborsOnceHalved(const SymbolBoard& board, bool liveBit) {
    return std::ranges::any_of(board.rows, [&](const std::vector<bool>& row) {
        for (std::size_t x = 2; x < row.size(); x += 2) {
            if (row[x] == liveBit && row[x - 2] == liveBit) {
                return true;
            }
        }
        return false;
    });
}

void halve(SymbolBoard& board) {
    for (std::vector<bool>& row : board.rows) {
        for (std::size_t x = 0; x < row.size(); x += 2) {
            row[x / 2] = row[x];
        }
        row.resize((row.size() + 1) / 2);
    }
    board.grid.width = (board.grid.width + 1) / 2;
}

class SymbolGridReader {
public:
    SymbolGridReader(std::vector<std::string_view> lines, RowSyntax syntax)
        : m_lines(std::move(lines)), m_syntax(std::move(syntax)) {
        std::map<std::size_t, std::size_t> cellsByWidth;
        for (const std::string_view line : m_lines) {
            m_rows.push_back(m_syntax.rowOf(line).value_or(std::vector<bool>{}));
            cellsByWidth[m_rows.back().size()] += m_rows.back().size();
        }
        m_width = std::ranges::max_element(cellsByWidth, {}, [](const auto& entry) { return entry.second; })->first;
    }

    Result<Printed> read(const ReadOptions& options, Expecting expecting) && {
        Result<std::vector<SymbolBoard>> log = findLog();
        const bool isLog = log && (log->size() > 1 || (expecting == Expecting::Log && m_printed.isCutOff));
        if (expecting == Expecting::Log && !log && m_hasWholeBoard) {
            return tl::unexpected{log.error()};
        }
        m_printed.isCutOff = m_printed.isCutOff && isLog;
        return (isLog ? std::move(log) : findOneBoard())
            .and_then([&](const std::vector<SymbolBoard>& boards) {
                return addSymbolBoards(m_printed, boards, m_syntax.symbols, options);
            })
            .map([&] { return std::move(m_printed); });
    }

    /// Whether there is more to it than plain rows: a size that fits, wide cells, or several boards.
    bool hasSizeOrIsLog(bool sizeCounts) {
        const Result<std::vector<SymbolBoard>> log = findLog();
        return (log && log->size() > 1) || (sizeCounts && findOneBoard() && (m_hasSize || m_isHalved));
    }

private:
    bool isBlank(std::size_t index) const { return ascii::trimmed(m_lines[index]).empty(); }
    bool isWholeRow(std::size_t index) const { return m_rows[index].size() == m_width; }
    std::optional<bool> spaceBit() const {
        return m_syntax.division == Division::Drawing ? std::optional{m_syntax.symbols.first != " "} : std::nullopt;
    }
    static std::int64_t numberOfLine(std::size_t index) { return static_cast<std::int64_t>(index) + 1; }

    /// Digits and the signs of pattern files always stand for a cell each.
    bool mayHaveWideCells() const {
        const auto isCell = [](const std::string& symbol) { return hasAnyOf(symbol, "01Oo*"); };
        return m_syntax.division == Division::Drawing ||
               (m_syntax.division == Division::Characters && !isCell(m_syntax.symbols.first) &&
                !isCell(m_syntax.symbols.second.value_or("")));
    }

    /// With no size or second board to tell by, blocks and lone columns are taken as they are drawn.
    bool hasWideCells(const SymbolBoard& board) const {
        constexpr Coordinate narrowest = 5;
        if (!mayHaveWideCells() || board.grid.isUnbounded() || board.grid.width < narrowest || board.grid.height < 3 ||
            !isDoubled(board, spaceBit())) {
            return false;
        }
        const int lead = deadnessOf(m_syntax.symbols.first) - deadnessOf(m_syntax.symbols.second.value_or("#"));
        const auto isEvident = [&](bool liveBit) {
            return !hasOnlyEvenColumnRuns(board, liveBit) && hasNeighborsOnceHalved(board, liveBit);
        };
        return (lead < 0 || isEvident(true)) && (lead > 0 || isEvident(false));
    }

    Result<void> checkNoRow(std::size_t index) const {
        const auto stray = m_rows[index].empty() ? m_syntax.strayIn(m_lines[index], m_width) : std::nullopt;
        return stray ? failure(ErrorKind::ThirdSymbol, numberOfLine(index), excerpt(*stray)) : Result<void>{};
    }

    /// Between boards may stand a number or a line across the page, and at the end a row that was cut off.
    Result<void> checkDivider(std::size_t index) const {
        if (index + 1 == m_lines.size()) {
            return {};
        }
        const std::vector<bool>& row = m_rows[index];
        const bool isMixed = std::ranges::count(row, true) % std::max<std::ptrdiff_t>(std::ssize(row), 1) != 0;
        const bool isNearWidth = row.size() + 1 >= m_width && row.size() <= m_width + 1;
        if (!isMixed || (row.size() <= 4 && !isNearWidth)) {
            return checkNoRow(index);
        }
        return failure(ErrorKind::UnevenRow, numberOfLine(index),
                       std::to_string(row.size()) + '/' + std::to_string(m_width));
    }

    /// Rectangles of one size. Empty lines alone do not divide boards of under three rows.
    Result<std::vector<SymbolBoard>> findLog() {
        std::vector<SymbolBoard> boards;
        bool hasHeadings = false;
        for (std::size_t index = 0; index < m_lines.size(); ++index) {
            if (!isWholeRow(index)) {
                hasHeadings = hasHeadings || (!boards.empty() && !isBlank(index) && m_rows[index].empty());
                m_hasWholeBoard = boards.size() > 1 && boards[0].rows.size() > 2;
                if (const Result<void> done = checkDivider(index); !done) {
                    return tl::unexpected{done.error()};
                }
            } else if (index == 0 || !isWholeRow(index - 1)) {
                boards.push_back({{m_rows[index]}, {}, numberOfLine(index)});
            } else {
                boards.back().rows.push_back(m_rows[index]);
            }
        }
        const std::size_t height = boards.front().rows.size();
        m_hasWholeBoard = std::min(height, m_width) >= (hasHeadings ? 2U : 3U);
        const bool endsInPart = !m_rows.back().empty() && m_rows.back().size() < m_width;
        m_printed.isCutOff = boards.back().rows.size() < height || endsInPart;
        if (boards.back().rows.size() < height) {
            boards.pop_back();
        }
        for (SymbolBoard& board : boards) {
            if (!m_hasWholeBoard || board.rows.size() != height) {
                return failure(ErrorKind::BoardSizeChanges, board.line);
            }
            board.grid = Grid::bounded(static_cast<Coordinate>(m_width), static_cast<Coordinate>(height));
        }
        // Blocks that never change would look doubled too.
        if (mayHaveWideCells() && boards.size() > 1 && boards[0].rows != boards[1].rows &&
            std::ranges::all_of(boards, [&](const SymbolBoard& board) { return isDoubled(board, spaceBit()); })) {
            std::ranges::for_each(boards, halve);
        }
        return boards;
    }

    bool isRowOfBoard(std::size_t index) const {
        const bool isDrawing = m_syntax.division == Division::Drawing;
        if (m_rows[index].empty() || isWholeRow(index)) {
            return !m_rows[index].empty();
        }
        // An underline, such as ----- below a title, is no row of dead cells.
        const bool isUnderline = index > 0 && m_rows[index - 1].empty() &&
                                 m_lines[index - 1].size() == m_lines[index].size() && m_lines[index].size() > 3 &&
                                 consistsOf(m_lines[index], "-");
        return !isUnderline && !(isDrawing && isBlank(index));
    }

    Result<std::vector<SymbolBoard>> findOneBoard() {
        std::size_t first = 0;
        std::size_t end = m_lines.size();
        std::vector<Coordinate> numbers;
        std::size_t sizeLine = 0;
        for (; first < end; ++first) {
            const std::vector<Coordinate> stated =
                isWholeRow(first) ? std::vector<Coordinate>{} : sizeNumbersIn(m_lines[first]);
            if (stated.empty() && isRowOfBoard(first)) {
                break;
            }
            numbers.insert(numbers.end(), stated.begin(), stated.end());
            sizeLine = stated.empty() ? sizeLine : first;
        }
        while (!isRowOfBoard(end - 1)) {
            --end;
        }
        return addTitles(0, first)
            .and_then([&] { return addTitles(end, m_lines.size()); })
            .and_then([&] { return rowsBetween(first, end); })
            .map([&](SymbolBoard board) {
                if (!numbers.empty()) {
                    applySize(board, numbers, sizeLine, first);
                } else if (hasWideCells(board)) {
                    halve(board);
                    m_isHalved = true;
                }
                return std::vector{std::move(board)};
            });
    }

    Result<void> addTitles(std::size_t from, std::size_t end) {
        for (std::size_t index = from; index < end; ++index) {
            if (isBlank(index) || !sizeNumbersIn(m_lines[index]).empty()) {
                continue;
            }
            if (Result<void> done = checkNoRow(index); !done) {
                return done;
            }
            m_printed.titles.emplace_back(ascii::trimmed(m_lines[index]));
        }
        return {};
    }

    /// A rectangle is a bounded board, and empty lines in it are only spacing. Among short rows they are rows too.
    Result<SymbolBoard> rowsBetween(std::size_t first, std::size_t end) {
        bool isRectangle = true;
        for (std::size_t index = first; index < end; ++index) {
            if (m_rows[index].empty() && !isBlank(index)) {
                return checkNoRow(index).and_then([&]() -> Result<SymbolBoard> {
                    return failure(ErrorKind::MisplacedRow, numberOfLine(index),
                                   excerpt(ascii::trimmed(m_lines[index])));
                });
            }
            isRectangle =
                isRectangle && (isWholeRow(index) || (isBlank(index) && m_syntax.division != Division::Drawing));
        }
        SymbolBoard board{{}, {}, numberOfLine(first)};
        for (std::size_t index = first; index < end; ++index) {
            if (!isRectangle || isWholeRow(index)) {
                board.rows.push_back(std::move(m_rows[index]));
            }
        }
        board.grid = isRectangle ? Grid::bounded(static_cast<Coordinate>(m_width), std::ssize(board.rows)) : Grid{};
        return board;
    }

    void applySize(SymbolBoard& board, std::span<const Coordinate> numbers, std::size_t sizeLine, std::size_t first) {
        const auto fitted = [&](const SymbolBoard& each) {
            const auto longest = std::ranges::max_element(each.rows, {}, &std::vector<bool>::size);
            return statedGrid(numbers, std::ssize(*longest), std::ssize(each.rows));
        };
        if (mayHaveWideCells()) {
            // Editors trim the spaces of dead rows, so the empty lines below the size are rows if they fit.
            SymbolBoard lower = board;
            lower.rows.insert(lower.rows.begin(), spaceBit() && isBlank(first - 1) ? first - sizeLine - 1 : 0, {});
            board = fitted(lower) ? lower : board;
            if (!fitted(board) && isDoubled(board, spaceBit())) {
                halve(lower);
                board = fitted(lower) ? lower : board;
            }
        }
        const std::optional<Grid> grid = fitted(board);
        m_hasSize = grid.has_value();
        board.grid = grid.value_or(board.grid);
        if (!grid) {
            m_printed.warnings.push_back(
                {WarningKind::SizeLineMismatch, numberOfLine(sizeLine), excerpt(ascii::trimmed(m_lines[sizeLine]))});
        }
    }

    std::vector<std::string_view> m_lines;
    RowSyntax m_syntax;
    std::vector<std::vector<bool>> m_rows; ///< For each line; empty if it is no row.
    std::size_t m_width = 0;               ///< The usual one.
    Printed m_printed;
    bool m_hasSize = false;
    bool m_isHalved = false;
    bool m_hasWholeBoard = false; ///< Whether the text starts as a log does.
};

/// 0s and 1s in any spelling have a reader of their own, which knows spreadsheets' headings too.
bool areDigits(const SymbolPair& symbols) {
    const auto isDigit = [](const std::string& symbol) {
        const std::string word = ascii::lowered(symbol);
        return word.empty() || word == "true" || word == "false" ||
               (consistsOf(word, "01.,e+") && ascii::isDigit(word[0]));
    };
    return isDigit(symbols.first) && isDigit(symbols.second.value_or(""));
}

bool arePlaintext(const RowSyntax& syntax) {
    const auto [alive, dead] =
        std::ranges::minmax({syntax.symbols.first, syntax.symbols.second.value_or("O")}, {}, deadnessOf);
    const bool isUsualLetter = alive.size() == 1 && ascii::isOneOf(alive[0], "Oo*Xx@");
    if (syntax.separator != 0 || dead != ".") {
        return isUsualLetter && syntax.separator == 0 && syntax.division != Division::Words &&
               (dead == "-" || dead == " ");
    }
    return isUsualLetter || alive == "#";
}

Match recognizeSymbolGrid(const Sample& sample) {
    if (sample.content.starts_with('!') && std::ranges::all_of(sample.lines, isPlaintextRow)) {
        return {};
    }
    std::vector<std::string_view> lines =
        allLinesOf(openingOf(sample.content)).value_or(std::vector<std::string_view>{});
    const std::optional<RowSyntax> syntax = rowSyntaxOf(lines);
    if (!syntax) {
        return {};
    }
    const auto isProse = [&](std::string_view line) {
        line = ascii::trimmed(line);
        return !line.empty() && !ascii::isOneOf(line.front(), "#!/") && sizeNumbersIn(line).empty() &&
               !syntax->rowOf(line);
    };
    const bool isPlaintext = arePlaintext(*syntax);
    if (syntax->rowCount < 2 || (syntax->rowCount < 5 && syntax->rowCount < std::ranges::count_if(lines, isProse)) ||
        (isPlaintext && sample.content.starts_with('!'))) {
        return {};
    }
    // A sample lacks the spaces at the text's start, which in a drawing are cells.
    std::string firstLine{lines[0]};
    if (syntax->division == Division::Drawing && syntax->rowOf(firstLine) && firstLine.size() < lines[1].size()) {
        firstLine.insert(0, lines[1].size() - firstLine.size(), ' ');
        lines[0] = firstLine;
    }
    const bool isForeign = !isPlaintext && !areDigits(syntax->symbols);
    return matchIf(isForeign || SymbolGridReader{std::move(lines), *syntax}.hasSizeOrIsLog(isPlaintext),
                   Clue::Notation);
}

} // namespace

Result<Printed> readSymbolGrids(const Source& source, Expecting expecting) {
    return allLinesOf(source.content).and_then([&](std::vector<std::string_view> lines) -> Result<Printed> {
        const std::size_t openingLines =
            allLinesOf(openingOf(source.content)).map(&std::vector<std::string_view>::size).value_or(0);
        std::optional<RowSyntax> syntax = rowSyntaxOf(std::span{lines}.first(std::min(openingLines, lines.size())));
        if (syntax && openingLines < lines.size()) {
            syntax = rowSyntaxOf(lines, *syntax); // The second symbol may come late.
        }
        if (!syntax || source.job.isCanceled()) {
            return failure(ErrorKind::UnknownFormat, 0, excerpt(Lines{source.content, source.job}.next().value_or("")));
        }
        return SymbolGridReader{std::move(lines), *syntax}.read(source.options, expecting);
    });
}

FormatDescriptor describe(FormatTag<Format::Symbols> /*tag*/) {
    return {.key = "symbols",
            .name = translatable("Formats", "Board of two symbols"),
            .recognize = recognizeSymbolGrid,
            .read = [](const Source& source) {
                return readSymbolGrids(source, Expecting::OneBoard).and_then([&](const Printed& printed) {
                    return firstPrintedBoard(source, printed);
                });
            }};
}

} // namespace chromalife
