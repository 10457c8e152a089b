#include "core/formats/printed/SymbolRows.h"

#include "core/base/Ascii.h"
#include "core/formats/Encoding.h"
#include "core/formats/Limits.h"

#include <map>

namespace chromalife {
namespace {

/// U+FE0F, which belongs to the character before it.
constexpr std::string_view emojiSelector = "\xEF\xB8\x8F";

std::string_view withoutQuotes(std::string_view field) {
    const bool isQuoted = field.size() > 1 && ascii::isOneOf(field.front(), "\"'") && field.back() == field.front();
    return isQuoted ? ascii::trimmed(field.substr(1, field.size() - 2)) : field;
}

template <typename Visit>
bool forEachBox(std::string_view line, std::size_t width, Visit visit) {
    // A margin is narrower than a box.
    const std::size_t indentation = line.find_first_not_of(' ');
    const bool startsWithBox = indentation < line.size() && ascii::isOneOf(line[indentation], "[(<{");
    line.remove_prefix(startsWithBox ? indentation % width : 0);
    while (line.size() >= width || !ascii::trimmed(line).empty()) {
        std::size_t length = 0;
        for (std::size_t count = 0; count < width && length < line.size(); ++count) {
            length += firstSymbolLength(line.substr(length));
        }
        if (!visit(ascii::trimmed(line.substr(0, length)))) {
            return false;
        }
        line.remove_prefix(length);
    }
    return true;
}

/// Calls `visit` with each symbol until it returns false. Returns whether the line has this syntax, and all went well.
template <typename Visit>
bool forEachSymbol(std::string_view line, const RowSyntax& syntax, Visit visit) {
    if (syntax.division == Division::Boxes) {
        return forEachBox(line, syntax.boxWidth, visit);
    }
    if (syntax.division == Division::Words) {
        line = ascii::trimmed(line);
        const bool hasSeveral = std::ranges::any_of(line, ascii::isSpace);
        while (hasSeveral && !line.empty()) {
            if (!visit(withoutQuotes(ascii::takeWord(line)))) {
                return false;
            }
        }
        return hasSeveral;
    }
    if (syntax.separator == 0) {
        line = syntax.division == Division::Drawing ? line : ascii::trimmed(line);
        for (std::size_t length = 0; !line.empty(); line.remove_prefix(length)) {
            length = firstSymbolLength(line);
            if (!visit(line.substr(0, length))) {
                return false;
            }
        }
        return true;
    }
    if (syntax.division == Division::Fields) {
        line = ascii::trimmed(line);
        line.remove_suffix(line.ends_with(syntax.separator) ? 1 : 0);
    }
    if (line.find(syntax.separator) == std::string_view::npos) {
        return false;
    }
    for (std::size_t start = 0; start <= line.size();) {
        const std::size_t end = std::find(line.begin() + start, line.end(), syntax.separator) - line.begin();
        if (!visit(withoutQuotes(ascii::trimmed(line.substr(start, end - start))))) {
            return false;
        }
        start = end + 1;
    }
    return true;
}

struct SymbolUse {
    std::int64_t cells = 0;
    std::int64_t rows = 0;

    SymbolUse operator+(SymbolUse other) const { return {cells + other.cells, rows + other.rows}; }
};

/// By the symbols of each line that has one or two, which are in order. Those of a line with one are both the same.
using SymbolUses = std::map<std::pair<std::string_view, std::string_view>, SymbolUse>;

SymbolUses symbolUsesIn(std::span<const std::string_view> lines, const RowSyntax& syntax) {
    constexpr std::size_t mostPairs = 1000;
    SymbolUses uses;
    // On a board two cells wide, 10 and 11 are rows.
    bool mayBeSize =
        std::ranges::any_of(lines, [](std::string_view line) { return line.size() > 2 && !ascii::isLetter(line[0]); });
    for (const std::string_view line : lines) {
        if (ascii::trimmed(line).empty() && line.find('\t') == std::string_view::npos) {
            continue;
        }
        const std::vector<Coordinate> size = mayBeSize ? sizeNumbersIn(line) : std::vector<Coordinate>{};
        const bool isTwoCells = size.size() == 2 && size[0] == 1 && size[1] == 1;
        if (!size.empty() && size.size() <= 2 && size[0] < 1000 && !isTwoCells &&
            (syntax.division != Division::FieldsOrBlanks || size[0] != 1)) {
            continue;
        }
        std::array<std::string_view, 2> seen;
        std::int64_t cells = 0;
        const bool isRow = forEachSymbol(line, syntax, [&](std::string_view symbol) {
            if (cells++ == 0) {
                seen = {symbol, symbol};
            } else if (symbol != seen[0] && seen[0] == seen[1]) {
                seen[1] = symbol;
            }
            return symbol == seen[0] || symbol == seen[1];
        });
        const SymbolUses::key_type pair = std::minmax(seen[0], seen[1]);
        if (isRow && (uses.size() < mostPairs || uses.contains(pair))) {
            uses[pair] = uses[pair] + SymbolUse{cells, 1};
            mayBeSize = mayBeSize && uses[pair].rows < 2;
        }
    }
    return uses;
}

bool suitsDivision(std::string_view a, std::string_view b, Division division) {
    if (division == Division::Boxes) {
        const auto isBox = [](std::string_view symbol) { return symbol.size() <= 1 || isBracketed(symbol); };
        return a != b && isBox(a) && isBox(b) && (isBracketed(a) || isBracketed(b));
    }
    if (a.size() == 1 && b.size() == 1 && isBracketed(std::string{a}.append(b))) {
        return false;
    }
    const bool hasBlank = ascii::trimmed(a).empty() || ascii::trimmed(b).empty();
    if (hasBlank != (division == Division::FieldsOrBlanks || division == Division::Drawing)) {
        return false;
    }
    if (a == b) {
        // Otherwise what divides a row of 1s would pass for the second symbol.
        return deadnessOf(a) > 0 || (a == "1" && division != Division::Characters);
    }
    if (division != Division::Words) {
        return true;
    }
    // In `## #` and `[][] []` the spaces are cells.
    const std::string_view cell = a.substr(0, a.starts_with("[]") ? 2 : firstSymbolLength(a));
    return (std::string{a}.append(b)).find_first_not_of(cell) != std::string::npos;
}

} // namespace

std::size_t firstSymbolLength(std::string_view line) {
    const std::size_t length = (line.front() & 0x80) == 0 ? 1 : std::max<std::size_t>(1, utf8Length(line));
    return length + (line.substr(length).starts_with(emojiSelector) ? emojiSelector.size() : 0);
}

std::optional<std::vector<bool>> RowSyntax::rowOf(std::string_view line) const {
    std::vector<bool> row;
    const bool isRow = forEachSymbol(line, *this, [&](std::string_view symbol) {
        row.push_back(symbol != symbols.first);
        return !row.back() || symbol == symbols.second;
    });
    return isRow && !row.empty() ? std::optional{std::move(row)} : std::nullopt;
}

std::optional<std::string_view> RowSyntax::strayIn(std::string_view line, std::size_t width) const {
    std::optional<std::string_view> stray;
    std::size_t fitting = 0;
    std::size_t count = 0;
    forEachSymbol(line, *this, [&](std::string_view symbol) {
        const bool fits = symbol == symbols.first || symbol == symbols.second;
        stray = stray || fits ? stray : symbol;
        fitting += fits ? 1 : 0;
        return ++count <= width + 1;
    });
    return count + 1 >= width && count <= width + 1 && 2 * fitting > count ? stray : std::nullopt;
}

bool RowSyntax::hasRowAtEnd(std::string_view line, std::size_t width) const {
    // Narrower ones may be part of a heading, such as its number.
    const bool couldBeNumber = division == Division::Characters && symbols == SymbolPair{"0", "1"};
    if (width < (couldBeNumber ? 8U : 5U)) {
        return false;
    }
    std::array<std::size_t, 2> run{}; // How often each symbol has come since the last stray one.
    const auto isRow = [&] { return run[0] + run[1] == width && run[0] > 0 && run[1] > 0; };
    std::optional<bool> startsWithRow;
    forEachSymbol(line, *this, [&](std::string_view symbol) {
        if (symbol == symbols.first || symbol == symbols.second) {
            ++run[symbol == symbols.first ? 0 : 1];
        } else {
            startsWithRow = startsWithRow.value_or(isRow());
            run = {};
        }
        return true;
    });
    // The same at both ends is an ornament.
    return startsWithRow && *startsWithRow != isRow();
}

Result<std::vector<std::string_view>> allLinesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        if (std::ssize(lines) > 8 * limits::pictureSide) {
            return failure(ErrorKind::PictureTooLarge);
        }
        lines.emplace_back(text.begin(), std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
        text.remove_prefix(lines.back().size());
        const std::size_t ending =
            text.starts_with("\r\r\n") ? 3 : 1 + static_cast<std::size_t>(text.starts_with("\r\n"));
        text.remove_prefix(std::min(ending, text.size()));
    }
    return lines;
}

std::optional<RowSyntax> rowSyntaxOf(std::span<const std::string_view> lines, RowSyntax syntax) {
    const SymbolUses uses = symbolUsesIn(lines, syntax);
    const auto useOf = [&](std::string_view a, std::string_view b) {
        const auto found = uses.find({a, b});
        return found == uses.end() ? SymbolUse{} : found->second;
    };
    SymbolUse best;
    const auto consider = [&](std::string_view a, std::string_view b) {
        const SymbolUse use = a == b ? useOf(a, a) : useOf(a, b) + useOf(a, a) + useOf(b, b);
        if (use.cells > best.cells && suitsDivision(a, b, syntax.division)) {
            best = use;
            syntax.symbols = {std::string{a}, a == b ? std::nullopt : std::optional{std::string{b}}};
        }
    };
    std::vector<std::string_view> loners;
    for (const auto& [pair, use] : uses) {
        consider(pair.first, pair.second);
        if (pair.first == pair.second) {
            loners.push_back(pair.first);
        }
    }
    // No row need have both symbols. Then the lines of one are as long as those of the other, unlike an underline.
    std::ranges::sort(loners, std::greater{}, [&](std::string_view each) { return useOf(each, each).cells; });
    if (loners.size() > 1) {
        const SymbolUse a = useOf(loners[0], loners[0]);
        const SymbolUse b = useOf(loners[1], loners[1]);
        if (a.cells * b.rows == b.cells * a.rows && a.cells > a.rows && (best.cells == 0 || !syntax.symbols.second)) {
            consider(std::min(loners[0], loners[1]), std::max(loners[0], loners[1]));
        }
    }
    syntax.rowCount = best.rows;
    return best.rows > 0 ? std::optional{std::move(syntax)} : std::nullopt;
}

std::optional<RowSyntax> rowSyntaxOf(std::span<const std::string_view> lines) {
    std::vector<RowSyntax> ways;
    for (const char separator : {',', ';', '\t', '|'}) {
        ways.push_back({Division::Fields, separator});
        ways.push_back({Division::FieldsOrBlanks, separator});
    }
    ways.insert(ways.end(), {{Division::Words}, {Division::Characters}, {Division::Drawing}});
    for (const std::size_t width : {2, 3, 4}) {
        ways.push_back({Division::Boxes, 0, width});
    }
    std::optional<RowSyntax> best;
    for (const RowSyntax& way : ways) {
        if (const auto syntax = rowSyntaxOf(lines, way); syntax && (!best || syntax->rowCount > best->rowCount)) {
            best = syntax;
        }
    }
    return best;
}

} // namespace chromalife
