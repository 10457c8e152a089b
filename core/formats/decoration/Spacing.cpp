#include "core/base/Ascii.h"
#include "core/formats/decoration/Decorations.h"
#include "core/formats/parts/LineShapes.h"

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

bool areRowsAlike(std::string_view a, std::string_view b) {
    if (const std::size_t words = wordCellsIn(a); words > 0) {
        return words == wordCellsIn(b);
    }
    if (a.size() < 3 || b.size() < 3 || a.starts_with("[[") || hasProse(a) || hasProse(b)) {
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

void removeDoubleSpacing(TextLines& lines) {
    std::vector<bool> isSpacing(lines.size());
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const std::string& above = lines[index - 1].text;
        if (areRowsAlike(above, lines[index].text)) {
            return;
        }
        if (index + 1 < lines.size() && lines[index].text.empty()) {
            const std::string& below = lines[index + 1].text;
            isSpacing[index] = areRowsAlike(above, below);
            // Among rows of uneven length, an empty line is a dead row. The last row may have been cut off.
            if (!isSpacing[index] && index + 2 < lines.size() && isDrawnRow(above) && isDrawnRow(below)) {
                return;
            }
        }
    }
    if (std::ranges::count(isSpacing, true) >= 2 && !isShortPlaintext(lines)) {
        TextLines kept;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (!isSpacing[index]) {
                kept.push_back(std::move(lines[index]));
            }
        }
        lines = std::move(kept);
    }
}

} // namespace chromalife
