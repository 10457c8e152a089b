#include "core/formats/Encoding.h"

#include "core/base/Ascii.h"

#include <unicode/ucnv.h>
#include <uniconv.h>
#include <unistr.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <memory>

namespace chromalife {
namespace {

using namespace std::string_view_literals;

/// Empty if the system does not know the encoding.
std::string decoded(std::string_view bytes, const char* encoding) {
    std::size_t length = 0;
    const std::unique_ptr<std::uint8_t, decltype(&std::free)> text{
        u8_conv_from_encoding(encoding, iconveh_question_mark, bytes.data(), bytes.size(), nullptr, nullptr, &length),
        std::free};
    if (!text && errno == ENOMEM) {
        throw std::bad_alloc{};
    }
    return text ? std::string{reinterpret_cast<const char*>(text.get()), length} : std::string{};
}

bool isAscii(std::string_view text) {
    constexpr std::size_t stride = 64; // A fixed count lets the compiler vectorize.
    unsigned char seen = 0;
    for (; text.size() >= stride; text.remove_prefix(stride)) {
        for (std::size_t index = 0; index < stride; ++index) {
            seen |= static_cast<unsigned char>(text[index]);
        }
    }
    return seen < 0x80 && std::ranges::none_of(text, [](char c) { return (c & 0x80) != 0; });
}

std::string_view plainCharacter(std::string_view character) {
    static constexpr auto lookalikes = std::to_array<std::pair<std::string_view, std::string_view>>({
        {noBreakSpace, " "},
        {"\u2009", " "},
        {"\u202F", " "},
        {"\u3000", " "},
        {"\u00AD", ""},
        {"\u200B", ""},
        {"\uFEFF", ""},
        {"\u2013", "-"},
        {"\u2212", "-"},
        {"\u2026", "..."},
        {"\u2028", "\n"},
    });
    const auto* found = std::ranges::find_if(lookalikes, [&](const auto& entry) { return entry.first == character; });
    return found == lookalikes.end() ? character : found->second;
}

/// Looks at no more characters outside ASCII than `charactersLeft`, and takes them from it.
void appendPlainLine(std::string& plain, std::string_view line, bool isComment, int& charactersLeft) {
    bool isIndentation = true;
    for (; !line.empty() && charactersLeft > 0; --charactersLeft) {
        const std::string_view start = isIndentation ? ascii::trimmedStart(line) : "";
        isComment = isComment || start.starts_with('#') || start.starts_with('!');
        const std::string_view usual{line.begin(), std::ranges::find_if(line, [](char c) { return (c & 0x80) != 0; })};
        line.remove_prefix(usual.size());
        const std::string_view character = line.substr(0, std::max<std::size_t>(1, utf8Length(line)));
        line.remove_prefix(character.size());
        const bool isKept = isComment && character != noBreakSpace;
        const std::string_view replacement = isKept ? character : plainCharacter(character);
        plain.append(usual).append(replacement);
        isIndentation = isIndentation && ascii::trimmed(usual).empty() && ascii::trimmed(replacement).empty();
    }
    plain += line;
}

std::string withPlainCharacters(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    int charactersLeft = 1 << 25;      // A file with more is no pattern, and should be refused soon.
    constexpr int costOfDecoding = 16; // As much time as this many characters take.
    bool isRuleFile = false;           // A table below a pattern keeps its text, as comments do.
    while (!text.empty() && charactersLeft > 0) {
        const auto isLineEnd = [](char c) { return c == '\n' || c == '\r'; };
        const std::string_view line{
            text.begin(), std::ranges::find_if(std::ranges::find_if_not(text, isLineEnd), text.end(), isLineEnd)};
        text.remove_prefix(line.size());
        isRuleFile = isRuleFile || ascii::trimmedStart(line).starts_with("@RULE");
        if (isAscii(line)) {
            plain += line;
        } else {
            appendPlainLine(plain, asUtf8(line), isRuleFile, charactersLeft);
            charactersLeft -= costOfDecoding;
        }
    }
    plain += text;
    return plain;
}

} // namespace

std::size_t utf8Length(std::string_view text) {
    ucs4_t character = 0;
    return text.empty()
               ? 0
               : std::max(0, u8_mbtoucr(&character, reinterpret_cast<const std::uint8_t*>(text.data()), text.size()));
}

std::string_view wholeCharacters(std::string_view text, std::size_t length) {
    std::size_t end = 0;
    for (std::size_t next = 0; next <= std::min(length, text.size());
         next += std::max<std::size_t>(1, utf8Length(text.substr(next)))) {
        end = next;
    }
    return text.substr(0, end);
}

std::string asUtf8(std::string_view text) {
    return isAscii(text) ? std::string{text} : decoded(text, "autodetect_utf8");
}

std::string_view plainText(std::string_view content, std::string& storage) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t markLength = 0;
    const char* encoding = ucnv_detectUnicodeSignature(content.empty() ? "" : content.data(),
                                                       static_cast<std::int32_t>(content.size()), &markLength, &status);
    content.remove_prefix(markLength);
    if (encoding && encoding != "UTF-8"sv) {
        storage = decoded(content, encoding);
        content = storage;
    }
    // DOS ends a file with Ctrl-Z, and some programs pad it with zeros.
    content = content.substr(0, content.find_last_not_of("\x1a\0"sv) + 1);
    // No use in going through what is no text at all.
    const bool isBinary = content.substr(0, 4096).find('\0') != std::string_view::npos;
    if (!isBinary && !isAscii(content)) {
        storage = withPlainCharacters(content);
        content = storage;
    }
    return content;
}

} // namespace chromalife
