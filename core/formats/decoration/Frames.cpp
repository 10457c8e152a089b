#include "core/base/Ascii.h"
#include "core/formats/common/LineShapes.h"
#include "core/formats/decoration/Decorations.h"
#include "core/formats/printed/Printed.h"

#include <array>
#include <span>

namespace chromalife {
namespace {

/// U+2500 to U+257F.
bool isBoxDrawing(std::string_view character) {
    return character.starts_with("\xE2\x94") || character.starts_with("\xE2\x95");
}

/// An upright line becomes |, and any other piece of a box +.
void spellBoxesInAscii(std::string& text) {
    constexpr auto uprights = std::to_array<std::string_view>({"│", "┃", "║", "┆", "┊"});
    std::string spelled;
    for (const std::string_view character : charactersOf(text)) {
        const std::string_view piece = std::ranges::count(uprights, character) > 0 ? "|" : "+";
        spelled += isBoxDrawing(character) ? piece : character;
    }
    text = std::move(spelled);
}

bool hasUpright(const TextLine& line) {
    return line.text.find("│") != std::string::npos || line.text.find("║") != std::string::npos ||
           line.text.find("┃") != std::string::npos;
}

bool hasBar(std::string_view line) {
    return line.find('|') != std::string_view::npos;
}

/// Whether the line is one character throughout, perhaps with spaces between. Gives that character.
std::string_view repeatedCharacterOf(std::string_view line) {
    const std::string_view first = charactersOf(line.substr(0, 8)).front();
    std::size_t count = 0;
    while (line.starts_with(first)) {
        line = ascii::trimmedStart(line.substr(first.size()));
        ++count;
    }
    return line.empty() && count >= 3 ? first : std::string_view{};
}

/// A wall of some sign that is no cell. A ring of live cells differs in that the rows within it are all alike.
void spellWallAsFrame(TextLines& lines) {
    const auto top = std::ranges::adjacent_find(lines, [](const TextLine& line, const TextLine& next) {
        const std::string_view text = ascii::trimmed(line.text);
        const std::string_view sign = text.empty() ? text : repeatedCharacterOf(text);
        return !sign.empty() && ascii::trimmed(next.text).starts_with(sign) && !hasProse(next.text);
    });
    if (top == lines.end()) {
        return;
    }
    const std::string across{ascii::trimmed(top->text)};
    const std::string sign{repeatedCharacterOf(across)};
    const std::size_t width = charactersOf(across).size();
    std::vector<std::pair<TextLine*, std::string>> rows;
    for (TextLine& line : lines) {
        const std::string_view text = ascii::trimmed(line.text);
        if (text == across || text.find(sign) == std::string_view::npos || hasProse(text)) {
            continue;
        }
        const bool isLast = &line == &lines.back();
        if (text.starts_with(sign) && text.find(sign, 1) + sign.size() == text.size() &&
            charactersOf(text).size() == width) {
            rows.emplace_back(&line, text.substr(sign.size(), text.size() - 2 * sign.size()));
        } else if (!isLast) {
            return;
        }
    }
    if (std::ranges::all_of(rows, [&](const auto& row) { return row.second == rows.front().second; })) {
        return;
    }
    for (TextLine& line : lines) {
        line.text = ascii::trimmed(line.text) == across ? std::string{} : std::move(line.text);
    }
    for (const auto& [line, cells] : rows) {
        line->text = '|' + cells + '|';
    }
}

/// A space inside each side could also be a column of dead cells. It is padding if several rows reach up to each, and
/// the cells reach the top or the bottom, which then has no such margin.
void removePadding(std::span<TextLine* const> rows) {
    int rowsAtLeft = 0;
    int rowsAtRight = 0;
    bool reachesEnd = false;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const std::string& text = rows[index]->text;
        if (text.size() < 3 || text.front() != ' ' || (text.back() != ' ' && index + 1 < rows.size())) {
            return;
        }
        const bool isAtEnd = index == 0 || index + 1 == rows.size() || rows[index - 1] + 1 != rows[index];
        rowsAtLeft += text[1] == ' ' ? 0 : 1;
        rowsAtRight += text.ends_with("   ") ? 0 : 1; // Each cell may have a space after it.
        reachesEnd = reachesEnd || (isAtEnd && !ascii::trimmed(text).empty());
    }
    if (!reachesEnd || std::min(rowsAtLeft, rowsAtRight) < 3) {
        return;
    }
    for (TextLine* row : rows) {
        row->text = row->text.substr(1, row->text.size() - (row->text.back() == ' ' ? 2 : 1));
    }
}

} // namespace

void removeFrameLines(TextLines& lines) {
    if (std::ranges::count_if(lines, hasUpright) >= 2) {
        std::ranges::for_each(lines, spellBoxesInAscii, &TextLine::text);
    }
    // Between bars, - and + may be the cells, unless other rows show other symbols.
    const bool hasOtherCells = std::ranges::any_of(
        lines, [](const TextLine& line) { return hasBar(line.text) && !consistsOf(line.text, "|-+: "); });
    const auto isAcross = [&](std::string_view line) {
        line = ascii::trimmed(line);
        if (!line.starts_with('|')) {
            return line.size() >= 3 && consistsOf(line, "+-=_~/\\ ");
        }
        return hasOtherCells && consistsOf(line, "|-+: ") && line.find("---") != std::string_view::npos &&
               hasAnyOf(line.substr(1, line.size() - 2), "|+");
    };
    const auto isBarredRow = [&](std::size_t index) {
        return index < lines.size() && hasBar(lines[index].text) && !isAcross(lines[index].text);
    };
    for (std::size_t index = 0; index < lines.size(); ++index) {
        // Double spacing may stand between a frame's corner and the row.
        const bool hasCorner = ascii::trimmed(lines[index].text).starts_with('+');
        const bool isNearRow = isBarredRow(index - 1) || isBarredRow(index + 1) ||
                               (hasCorner && (isBarredRow(index - 2) || isBarredRow(index + 2)));
        if (isNearRow && isAcross(lines[index].text)) {
            lines[index].text.clear();
        }
    }
    spellWallAsFrame(lines);
}

void removeFrameSides(TextLines& lines) {
    std::vector<TextLine*> rows;
    std::size_t closed = 0;
    for (TextLine& line : lines) {
        const std::string_view text = ascii::trimmed(line.text);
        if (hasBar(text) && !hasProse(text)) {
            if (!text.starts_with('|')) {
                return;
            }
            rows.push_back(&line);
            closed += text.size() > 1 && text.ends_with('|') ? 1 : 0;
        }
    }
    if (rows.size() < 2) {
        return;
    }
    for (TextLine* row : rows) {
        row->text.erase(0, row->text.find('|') + 1);
        // The last row may have been cut off.
        if (closed + 1 >= rows.size() && ascii::trimmed(row->text).ends_with('|')) {
            row->text.resize(row->text.rfind('|'));
        }
    }
    // A stated size settles it better.
    if (std::all_of(lines.data(), rows.front(),
                    [](const TextLine& line) { return sizeNumbersIn(line.text).size() < 2; })) {
        removePadding(rows);
    }
}

} // namespace chromalife
