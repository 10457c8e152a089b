#include "core/base/Ascii.h"
#include "core/formats/Limits.h"
#include "core/formats/decoration/Decorations.h"
#include "core/formats/printed/SymbolRows.h"

#include <array>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace chromalife {
namespace {

constexpr char escape = '\x1b';

struct TerminalCode {
    std::string_view parameters;
    char command = 0;
};

/// `text` starts with an escape or a form feed, which clears the screen as the command c does.
TerminalCode takeCode(std::string_view& text) {
    TerminalCode code{{}, 'c'};
    std::size_t length = 1;
    if (text.starts_with("\x1b]")) { // A window's title.
        code.command = 0;
        length = std::min(text.find('\a'), text.size()) + 1;
    } else if (text.front() == escape) {
        const std::size_t end = std::ranges::find_if(text, ascii::isLetter) - text.begin();
        code = {text.substr(0, end).substr(std::min<std::size_t>(2, end)), end < text.size() ? text[end] : '\0'};
        length = end + 1;
    }
    text.remove_prefix(std::min(length, text.size()));
    return code;
}

bool startsScreen(const TerminalCode& code) {
    const bool isTop = ascii::toNumber<int>(code.parameters.substr(0, code.parameters.find(';'))).value_or(0) <= 1;
    return ascii::isOneOf(code.command, "AFc") || (ascii::isOneOf(code.command, "Hf") && isTop) ||
           (code.command == 'J' && !isTop);
}

/// Leaves only the codes that set colors.
TextLines splitAtCursorMoves(const TextLines& lines) {
    TextLines split;
    for (const TextLine& line : lines) {
        std::string piece;
        bool wasSplit = false;
        bool isScreenBlank = false;
        for (std::string_view rest = line.text; !rest.empty();) {
            if (rest.front() != escape && rest.front() != '\f') {
                piece += rest.front();
                rest.remove_prefix(1);
                isScreenBlank = false;
                continue;
            }
            const TerminalCode code = takeCode(rest);
            if (code.command == 'm') {
                piece.append("\x1b[").append(code.parameters).append("m");
            } else if ((startsScreen(code) || ascii::isOneOf(code.command, "EHf")) && !isScreenBlank) {
                wasSplit = true;
                isScreenBlank = startsScreen(code);
                split.insert(split.end(), piece.empty() ? 0 : 1, {piece, line.number});
                split.insert(split.end(), isScreenBlank ? 1 : 0, {{}, line.number});
                piece.clear();
            }
        }
        if (!wasSplit || !piece.empty()) {
            split.push_back({std::move(piece), line.number});
        }
    }
    return split;
}

/// A color is one of the terminal's 256, an RGB value with the bit `rgb` set, or a default.
struct TextStyle {
    static constexpr int defaultInk = -1;
    static constexpr int defaultPaper = -2;
    static constexpr int rgb = 1 << 24;

    int ink = defaultInk;
    int paper = defaultPaper;
    int weight = 0; ///< 1 for bold, and 2 for dim.
    bool isReversed = false;

    auto operator<=>(const TextStyle&) const = default;

    void apply(std::string_view parameters) {
        const auto next = [&] {
            const std::string_view number = parameters.substr(0, parameters.find_first_of(";:"));
            parameters.remove_prefix(std::min(number.size() + 1, parameters.size()));
            return int{ascii::toNumber<std::uint8_t>(number).value_or(0)};
        };
        for (bool isFirst = true; std::exchange(isFirst, false) || !parameters.empty();) {
            const int code = next();
            if (code != 38 && code != 48) {
                applyCode(code);
                continue;
            }
            const bool isRgb = next() == 2;
            int color = next();
            for (int channel = 1; isRgb && channel < 3; ++channel) {
                color = color << 8 | next();
            }
            (code == 38 ? ink : paper) = isRgb ? color | rgb : color;
        }
    }

    void applyCode(int code) {
        const int color = code % 10 + (code >= 90 ? 8 : 0);
        if (code == 0) {
            *this = {};
        } else if (code <= 2 || code == 22) {
            weight = code % 22;
        } else if (code == 7 || code == 27) {
            isReversed = code == 7;
        } else if (code / 10 == 3 || code / 10 == 9) {
            ink = code == 39 ? defaultInk : color;
        } else if (code / 10 == 4 || code / 10 == 10) {
            paper = code == 49 ? defaultPaper : color;
        }
    }

    /// Without what does not show on this character.
    TextStyle seenOn(std::string_view character) const {
        const int behind = isReversed ? ink : paper;
        return character == " " ? TextStyle{defaultInk, behind} : TextStyle{isReversed ? paper : ink, behind, weight};
    }
};

std::string terminalColorName(int color) {
    constexpr auto names =
        std::to_array<std::string_view>({"black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"});
    if (color < 0) {
        return "plain";
    }
    if (color < 16) {
        return std::string{color < 8 ? "" : "bright-"}.append(names.at(color % 8));
    }
    return "color-" + std::to_string(color % TextStyle::rgb);
}

std::string styleName(const TextStyle& style, std::string_view character) {
    const bool hasPaper = style.paper != TextStyle::defaultPaper;
    if (character == " ") {
        return hasPaper ? terminalColorName(style.paper) : "none";
    }
    constexpr auto weights = std::to_array<std::string_view>({"", "bold-", "dim-"});
    return std::string{weights.at(style.weight)} + terminalColorName(style.ink) +
           (hasPaper ? "-on-" + terminalColorName(style.paper) : "");
}

/// Empty unless the color is given as RGB, or is the terminal's background.
std::string tupleOf(const TextStyle& style, std::string_view character) {
    const int color = character == " " ? style.paper : style.ink;
    if (color < TextStyle::rgb) {
        return color == TextStyle::defaultPaper ? "(0,0,0)" : "";
    }
    return '(' + std::to_string(color >> 16 & 255) + ',' + std::to_string(color >> 8 & 255) + ',' +
           std::to_string(color & 255) + ')';
}

/// Calls `visit` with a line's index, each character and how it looks.
template <typename Visit>
void forEachStyled(const TextLines& lines, Visit visit) {
    TextStyle style;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        for (std::string_view rest = lines[index].text; !rest.empty();) {
            if (rest.front() == escape) {
                style.apply(takeCode(rest).parameters);
            } else {
                const std::string_view character = rest.substr(0, firstSymbolLength(rest));
                rest.remove_prefix(character.size());
                visit(index, character, style.seenOn(character));
            }
        }
    }
}

/// Rows that are all the same text, and show their cells by color alone.
class ColoredRows {
public:
    explicit ColoredRows(const TextLines& lines) : m_lines(&lines), m_plain(lines.size()) {
        std::vector<bool> isStyled(lines.size());
        forEachStyled(lines, [&](std::size_t index, std::string_view character, const TextStyle& style) {
            m_plain[index] += character;
            isStyled[index] = isStyled[index] || style != TextStyle{};
        });
        std::map<std::string_view, std::size_t> counts;
        std::size_t total = 0;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (isStyled[index] && !hasProse(m_plain[index])) {
                ++counts[m_plain[index]];
                ++total;
            }
        }
        for (const auto& [text, count] : counts) {
            m_row = 3 * count > 2 * total ? text : m_row;
        }
    }

    /// The lines without codes. A line feed divides a prompt from its row.
    std::vector<std::string> spelledOut() && {
        if (!m_row.empty() && findCellCharacter()) {
            spellCells();
        }
        return std::move(m_plain);
    }

private:
    bool isRow(std::size_t index) const {
        const bool isCutOff = index + 1 == m_plain.size() && m_row.starts_with(m_plain[index]);
        return isCutOff || m_plain[index] == m_row || !promptOf(index).empty();
    }

    /// What stands before a row on its line.
    std::string_view promptOf(std::size_t index) const {
        const std::string_view line = m_plain[index];
        const std::string_view start = line.substr(0, line.ends_with(m_row) ? line.size() - m_row.size() : 0);
        return hasProse(start) ? start : std::string_view{};
    }

    /// It is the one that comes in the most styles.
    bool findCellCharacter() {
        std::map<std::string_view, std::set<TextStyle>> styles;
        forEachStyled(*m_lines, [&, row = m_plain.size(), isIn = false](std::size_t index, std::string_view character,
                                                                        const TextStyle& style) mutable {
            isIn = std::exchange(row, index) == index ? isIn : isRow(index);
            if (isIn) {
                styles[character].insert(style);
            }
        });
        std::size_t most = 2;
        for (const auto& [character, its] : styles) {
            if (its.size() >= most) {
                most = its.size();
                m_cell = character;
            }
        }
        const std::int64_t width = std::ranges::count(charactersOf(m_row), m_cell);
        const std::int64_t height = std::ranges::count(m_plain, m_row);
        return width >= 3 && height >= 2 && std::cmp_less_equal(width * height, limits::listValues);
    }

    /// Up to two styles are named, so that the notice of the live symbol can tell them apart. More are colors if all
    /// are RGB and one is black, and otherwise the commonest and the rest.
    std::map<TextStyle, std::string> spellingOf(const std::map<TextStyle, std::size_t>& counts) const {
        const auto isBlack = [&](const auto& entry) { return tupleOf(entry.first, m_cell) == "(0,0,0)"; };
        const bool areColors =
            counts.size() > 2 && std::ranges::any_of(counts, isBlack) &&
            std::ranges::none_of(counts, [&](const auto& entry) { return tupleOf(entry.first, m_cell).empty(); });
        const TextStyle usual =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
        std::map<TextStyle, std::string> spelling;
        for (const auto& [style, count] : counts) {
            const std::string name = counts.size() == 2 || style == usual ? styleName(style, m_cell) : "colored";
            spelling[style] = areColors ? tupleOf(style, m_cell) : name;
        }
        return spelling;
    }

    /// How many characters make a cell.
    std::size_t widthOf(const std::vector<std::vector<TextStyle>>& rows) const {
        constexpr std::size_t widest = 3;
        const bool areApart = m_row.find(m_cell + m_cell) == std::string::npos;
        std::size_t width = areApart ? 1 : std::ranges::max_element(rows, {}, &std::vector<TextStyle>::size)->size();
        for (const std::vector<TextStyle>& row : rows) {
            for (std::size_t x = 1; x < row.size(); ++x) {
                width = row[x] == row[x - 1] ? width : std::gcd(width, x);
            }
        }
        return width <= widest ? width : std::gcd(width, 2U);
    }

    /// A frame may have a space inside each side, which then puts wide cells out of step.
    void removePadding(std::vector<std::vector<TextStyle>>& rows) const {
        if (m_cell != " " || ascii::trimmed(m_row).empty() || widthOf(rows) > 1) {
            return;
        }
        std::vector<std::vector<TextStyle>> inner;
        inner.reserve(rows.size());
        for (const std::vector<TextStyle>& row : rows) {
            inner.push_back(row.size() > 2 ? std::vector(row.begin() + 1, row.end() - 1) : std::vector<TextStyle>{});
        }
        if (widthOf(inner) > 1) {
            rows = std::move(inner);
        }
    }

    void spellCells() {
        std::vector<bool> areRows;
        std::vector<std::ptrdiff_t> inPrompt; // How many of a line's cell characters are no cells.
        for (std::size_t index = 0; index < m_plain.size(); ++index) {
            areRows.push_back(isRow(index));
            inPrompt.push_back(std::ranges::count(charactersOf(promptOf(index)), m_cell));
        }
        std::vector<std::vector<TextStyle>> rows(m_plain.size());
        std::map<TextStyle, std::size_t> counts;
        forEachStyled(*m_lines, [&](std::size_t index, std::string_view character, const TextStyle& style) {
            if (areRows[index] && character == m_cell && inPrompt[index]-- <= 0) {
                rows[index].push_back(style);
                ++counts[style];
            }
        });
        const std::map<TextStyle, std::string> spelling = spellingOf(counts);
        removePadding(rows);
        const std::size_t width = widthOf(rows);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            std::string text{promptOf(index)};
            text += text.empty() ? "" : "\n";
            for (std::size_t x = 0; x < rows[index].size(); x += width) {
                text.append(x == 0 ? "" : " ").append(spelling.at(rows[index][x]));
            }
            m_plain[index] = areRows[index] ? std::move(text) : std::move(m_plain[index]);
        }
    }

    const TextLines* m_lines;
    std::vector<std::string> m_plain;
    std::string m_row;
    std::string m_cell;
};

} // namespace

void removeTerminalCodes(TextLines& lines) {
    const auto hasCode = [](const TextLine& line) {
        return line.text.find(escape) != std::string::npos || line.text.find('\f') != std::string::npos;
    };
    if (std::ranges::none_of(lines, hasCode)) {
        return;
    }
    lines = splitAtCursorMoves(lines);
    const std::vector<std::string> texts = ColoredRows{lines}.spelledOut();
    TextLines plain;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::size_t rowStart = texts[index].find('\n') + 1;
        if (rowStart > 0) {
            plain.push_back({texts[index].substr(0, rowStart - 1), lines[index].number});
        }
        plain.push_back({texts[index].substr(rowStart), lines[index].number});
    }
    lines = std::move(plain);
}

} // namespace chromalife
