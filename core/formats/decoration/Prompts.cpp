#include "core/base/Ascii.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/decoration/Decorations.h"
#include "core/formats/printed/LiveSymbol.h"

#include <bitset>
#include <ranges>

namespace chromalife {
namespace {

using ByteSet = std::bitset<256>;

ByteSet bytesIn(std::string_view text) {
    ByteSet bytes;
    for (const char c : text) {
        bytes.set(static_cast<unsigned char>(c));
    }
    return bytes;
}

bool mayBeCells(std::string_view line) {
    return line.size() >= 3 && !hasProse(line);
}

ByteSet rowBytesIn(const TextLines& lines) {
    ByteSet bytes;
    for (const TextLine& line : lines) {
        bytes |= mayBeCells(line.text) ? bytesIn(line.text) : ByteSet{};
    }
    return bytes;
}

/// Beside mere words, a shorter row could be an ornament or a number.
bool isUnmistakableRow(std::string_view row) {
    return row.size() >= (std::ranges::all_of(row, ascii::isDigit) ? 8U : 5U) && !ascii::trimmed(row).empty();
}

bool isPrompt(std::string_view text, std::string_view row) {
    const std::string_view words = text.substr(0, text.size() - (text.ends_with(' ') ? 1 : 0));
    if (words.ends_with('>') || (hasProse(words) && ascii::isOneOf(words.back(), ":?)]\"'`"))) {
        return true;
    }
    // As in `Generation 7 `.
    if (hasProse(words) && ascii::isLetter(words.front()) && ascii::isDigit(words.back()) && text.ends_with(' ')) {
        return isUnmistakableRow(row);
    }
    const std::string lowered = ascii::lowered(text);
    const bool asksForKey = lowered.find("press ") != std::string::npos || lowered.find("enter ") != std::string::npos;
    const bool isMixed = row.find_first_not_of(row.front()) != std::string_view::npos;
    return asksForKey && (isMixed || ascii::isOneOf(text.back(), ".! "));
}

/// Digits at the end of a heading are more likely its number or a size, unless they are spaced like the row below.
bool isNumberInHeading(std::string_view end, std::string_view row) {
    const auto isGap = [](char c) { return c == ' '; };
    const auto isAllDigits = [](std::string_view text) {
        return std::ranges::all_of(text, [](char c) { return c == ' ' || ascii::isDigit(c); });
    };
    return isAllDigits(end) && !ascii::trimmed(end).empty() &&
           (!std::ranges::equal(end, row, {}, isGap, isGap) || (end.size() <= 4 && end.front() != '0'));
}

// Each of these three finds where a row like the one below would start in `line`, or gives 0.

std::size_t listStartIn(std::string_view line, std::string_view below) {
    const std::size_t start = line.find(below.front());
    return start < line.size() && std::ranges::count(line.substr(start), ',') == std::ranges::count(below, ',') ? start
                                                                                                                : 0;
}

std::size_t wordsStartIn(std::string_view line, std::size_t count) {
    for (line = ascii::trimmedEnd(line); count > 1 && line.find(' ') < line.size(); --count) {
        line = ascii::trimmedEnd(line.substr(0, line.rfind(' ')));
    }
    const std::size_t start =
        std::ranges::find_if_not(line | std::views::reverse, ascii::isLetter).base() - line.begin();
    return start < line.size() && deadnessOf(line.substr(start)) != 0 ? start : 0;
}

std::size_t charactersStartIn(std::string_view line, std::string_view below) {
    const std::vector<std::string_view> characters = charactersOf(line);
    const std::size_t width = charactersOf(below).size();
    const std::size_t start =
        characters.size() > width ? characters[characters.size() - width].data() - line.data() : 0;
    return isNumberInHeading(line.substr(start), below) ? 0 : start;
}

/// Where a row starts after a prompt, or 0.
std::size_t rowStartIn(std::string_view line, std::string_view below, const ByteSet& rowBytes) {
    if ((!hasProse(line) && !line.starts_with('>')) || !mayBeCells(below) || !sizeNumbersIn(line).empty()) {
        return 0;
    }
    std::size_t start = 0;
    if (const std::size_t words = wordCellsIn(below); words > 0) {
        start = wordsStartIn(line, words);
    } else if (ascii::isOneOf(below.front(), "[(") && ascii::isOneOf(',', below)) {
        start = listStartIn(line, below);
    } else {
        start = charactersStartIn(line, below);
    }
    const std::string_view row = line.substr(start);
    return start > 0 && (bytesIn(row) & ~rowBytes).none() && isPrompt(line.substr(0, start), row) ? start : 0;
}

void removeRemark(std::string& line, std::string_view neighbor, const ByteSet& rowBytes) {
    if (!hasProse(line) || !mayBeCells(neighbor)) {
        return;
    }
    const std::vector<std::string_view> characters = charactersOf(line);
    const std::size_t width = charactersOf(neighbor).size();
    const std::string_view row{line.data(), width < characters.size() ? characters[width].data() : line.data()};
    const bool isApart = ascii::isSpace(line[row.size()]) || (row.ends_with(' ') && neighbor.ends_with(' '));
    // A heading between ornaments ends as it starts, and lists have remarks of their own.
    if (isApart && isUnmistakableRow(row) && !hasProse(row) && (bytesIn(row) & ~rowBytes).none() &&
        !hasAnyOf(row, "[({") &&
        (ascii::isDigit(line.back()) || ascii::trimmed(line).back() != ascii::trimmed(row).front())) {
        line.resize(row.size());
    }
}

} // namespace

void removeRemarksAfterRows(TextLines& lines) {
    const ByteSet rowBytes = rowBytesIn(lines);
    for (std::size_t index = 1; index < lines.size(); ++index) {
        removeRemark(lines[index].text, lines[index - 1].text, rowBytes);
    }
    for (std::size_t index = lines.size(); index-- > 1;) {
        removeRemark(lines[index - 1].text, lines[index].text, rowBytes);
    }
}

void splitOffPrompts(TextLines& lines) {
    ByteSet rowBytes = rowBytesIn(lines);
    if (rowBytes['1']) {
        rowBytes.set('0'); // The number of the first row.
    }
    TextLines split;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        TextLine& line = lines[index];
        const std::size_t below = index + (index + 2 < lines.size() && lines[index + 1].text.empty() ? 2 : 1);
        const std::size_t start = below < lines.size() ? rowStartIn(line.text, lines[below].text, rowBytes) : 0;
        if (start > 0) {
            split.push_back({line.text.substr(0, start), line.number});
            line.text.erase(0, start);
        }
        split.push_back(std::move(line));
    }
    lines = std::move(split);
}

void removeClosingQuotes(TextLines& lines) {
    for (TextLine& line : lines) {
        const std::string_view text = line.text;
        const std::string_view row = text.substr(0, std::min({text.find(R"(""")"), text.find("'''"), text.find('`')}));
        if (row.size() < text.size() && mayBeCells(row) && !ascii::isOneOf('=', row) &&
            text.find_first_not_of("\"'`); ", row.size()) == std::string_view::npos) {
            line.text.resize(row.size());
        }
    }
}

} // namespace chromalife
