#include "core/formats/decoration/BareText.h"

#include "core/base/Ascii.h"
#include "core/formats/Lines.h"
#include "core/formats/decoration/Decorations.h"
#include "core/formats/printed/SymbolRows.h"

#include <set>

namespace chromalife {
namespace {

/// None if there are too many, which the readers then say.
TextLines numberedLinesOf(std::string_view text) {
    TextLines lines;
    for (const std::string_view line : allLinesOf(text).value_or(std::vector<std::string_view>{})) {
        lines.push_back({std::string{line}, std::ssize(lines) + 1});
    }
    return lines;
}

std::string startOf(const TextLines& lines) {
    constexpr std::size_t enough = 1 << 15;
    std::string text;
    for (auto line = lines.begin(); line != lines.end() && text.size() < enough; ++line) {
        text.append(line->text, 0, enough).append("\n");
    }
    return text;
}

struct Undecorated {
    TextLines lines;
    bool isSpacingGuessed = false;
    std::optional<TextLine> damagedLine = {};
};

Undecorated undecorated(TextLines lines) {
    const bool isPlaintext = arePlaintextRows(lines);
    removeTerminalCodes(lines);
    // Lists of places have numbers that count up, and may have a whole board on each line.
    if (looksLikeCellTable(startOf(lines))) {
        return {std::move(lines)};
    }
    // Numbered rows of digits look like coordinates too. Above real ones, the numbers after a prompt are no pair.
    TextLines coordinates = looksLikeCoordinates(startOf(lines)) ? lines : TextLines{};
    splitOffPrompts(lines);
    removeRemarksAfterRows(lines);
    removeClosingQuotes(lines);
    removeFrameLines(lines);
    if (!removeNumbering(lines) && !coordinates.empty()) {
        return {std::move(coordinates)};
    }
    removeFrameSides(lines);
    const bool wasSpaced = !looksLikeCoordinates(startOf(lines)) && removeDoubleSpacing(lines, isPlaintext);
    std::optional<TextLine> damagedLine = reduceStatementsToPairs(lines);
    return {std::move(lines), wasSpaced && isPlaintext, std::move(damagedLine)};
}

} // namespace

bool hasProse(std::string_view line) {
    for (const auto* start = std::ranges::find_if(line, ascii::isLetter); start != line.end();) {
        const std::string_view word{start, std::find_if_not(start, line.end(), ascii::isLetter)};
        const std::size_t second = word.find_first_not_of(word.front());
        const bool isLabel = word.end() != line.end() && ascii::isOneOf(*word.end(), "?:");
        if (second != std::string_view::npos &&
            (isLabel || (word.find_first_not_of(std::string{word.front(), word[second]}) != std::string_view::npos &&
                         deadnessOf(word) == 0))) {
            return true;
        }
        start = std::find_if(word.end(), line.end(), ascii::isLetter);
    }
    return false;
}

std::size_t wordCellsIn(std::string_view line) {
    std::set<std::string_view> words;
    std::size_t count = 0;
    for (; !ascii::trimmedStart(line).empty() && words.size() <= 2; ++count) {
        const std::string_view word = ascii::takeWord(line);
        if (word.size() < 2 || !ascii::isLetter(word.front())) {
            return 0;
        }
        words.insert(word.substr(0, word.find(',')));
    }
    return count >= 3 && words.size() <= 2 ? count : 0;
}

std::vector<std::string_view> charactersOf(std::string_view text) {
    std::vector<std::string_view> characters;
    for (; !text.empty(); text.remove_prefix(characters.back().size())) {
        characters.push_back(text.substr(0, firstSymbolLength(text)));
    }
    return characters;
}

std::optional<BareText> BareText::of(std::string_view text) {
    // Most texts have no decoration, and their opening shows that.
    const TextLines opening = numberedLinesOf(openingOf(text));
    const bool hasCodes = text.find('\x1b') != std::string_view::npos || text.find('\f') != std::string_view::npos;
    if (!hasCodes && undecorated(opening).lines == opening) {
        return std::nullopt;
    }
    const auto [lines, isSpacingGuessed, damagedLine] = undecorated(numberedLinesOf(text));
    BareText bare;
    bare.m_isSpacingGuessed = isSpacingGuessed;
    if (damagedLine) {
        bare.m_damage = {ErrorKind::BadCoordinates, damagedLine->number, excerpt(ascii::trimmed(damagedLine->text))};
    }
    for (const TextLine& line : lines) {
        bare.m_text.append(line.text).append("\n");
        bare.m_lineNumbers.push_back(line.number);
    }
    if (bare.m_text.empty()) {
        return std::nullopt;
    }
    // That the last line has no end shows that the output was cut off.
    if (!ascii::isOneOf(text.back(), "\r\n")) {
        bare.m_text.pop_back();
        bare.m_endsInDamage = damagedLine == lines.back();
    }
    return bare;
}

std::int64_t BareText::originalLine(std::int64_t line) const {
    return line <= 0 ? 0 : m_lineNumbers[std::min(line, std::ssize(m_lineNumbers)) - 1];
}

} // namespace chromalife
