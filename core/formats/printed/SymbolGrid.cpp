#include "core/base/Ascii.h"
#include "core/formats/Lines.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/printed/SymbolRows.h"
#include "core/formats/printed/TrimmedLog.h"
#include "core/formats/printed/WideCells.h"
#include "core/rules/GridText.h"

#include <map>

// Rows of two symbols, whichever they are, below any title and size; or a log of many such boards.
namespace chromalife {
namespace {

/// The size that `numbers` state for rows of this extent. Courses mostly give the rows first.
std::optional<Grid> statedGrid(std::span<const Coordinate> numbers, Point size) {
    const auto [width, height] = size;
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
        Result<std::vector<SymbolBoard>> log = findLog(expecting);
        const bool isLog = log && (log->size() > 1 || (expecting == Expecting::Log && m_printed.isCutOff));
        if (expecting == Expecting::Log && !log && m_hasWholeBoard) {
            return tl::unexpected{log.error()};
        }
        m_printed.isCutOff = m_printed.isCutOff && isLog;
        if (isLog) {
            tellOfPossibleNumbers(*log);
        }
        return (isLog ? std::move(log) : findOneBoard())
            .and_then([&](const std::vector<SymbolBoard>& boards) {
                return addSymbolBoards(m_printed, boards, m_syntax.symbols, options);
            })
            .map([&] { return std::move(m_printed); });
    }

    /// Whether there is more to it than plain rows: a size that fits, wide cells, or several boards.
    bool hasSizeOrIsLog(bool sizeCounts) {
        const Result<std::vector<SymbolBoard>> log = findLog(Expecting::OneBoard);
        return (log && log->size() > 1) || (sizeCounts && findOneBoard() && (m_hasSize || m_mayBeWide));
    }

private:
    /// What stands above the first row.
    struct Heading {
        std::size_t end = 0;
        std::vector<Coordinate> numbers; ///< Those that may be a size.
        std::size_t sizeLine = 0;
    };

    bool isBlank(std::size_t index) const { return ascii::trimmed(m_lines[index]).empty(); }
    bool isWholeRow(std::size_t index) const { return m_rows[index].size() == m_width; }
    /// The bit of the symbol that is only spaces, where nothing divides the cells.
    std::optional<bool> spaceBit() const {
        const SymbolPair& symbols = m_syntax.symbols;
        const bool isDrawn = m_syntax.division == Division::Drawing || m_syntax.division == Division::Boxes;
        return isDrawn && ascii::trimmed(symbols.first).empty() ? std::optional{false} : std::nullopt;
    }
    static std::int64_t numberOfLine(std::size_t index) { return static_cast<std::int64_t>(index) + 1; }

    Result<void> checkNoRow(std::size_t index) const {
        const auto stray = m_rows[index].empty() ? m_syntax.strayIn(m_lines[index], m_width) : std::nullopt;
        if (stray) {
            return failure(ErrorKind::ThirdSymbol, numberOfLine(index), excerpt(*stray));
        }
        const bool isBesideRow =
            (index > 0 && isWholeRow(index - 1)) || (index + 1 < m_rows.size() && isWholeRow(index + 1));
        return isBesideRow && m_syntax.hasRowAtEnd(m_lines[index], m_width)
                   ? failure(ErrorKind::MisplacedRow, numberOfLine(index), excerpt(ascii::trimmed(m_lines[index])))
                   : Result<void>{};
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

    /// Whether some row ends in a space.
    bool isPadded() const {
        return std::ranges::any_of(
            m_rows, [&](const std::vector<bool>& row) { return !row.empty() && row.back() == spaceBit(); });
    }

    /// Whether the rows differ in length, and none ends in a space.
    bool isTrimmed() const {
        const auto isShort = [&](const std::vector<bool>& row) { return !row.empty() && row.size() != m_width; };
        return spaceBit() && !isPadded() && std::ranges::any_of(m_rows, isShort);
    }

    Result<std::vector<SymbolBoard>> findLog(Expecting expecting) {
        if (!isTrimmed()) {
            return findRectangles();
        }
        std::vector<SymbolBoard> runs{{{}, {}, 1}};
        for (std::size_t index = 0; index < m_lines.size(); ++index) {
            if (!m_rows[index].empty() || isBlank(index)) {
                runs.back().rows.push_back(m_rows[index]);
            } else {
                runs.push_back({{}, {}, numberOfLine(index + 1)});
            }
        }
        m_hasWholeBoard = true;
        return trimmedLogOf(std::move(runs), spaceBit() == false, expecting).map([&](TrimmedLog log) {
            m_printed.isCutOff = log.isCutOff;
            if (log.boards.size() < 2) {
                return std::move(log.boards);
            }
            if (findCellWidth(log.boards, m_syntax) == CellWidth::Two) {
                std::ranges::for_each(log.boards, halve);
            }
            log.dropSpacingAbove(spaceBit() == false);
            if (!log.takeSize(findHeading().numbers)) {
                tellOfGuessedSize({log.boards.front().grid.width, log.boards.front().grid.height});
            }
            return std::move(log.boards);
        });
    }

    /// They are of one size. Empty lines alone do not divide boards of under three rows.
    Result<std::vector<SymbolBoard>> findRectangles() {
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
        if (boards.size() > 1 && findCellWidth(boards, m_syntax) == CellWidth::Two) {
            std::ranges::for_each(boards, halve);
        }
        return boards;
    }

    bool isRowOfBoard(std::size_t index) const {
        if (m_rows[index].empty() || isWholeRow(index)) {
            return !m_rows[index].empty();
        }
        // An underline, such as ----- below a title, is no row of dead cells.
        const bool isUnderline = index > 0 && m_rows[index - 1].empty() &&
                                 m_lines[index - 1].size() == m_lines[index].size() && m_lines[index].size() > 3 &&
                                 consistsOf(m_lines[index], "-");
        return !isUnderline && !(spaceBit() && isBlank(index));
    }

    Heading findHeading() const {
        Heading heading;
        for (std::size_t& index = heading.end; index < m_lines.size(); ++index) {
            const std::vector<Coordinate> stated =
                isWholeRow(index) ? std::vector<Coordinate>{} : sizeNumbersIn(m_lines[index]);
            if (stated.empty() && isRowOfBoard(index)) {
                break;
            }
            heading.numbers.insert(heading.numbers.end(), stated.begin(), stated.end());
            heading.sizeLine = stated.empty() ? heading.sizeLine : index;
        }
        return heading;
    }

    Result<std::vector<SymbolBoard>> findOneBoard() {
        const Heading heading = findHeading();
        const std::size_t first = heading.end;
        std::size_t end = m_lines.size();
        while (!isRowOfBoard(end - 1)) {
            --end;
        }
        return addTitles(0, first)
            .and_then([&] { return addTitles(end, m_lines.size()); })
            .and_then([&] { return rowsBetween(first, end); })
            .map([&](SymbolBoard board) {
                std::vector<SymbolBoard> boards{std::move(board)};
                if (heading.numbers.empty()) {
                    guessCellWidth(boards);
                } else {
                    applySize(boards, heading);
                }
                return boards;
            });
    }

    void guessCellWidth(std::vector<SymbolBoard>& boards) {
        const CellWidth width = findCellWidth(boards, m_syntax);
        m_mayBeWide = width != CellWidth::One;
        // In the symbols of plaintext, a board in doubt is more likely a pattern file.
        if (width >= (arePlaintext(m_syntax) ? CellWidth::Two : CellWidth::LikelyTwo)) {
            halve(boards.front());
        }
        if (width == CellWidth::PerhapsTwo || width == CellWidth::LikelyTwo) {
            tellOfGuessedSize(boards.front().size());
        }
    }

    void tellOfGuessedSize(Point size) {
        m_printed.warnings.push_back(
            {WarningKind::SizeGuessed, 0, std::to_string(size.x) + " × " + std::to_string(size.y)});
    }

    /// A count that ends at 1 looks like cells, but unlike them it is the same in every board of a log.
    void tellOfPossibleNumbers(std::span<const SymbolBoard> log) {
        const auto countsRows = [](const SymbolBoard& board) {
            return board.rows.size() == 2 && board.rows[0].size() > 2 && !board.rows[0][0] && board.rows[1][0];
        };
        const auto countsColumns = [](const SymbolBoard& board) { return board.rows[0] == std::vector{false, true}; };
        if (m_syntax.symbols != SymbolPair{"0", "1"} || m_syntax.division == Division::Characters) {
            return;
        }
        if (std::ranges::all_of(log, countsRows)) {
            m_printed.warnings.push_back({WarningKind::MayBeRowNumbers});
        } else if (std::ranges::all_of(log, countsColumns)) {
            m_printed.warnings.push_back({WarningKind::MayBeColumnNumbers, log.front().line});
        }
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
        bool isDoubleSpaced = end > first + 1;
        for (std::size_t index = first; index < end; ++index) {
            if (m_rows[index].empty() && !isBlank(index)) {
                return checkNoRow(index).and_then([&]() -> Result<SymbolBoard> {
                    return failure(ErrorKind::MisplacedRow, numberOfLine(index),
                                   excerpt(ascii::trimmed(m_lines[index])));
                });
            }
            isRectangle = isRectangle && (isWholeRow(index) || (isBlank(index) && !spaceBit()));
            isDoubleSpaced = isDoubleSpaced && ((index - first) % 2 == 0 ? isWholeRow(index) : m_lines[index].empty());
        }
        // Where rows keep their last spaces, a dead row would have its spaces too.
        isRectangle = isRectangle || (isDoubleSpaced && isPadded());
        if (isDoubleSpaced && !isRectangle) {
            m_printed.warnings.push_back({WarningKind::EmptyLinesTakenForRows});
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

    void applySize(std::vector<SymbolBoard>& boards, const Heading& heading) {
        const auto fitted = [&](const SymbolBoard& each) { return statedGrid(heading.numbers, each.size()); };
        const std::size_t sizeLine = heading.sizeLine;
        if (!fitted(boards.front())) {
            findCellWidth(boards, m_syntax);
        }
        SymbolBoard& board = boards.front();
        // Editors trim the spaces of dead rows, so the empty lines below the size are rows if they fit.
        SymbolBoard lower = board;
        const bool hasEmptyRows = spaceBit() && isBlank(heading.end - 1);
        lower.rows.insert(lower.rows.begin(), hasEmptyRows ? heading.end - sizeLine - 1 : 0, {});
        board = fitted(lower) ? lower : board;
        if (!fitted(board) && isDoubled(board, m_syntax)) {
            halve(lower);
            board = fitted(lower) ? lower : board;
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
    bool m_mayBeWide = false;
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
