#include "core/formats/printed/Coordinates.h"

#include "core/base/Ascii.h"
#include "core/board/BoardBuilder.h"
#include "core/formats/Limits.h"
#include "core/formats/Lines.h"
#include "core/formats/common/CellCollector.h"
#include "core/formats/common/LineShapes.h"
#include "core/rules/GridText.h"

#include <utility>

// A list of the live cells' coordinates in any punctuation, below any size or count.
namespace chromalife {
namespace {

Rect boxOfPairs(std::span<const Point> pairs) {
    Rect box;
    for (const Point pair : pairs) {
        box = box.united(Rect::spanning(pair, pair));
    }
    return box;
}

/// What stands before the next number. A minus sign straight after a digit divides, as in 3-4.
std::string_view takePunctuation(std::string_view& text, bool followsNumber) {
    std::size_t end = 0;
    const auto isPunctuation = [&](char c) {
        std::string_view rest = text.substr(end + 1);
        return ascii::isOneOf(c, " \t,;:|/()[]{}<>\"'=") || (c == '-' && end == 0 && followsNumber) ||
               (ascii::isOneOf(c, "xy") && (ascii::take(rest, "=") || ascii::take(rest, ":")));
    };
    while (end < text.size() && isPunctuation(text[end])) {
        ++end;
    }
    const std::string_view punctuation = text.substr(0, end);
    text.remove_prefix(end);
    return punctuation;
}

/// Appends the pairs of a line, and returns whether it has nothing else. Several must be divided from each other
/// otherwise than their numbers are.
bool takePairs(std::string_view line, std::vector<Point>& pairs) {
    const std::size_t before = pairs.size();
    line = line.substr(0, std::min(line.find('#'), line.find("//")));
    const auto takeWhole = [&] {
        const std::optional<Coordinate> number = ascii::takeNumber<Coordinate>(line);
        if (line.starts_with(".0")) {
            line.remove_prefix(std::min(line.find_first_not_of('0', 1), line.size()));
        }
        return number && *number >= -coordinateLimit && *number <= coordinateLimit ? number : std::nullopt;
    };
    const bool startsWithY = hasAnyOf(takePunctuation(line, false), "y");
    while (!line.empty()) {
        const std::optional<Coordinate> first = takeWhole();
        const std::string_view within = takePunctuation(line, true);
        const std::optional<Coordinate> second = takeWhole();
        const std::string_view after = takePunctuation(line, false);
        if (!first || !second || within.empty() || hasAnyOf(within, "()[]{}") ||
            (!line.empty() && ascii::trimmed(after) == ascii::trimmed(within))) {
            pairs.resize(before);
            return false;
        }
        pairs.push_back(startsWithY ? Point{*second, *first} : Point{*first, *second});
    }
    return pairs.size() > before;
}

/// As in `n/a,2`, `l 2` or `x=1, y=?`, which must not pass for a title.
bool isHalfAPair(std::string_view line) {
    const bool isMistyped = consistsOf(line, "0123456789 \t,;lIOo") && hasAnyOf(line, "lIOo");
    const auto letters = std::ranges::count_if(line, ascii::isLetter);
    const bool isNamed = letters <= 3 && hasAnyOf(line, "x") && hasAnyOf(line, "y") && hasAnyOf(line, "=:");
    if ((isMistyped || isNamed) && hasAnyOf(line, "0123456789")) {
        return true;
    }
    const std::string_view rest = line.substr(std::min(line.find_first_of(",;\t"), line.size()));
    return rest.size() > 1 && !ascii::isSpace(rest[1]) && ascii::toNumber<Coordinate>(rest.substr(1));
}

/// Of a heading such as `x,y` or `row col`.
PairOrder orderNamedBy(std::string_view line) {
    std::string letters;
    std::ranges::copy_if(ascii::lowered(line.substr(0, 40)), std::back_inserter(letters), ascii::isLetter);
    if (letters == "xy" || letters == "colrow" || letters == "columnrow") {
        return PairOrder::XThenY;
    }
    return letters == "yx" || letters == "rowcol" || letters == "rowcolumn" ? PairOrder::RowThenColumn
                                                                            : PairOrder::Unknown;
}

/// Pairs that count from 1 may reach the size. It then stands out by being the only pair that is out of order.
bool isSizeAbove(Point size, std::span<const Point> pairs) {
    const Rect box = boxOfPairs(pairs);
    const bool isSorted = std::ranges::is_sorted(pairs, {}, [](Point pair) { return std::pair{pair.x, pair.y}; }) ||
                          std::ranges::is_sorted(pairs, {}, [](Point pair) { return std::pair{pair.y, pair.x}; });
    return Rect{0, 0, size.x - 1, size.y - 1}.contains(box) ||
           (pairs.size() > 2 && isSorted && Rect{1, 1, size.x, size.y}.contains(box));
}

class CoordinateReader {
public:
    CoordinateReader(const Source& source, Expecting expecting)
        : m_source(&source), m_lines(source.content, source.job), m_isLog(expecting == Expecting::Log) {}

    Result<Printed> read() {
        Result<void> done;
        std::int64_t previous = 0;
        for (auto line = m_lines.next(); line && done; line = m_lines.next()) {
            if (m_isLog && m_lines.number() > previous + 1) {
                done = endBoard();
            }
            previous = m_lines.number();
            done = done.and_then([&] { return readLine(*line); });
        }
        return done.and_then([&] { return endBoard(); }).and_then([&] {
            return m_printed.boards.empty() ? failure(ErrorKind::NoCells) : Result<Printed>{std::move(m_printed)};
        });
    }

private:
    Result<void> readLine(std::string_view line) {
        const bool isFirst = m_list.pairs.empty();
        if (takePairs(line, m_list.pairs)) {
            m_order = hasAnyOf(line, "x") && hasAnyOf(line, "y") ? PairOrder::XThenY : m_order;
            if (isFirst) {
                m_list.line = m_lines.number();
                m_firstLine = line;
            }
            return std::ssize(m_list.pairs) > limits::pixels ? m_lines.failure(ErrorKind::TooManyCells)
                                                             : Result<void>{};
        }
        const std::vector<Coordinate> numbers = sizeNumbersIn(line);
        if (!numbers.empty() && m_list.pairs.size() <= 1 && m_printed.boards.empty()) {
            // A pair above a count was the size.
            if (!isFirst) {
                m_heading.insert(m_heading.end(), {m_list.pairs[0].x, m_list.pairs[0].y});
                m_list.pairs.clear();
            }
            m_heading.insert(m_heading.end(), numbers.begin(), numbers.end());
            m_mismatch = {WarningKind::SizeLineMismatch, m_lines.number(), excerpt(line)};
            return {};
        }
        if (const PairOrder order = orderNamedBy(line); order != PairOrder::Unknown && isFirst && !isHalfAPair(line)) {
            m_order = order;
            return {};
        }
        const bool isRemark =
            ascii::isOneOf(line.front(), "#!") || line.starts_with("//") ||
            !std::ranges::any_of(line, [](char c) { return ascii::isLetter(c) || ascii::isDigit(c); });
        const bool isDamaged = !ascii::isLetter(line.front()) && (!isFirst || resemblesRow(line, "0123456789()-."));
        if (isHalfAPair(line) || (!isRemark && isDamaged)) {
            return m_lines.failure(ErrorKind::BadCoordinates, line);
        }
        if (m_printed.boards.empty() && std::ranges::any_of(line, ascii::isLetter) &&
            std::ssize(m_printed.titles) < limits::commentLines) {
            m_printed.titles.emplace_back(line);
        }
        return isRemark ? Result<void>{} : endBoard();
    }

    /// The numbers above the pairs are a size, a count of the pairs, steps to run, or several of those.
    void takeHeading() {
        std::vector<Point>& pairs = m_list.pairs;
        std::span<const Coordinate> numbers = m_heading;
        const bool isOdd = numbers.size() % 2 == 1;
        if (isOdd && numbers.back() == std::ssize(pairs)) {
            numbers = numbers.first(numbers.size() - 1);
        } else if (isOdd && numbers.front() == std::ssize(pairs)) {
            numbers = numbers.subspan(1);
        }
        if (!numbers.empty()) {
            m_list.size = Point{numbers[0], numbers[numbers.size() == 1 ? 0 : 1]};
        } else if (pairs.size() > 2 && !m_isLog) {
            const bool wasCounted = m_heading.size() == 1;
            if (!wasCounted && isSizeAbove(pairs[0], std::span{pairs}.subspan(1))) {
                m_list.size = pairs[0];
                pairs.erase(pairs.begin());
                m_printed.warnings.push_back({WarningKind::SizeGuessed, m_list.line, excerpt(m_firstLine)});
            }
        }
    }

    Result<void> endBoard() {
        std::vector<Point>& pairs = m_list.pairs;
        if (pairs.empty()) {
            return {};
        }
        // Textbook programs end their input so.
        if (pairs.size() > 1 && pairs.back() == Point{-1, -1} &&
            Rect{0, 0, coordinateLimit, coordinateLimit}.contains(
                boxOfPairs(std::span{pairs}.first(pairs.size() - 1)))) {
            pairs.pop_back();
        }
        if (m_printed.boards.empty()) {
            takeHeading();
        }
        m_list.order = m_order;
        const std::optional<Point> size = m_list.size;
        return addCoordinateBoard(m_printed, std::exchange(m_list, {.size = size}), m_source->options).map([&] {
            if (size && m_printed.boards.back().grid.isUnbounded()) {
                m_printed.warnings.push_back(m_mismatch);
            }
        });
    }

    const Source* m_source;
    Lines m_lines;
    bool m_isLog;
    Printed m_printed;
    CoordinateList m_list;
    PairOrder m_order = PairOrder::Unknown;
    std::vector<Coordinate> m_heading;
    std::string_view m_firstLine;
    Warning m_mismatch{WarningKind::SizeLineMismatch};
};

} // namespace

Result<void> addCoordinateBoard(Printed& printed, CoordinateList list, const ReadOptions& options) {
    const bool isSwapped = (list.order == PairOrder::RowThenColumn) != options.swapsCoordinates;
    if (list.order == PairOrder::Unknown && !options.swapsCoordinates && printed.boards.empty()) {
        printed.warnings.insert(printed.warnings.begin(), {WarningKind::CoordinateOrderGuessed});
    }
    const auto turned = [&](Point pair) { return isSwapped ? Point{pair.y, pair.x} : pair; };
    Grid grid;
    Point shift;
    if (const Rect box = boxOfPairs(list.pairs); list.size && std::max(list.size->x, list.size->y) <= maxGridSide) {
        const Point other{list.size->y, list.size->x};
        for (const auto& [size, start] :
             {std::pair{*list.size, Point{}}, {other, {}}, {*list.size, {1, 1}}, {other, {1, 1}}}) {
            if (grid.isUnbounded() && std::min(size.x, size.y) > 0 &&
                Rect::ofSize(start, size.x, size.y).contains(box)) {
                grid = Grid::bounded(turned(size).x, turned(size).y);
                shift = grid.area().topLeft() - start;
            }
        }
    }
    CellCollector cells;
    for (const Point pair : list.pairs) {
        if (!cells.add(turned(pair) + shift)) {
            return failure(cells.problem());
        }
    }
    BoardBuilder colored;
    for (std::size_t index = 0; index < list.colors.size(); ++index) {
        colored.set(turned(list.pairs[index]) + shift, list.colors[index]);
    }
    printed.hasColors = printed.hasColors || !list.colors.empty();
    printed.boards.push_back({list.colors.empty() ? cells.finish() : colored.build(), grid, list.line});
    return {};
}

/// Two columns of 0s and 1s are a board, even below a size.
bool looksLikeCoordinates(std::string_view text) {
    const Job unobserved;
    Lines lines{openingOf(text), unobserved};
    std::vector<Point> pairs;
    std::int64_t balance = 0;
    while (const auto line = lines.next()) {
        if (takePairs(*line, pairs)) {
            ++balance;
        } else if (sizeNumbersIn(*line).empty() && !ascii::isOneOf(line->front(), "#!/")) {
            balance -= ascii::isLetter(line->front()) && pairs.empty() ? 0 : 1;
        }
    }
    return balance > 0 && pairs.size() > 1 && !Rect{0, 0, 1, 1}.contains(boxOfPairs(std::span{pairs}.subspan(1)));
}

Result<Printed> readCoordinateLists(const Source& source, Expecting expecting) {
    return CoordinateReader{source, expecting}.read();
}

FormatDescriptor describe(FormatTag<Format::Coordinates> /*tag*/) {
    return {.key = "coordinates",
            .name = translatable("Formats", "List of coordinates"),
            // Pairs may be two symbols or nested lists too.
            .recognize =
                [](const Sample& sample) {
                    const bool isList = looksLikeCoordinates(sample.content) || looksLikeCellTable(sample.content);
                    return isList ? Match{Clue::Notation, 2} : Match{};
                },
            .read =
                [](const Source& source) {
                    const Result<Printed> list = looksLikeCellTable(source.content)
                                                     ? readCellTable(source)
                                                     : readCoordinateLists(source, Expecting::OneBoard);
                    return list.and_then([&](const Printed& printed) { return firstPrintedBoard(source, printed); });
                }};
}

} // namespace chromalife
