#include "core/base/Ascii.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/decoration/Decorations.h"

namespace chromalife {
namespace {

/// Of a list that holds one row, and not a whole board.
bool isListedRow(std::string_view line) {
    return line.size() > 2 && ascii::isOneOf(line.front(), "[(") && line.find("[[") == std::string_view::npos;
}

/// Unlike a heading, or a line across the page.
bool isDrawnRow(std::string_view line) {
    return !line.empty() && !hasProse(line) && std::ranges::none_of(line, ascii::isDigit) &&
           !consistsOf(line, "-=_~+ ");
}

bool areRowsAlike(std::string_view a, std::string_view b, std::size_t shortest) {
    if (const std::size_t words = wordCellsIn(a); words > 0) {
        return words == wordCellsIn(b);
    }
    if (std::min(a.size(), b.size()) < shortest || a.starts_with("[[") || hasProse(a) || hasProse(b)) {
        return false;
    }
    return (isListedRow(a) && isListedRow(b)) || charactersOf(a).size() == charactersOf(b).size();
}

/// Plaintext that leaves out the dead cells at the ends of its rows leaves a dead row empty.
bool isShortPlaintext(const TextLines& lines) {
    return std::ranges::all_of(lines,
                               [](const TextLine& line) {
                                   return line.text.empty() || hasProse(line.text) ||
                                          (isPlaintextRow(line.text) && !ascii::isOneOf(line.text.back(), ".- ")) ||
                                          consistsOf(line.text, "#");
                               }) &&
           std::ranges::none_of(lines, [](const TextLine& line) { return wordCellsIn(line.text) > 0; });
}

} // namespace

bool arePlaintextRows(const TextLines& lines) {
    const auto isText = [](const TextLine& line) {
        return line.text.empty() || hasProse(line.text) || line.text.starts_with('!') || line.text.starts_with("#C");
    };
    const auto first = std::ranges::find_if_not(lines, isText);
    const auto end = std::find_if_not(lines.rbegin(), std::make_reverse_iterator(first), isText).base();
    return first != end && std::all_of(first, end, [](const TextLine& line) {
               return isPlaintextRow(line.text) || consistsOf(ascii::trimmed(line.text), "#-");
           });
}

bool removeDoubleSpacing(TextLines& lines, bool isPlaintext) {
    // Beside longer lines, those of two characters are rather sizes.
    const auto isNarrow = [](const TextLine& line) { return line.text.size() <= 2 || hasProse(line.text); };
    const std::size_t shortest = !isPlaintext && std::ranges::all_of(lines, isNarrow) ? 2 : 3;
    std::vector<bool> isSpacing(lines.size());
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const std::string& above = lines[index - 1].text;
        if (areRowsAlike(above, lines[index].text, shortest)) {
            return false;
        }
        if (index + 1 < lines.size() && lines[index].text.empty()) {
            const std::string& below = lines[index + 1].text;
            isSpacing[index] = areRowsAlike(above, below, shortest);
            // Among rows of uneven length, an empty line is a dead row. The last row may have been cut off.
            if (!isSpacing[index] && index + 2 < lines.size() && isDrawnRow(above) && isDrawnRow(below)) {
                return false;
            }
        }
    }
    if (std::ranges::count(isSpacing, true) < 2 || isShortPlaintext(lines)) {
        return false;
    }
    TextLines kept;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (!isSpacing[index]) {
            kept.push_back(std::move(lines[index]));
        }
    }
    lines = std::move(kept);
    return true;
}

} // namespace chromalife
