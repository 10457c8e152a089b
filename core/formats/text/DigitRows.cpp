#include "core/formats/text/DigitRows.h"

#include "core/base/Ascii.h"
#include "core/formats/Lines.h"
#include "core/formats/common/LineShapes.h"

#include <map>
#include <ranges>
#include <utility>

namespace chromalife {
namespace {

constexpr std::size_t mostSizeNumbers = 3;

/// Finds the rows by their usual length.
class DigitRowFinder {
public:
    DigitRowFinder(std::span<const DigitLine> lines, Notes& notes) : m_all(lines), m_notes(&notes) {}

    Result<std::span<const DigitLine>> find() {
        if (m_all.empty()) {
            return failure(ErrorKind::NoCells);
        }
        // A packed row such as 10 and a spaced one such as 1 0 differ: one of them may be a size.
        const auto shapeOf = [](const DigitLine& line) { return std::pair{line.cells.size(), line.isPacked()}; };
        std::map<std::pair<std::size_t, bool>, std::size_t> votes;
        const DigitLine* usual = nullptr;
        for (const DigitLine& line : m_all) {
            if (line.isRow() && (++votes[shapeOf(line)] >= (usual ? votes[shapeOf(*usual)] : 0))) {
                usual = &line;
            }
        }
        if (!usual) {
            return blame(m_all.back());
        }
        m_width = std::ssize(usual->cells);
        m_isPacked = usual->isPacked();
        const auto isUsual = [&](const DigitLine& line) { return line.isRow() && shapeOf(line) == shapeOf(*usual); };
        m_rows = {std::ranges::find_if(m_all, isUsual),
                  std::ranges::find_if(m_all | std::views::reverse, isUsual).base()};
        const auto odd = std::ranges::find_if(
            m_rows, [&](const DigitLine& line) { return !line.isRow() || std::ssize(line.cells) != m_width; });
        if (odd != m_rows.end()) {
            return blame(*odd);
        }
        return checkGaps()
            .and_then([&] { return checkLinesBelow(); })
            .and_then([&] { return checkLinesAbove(); })
            .map([&] { return m_rows; });
    }

private:
    tl::unexpected<Error> blame(const DigitLine& line) const {
        if (line.isRow()) {
            return failure(ErrorKind::UnevenRow, line.number,
                           std::to_string(line.cells.size()) + '/' + std::to_string(m_width));
        }
        if (!line.isNumbers && !line.isMostlyCells() && !resemblesRow(line.text, "01")) {
            return failure(ErrorKind::MisplacedRow, line.number, excerpt(line.text));
        }
        const std::size_t stray =
            line.fieldCount == 1 ? line.strayField.find_first_not_of("01") : std::string_view::npos;
        return failure(ErrorKind::NotZeroOrOne, line.number,
                       stray == std::string_view::npos ? excerpt(line.strayField)
                                                       : firstCharacter(line.strayField.substr(stray)));
    }

    /// Empty lines that cut the rows into equal blocks may stand between generations.
    Result<void> checkGaps() const {
        constexpr std::size_t lowestBoard = 3;
        const auto gapAbove = [&](std::size_t row) { return m_rows[row].number > m_rows[row - 1].number + 1; };
        std::size_t height = 1;
        while (height < m_rows.size() && !gapAbove(height)) {
            ++height;
        }
        bool isRegular = height >= lowestBoard && height < m_rows.size() && m_rows.size() % height == 0;
        for (std::size_t row = height; isRegular && row < m_rows.size(); ++row) {
            isRegular = gapAbove(row) == (row % height == 0);
        }
        return isRegular ? failure(ErrorKind::SeveralBoards, m_rows[height].number) : Result<void>{};
    }

    /// As in `0 1 1: top`, where a sign clings to a cell.
    bool hasDividedRowAtEnd(std::string_view text) const {
        constexpr std::string_view rowCharacters = "01 ,;\t";
        const auto isRow = [&](std::string_view part) {
            const DigitLine line{part, 0, false};
            return line.isRow() && !line.isPacked() && std::ssize(line.cells) == m_width;
        };
        return isRow(text.substr(0, text.find_first_not_of(rowCharacters))) ||
               isRow(text.substr(text.find_last_not_of(rowCharacters) + 1));
    }

    /// Whether a whole row stands among the words, as in `0110 top`. In `Generation 100` it is rather a number.
    bool containsRow(const DigitLine& line) const {
        constexpr std::int64_t narrowest = 3;
        constexpr std::int64_t longestNumber = 4;
        if (m_width < narrowest || !m_isPacked) {
            return m_width >= narrowest && (std::ssize(line.cells) >= m_width || hasDividedRowAtEnd(line.text));
        }
        for (std::size_t start = line.text.find_first_of("01"); start < line.text.size();) {
            const std::size_t end = std::min(line.text.find_first_not_of("01", start), line.text.size());
            const bool followsWord = start > 1 && ascii::isLetter(line.text[start - 2]) && line.text[start - 1] == ' ';
            const bool mayBeNumber = followsWord && m_width <= longestNumber && line.text[start] == '1';
            if (std::cmp_equal(end - start, m_width) && !mayBeNumber) {
                return true;
            }
            start = line.text.find_first_of("01", end);
        }
        return false;
    }

    bool mayBeRow(const DigitLine& line) const {
        if (line.isRow()) {
            return line.isPacked() == m_isPacked || std::ssize(line.cells) == m_width;
        }
        const std::int64_t length =
            m_isPacked ? std::ssize(line.strayField) : static_cast<std::int64_t>(line.fieldCount);
        const bool isAsLong = std::abs(length - m_width) <= m_width / 4;
        return (!line.isNumbers && containsRow(line)) ||
               (isAsLong && (line.isNumbers || line.isMostlyCells() || resemblesRow(line.text, "01") ||
                             isForeignRow(line.text, "01")));
    }

    Result<void> checkLinesBelow() {
        for (const DigitLine& line : std::span{m_rows.data() + m_rows.size(), m_all.data() + m_all.size()}) {
            const bool isText = !line.isRow() && !line.isNumbers && !mayBeRow(line);
            if (Result<void> done = isText ? m_notes->addTitle(line.text) : Result<void>{blame(line)}; !done) {
                return done;
            }
        }
        return {};
    }

    /// Whether the numbers above the rows include the board's size, in either order.
    bool statesSize(std::span<const DigitLine> above) const {
        std::vector<std::int64_t> numbers;
        for (const DigitLine& line : above) {
            if (line.isNumbers && line.fieldCount <= mostSizeNumbers && !line.strayField.starts_with('0') &&
                (!line.isPacked() || line.cells[0])) {
                numbers.insert(numbers.end(), line.numbers.begin(), line.numbers.end());
            }
        }
        const bool hasWidth = std::ranges::count(numbers, m_width) > 0;
        const bool hasHeight = std::ranges::count(numbers, std::ssize(m_rows)) > 0;
        return (hasWidth && hasHeight) || (numbers.size() == 1 && (hasWidth || hasHeight));
    }

    Result<void> checkLinesAbove() {
        const std::span above{m_all.data(), m_rows.data()};
        const bool hasSize = statesSize(above);
        for (const DigitLine& line : above) {
            const bool isShort = line.isNumbers && line.fieldCount <= mostSizeNumbers && line.numbers[0] != 0 &&
                                 !line.text.starts_with('0');
            if (hasSize && isShort) {
                continue;
            }
            if (mayBeRow(line) || (line.isNumbers && !isShort)) {
                return blame(line);
            }
            if (line.isNumbers) {
                m_notes->warn(WarningKind::SizeLineMismatch, line.number, excerpt(line.text));
            } else if (Result<void> done = m_notes->addTitle(line.text); !done) {
                return done;
            }
        }
        return {};
    }

    std::span<const DigitLine> m_all;
    Notes* m_notes;
    std::span<const DigitLine> m_rows;
    std::int64_t m_width = 0;
    bool m_isPacked = false;
};

} // namespace

Result<std::span<const DigitLine>> digitRowsAmong(std::span<const DigitLine> lines, Notes& notes) {
    return DigitRowFinder{lines, notes}.find();
}

} // namespace chromalife
