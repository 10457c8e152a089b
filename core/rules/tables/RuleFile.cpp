#include "core/rules/tables/RuleFile.h"

#include "core/base/Ascii.h"
#include "core/rules/RuleTable.h"

namespace chromalife {
namespace {

constexpr std::size_t mostSections = 1000;

std::string_view takeRuleLine(std::string_view& text) {
    const std::string_view line{text.begin(),
                                std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; })};
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return ascii::trimmed(line);
}

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text;
}

} // namespace

std::string_view RuleFile::name() const {
    return nameInRuleLine(sections.front().text).value_or("");
}

const RuleSection* RuleFile::section(std::string_view wanted) const {
    const auto found = std::ranges::find(sections, wanted, &RuleSection::name);
    return found == sections.end() ? nullptr : &*found;
}

Result<RuleFile> splitRuleFile(std::string_view text) {
    if (text.size() > RuleTable::maxFileBytes) {
        return failure(ErrorKind::TableTooLarge);
    }
    if (!nameInRuleLine(text)) {
        return failure(ErrorKind::TableWithoutName);
    }
    RuleFile file;
    std::string_view rest = withoutByteOrderMark(text);
    for (std::int64_t number = 1; !rest.empty(); ++number) {
        const std::string_view fromHere = rest;
        std::string_view line = takeRuleLine(rest);
        if (!line.starts_with('@')) {
            continue;
        }
        if (file.sections.size() == mostSections) {
            return failure(ErrorKind::TableTooLarge, number);
        }
        if (!file.sections.empty()) {
            file.sections.back().text.remove_suffix(fromHere.size());
            file.sections.back().body.remove_suffix(fromHere.size());
        }
        file.sections.push_back({ascii::takeWord(line).substr(1), fromHere, rest, number});
    }
    return file;
}

std::optional<std::string_view> nameInRuleLine(std::string_view text) {
    SectionLines lines{{{}, {}, withoutByteOrderMark(text), 0}};
    std::string_view line = lines.advance() ? lines.text() : "";
    const bool isHeading = ascii::takeWord(line) == "@RULE";
    return isHeading && !line.empty() ? std::optional{ascii::trimmed(line)} : std::nullopt;
}

bool SectionLines::advance() {
    while (!m_rest.empty()) {
        ++m_number;
        m_text = takeRuleLine(m_rest);
        if (!m_text.empty() && !m_text.starts_with('#')) {
            return true;
        }
    }
    return false;
}

std::string_view SectionLines::code() const {
    return ascii::trimmedEnd(m_text.substr(0, m_text.find('#')));
}

tl::unexpected<Error> SectionLines::fail(ErrorKind kind, std::string_view detail) const {
    constexpr std::size_t longestDetail = 80;
    return failure(kind, m_number, std::string{detail.substr(0, longestDetail)});
}

std::vector<std::string_view> splitWords(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= text.size(); ++end) {
        if (end == text.size() || ascii::isSpace(text[end]) || ascii::isOneOf(text[end], separators)) {
            if (end > start) {
                words.push_back(text.substr(start, end - start));
            }
            start = end + 1;
        }
    }
    return words;
}

std::optional<std::string_view> settingValue(std::string_view line, std::string_view setting) {
    const bool isIt = ascii::take(line, setting) && (ascii::take(line, ":") || ascii::take(line, "="));
    return isIt ? std::optional{ascii::trimmed(line)} : std::nullopt;
}

} // namespace chromalife
