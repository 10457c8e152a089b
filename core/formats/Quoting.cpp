#include "core/formats/Quoting.h"

#include "core/base/Ascii.h"
#include "core/formats/Detect.h"
#include "core/formats/Lines.h"
#include "core/formats/common/LineShapes.h"

#include <array>

namespace chromalife {
namespace {

struct Tags {
    std::string_view opening;
    std::string_view closing;
};

constexpr std::string_view fence = "```";
constexpr auto codeBlocks =
    std::to_array<Tags>({{"[code]", "[/code]"}, {"<code>", "</code>"}, {"<pre>", "</pre>"}, {fence, fence}});

/// Goes through the lines in which a quotation may begin: those near the top, above any pattern's header.
class OpeningLines {
public:
    explicit OpeningLines(std::string_view text) : m_lines(text, m_unobserved) {}

    std::optional<std::string_view> next() {
        const std::optional<std::string_view> line = m_seen++ < longestTitle ? m_lines.next() : std::nullopt;
        return line && !isRleHeader(*line) && !line->starts_with("[M2]") ? line : std::nullopt;
    }
    /// White space that leads up to the line last returned, as if nothing stood above it.
    std::string blankStart() const {
        return std::string(m_lines.number() - 1, '\n').append(m_lines.indentation(), ' ');
    }

private:
    Job m_unobserved;
    Lines m_lines;
    int m_seen = 0;
};

/// Ignores letter case. `tag` must not start with a letter. The size of `text` if it is not there.
std::size_t placeOf(std::string_view tag, std::string_view text) {
    const std::string_view rest = text.substr(std::min(text.find(tag.front()), text.size()));
    return std::ranges::search(rest, tag, {}, ascii::lower).begin() - text.begin();
}

/// As the rle in ```rle, and unlike a row such as oo.
bool namesLanguage(std::string_view word) {
    return std::ranges::all_of(word, ascii::isLetter) && !isPlaintextRow(word);
}

std::optional<Quotation> codeBlock(std::string_view text) {
    OpeningLines lines{text};
    std::size_t passed = 0;
    while (const auto line = lines.next()) {
        const auto* tags = std::ranges::find_if(
            codeBlocks, [&](const Tags& each) { return placeOf(each.opening, *line) < line->size(); });
        const std::size_t lineStart = line->data() - text.data();
        if (tags == codeBlocks.end() || lineStart < passed || ascii::isOneOf(line->front(), "#!")) {
            continue;
        }
        const std::size_t tag = placeOf(tags->opening, *line);
        const std::string_view restOfLine = line->substr(tag + tags->opening.size());
        const bool skipsRest = tags->opening == fence && namesLanguage(restOfLine);
        const std::size_t start = lineStart + line->size() - (skipsRest ? 0 : restOfLine.size());
        const std::string_view inside = text.substr(start, placeOf(tags->closing, text.substr(start)));
        passed = std::min(text.size(), start + inside.size() + tags->closing.size());
        if (detectText(inside)) {
            return Quotation{lines.blankStart().append(inside),
                             std::string{text.substr(0, lineStart + tag)}.append("\n").append(text.substr(passed))};
        }
    }
    return std::nullopt;
}

std::optional<Quotation> quotedLines(std::string_view text) {
    OpeningLines opening{text};
    std::optional<std::string_view> first = opening.next();
    while (first && !first->starts_with('>')) {
        first = opening.next();
    }
    if (!first) {
        return std::nullopt;
    }
    const Job unobserved;
    Lines lines{text, unobserved};
    Quotation quotation;
    std::int64_t number = 1;
    while (auto line = lines.next()) {
        quotation.inside.append(lines.number() - number, '\n');
        number = lines.number();
        const bool isQuoted = line->starts_with('>');
        while (ascii::take(*line, ">")) {
        }
        (isQuoted ? quotation.inside : quotation.outside).append(*line).append(isQuoted ? "" : "\n");
    }
    return quotation;
}

} // namespace

std::optional<Quotation> quotationIn(std::string_view text) {
    if (std::optional<Quotation> mail = quotedLines(text)) {
        if (std::optional<Quotation> block = codeBlock(mail->inside)) {
            block->outside += '\n' + mail->outside;
            return block;
        }
        if (detectText(mail->inside)) {
            return mail;
        }
    }
    return codeBlock(text);
}

std::vector<std::string> takeQuotedTables(std::string& prose) {
    std::vector<std::string> tables;
    std::string rest;
    std::string_view text = prose;
    for (std::size_t start = text.find("@RULE "); start != std::string_view::npos; start = text.find("@RULE ")) {
        rest += text.substr(0, start);
        text.remove_prefix(start);
        const auto endsBlock = [&](const Tags& tags, std::size_t at) {
            return ascii::startsWith(text.substr(at), tags.closing);
        };
        std::size_t end = 0;
        while (end < text.size() &&
               std::ranges::none_of(codeBlocks, [&](const Tags& tags) { return endsBlock(tags, end); })) {
            ++end;
        }
        tables.emplace_back(text.substr(0, end));
        text.remove_prefix(end);
    }
    prose = rest.append(text);
    return tables;
}

} // namespace chromalife
