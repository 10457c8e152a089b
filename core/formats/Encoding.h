#pragma once

#include <string>
#include <string_view>

namespace chromalife {

/// Web pages put it in place of spaces, so plainText replaces it even in comments.
constexpr std::string_view noBreakSpace = "\u00A0";

/// The bytes of the character that `text` starts with; 0 if that is not UTF-8.
std::size_t utf8Length(std::string_view text);

/// At most `length` bytes from the start, not ending within a character.
std::string_view wholeCharacters(std::string_view text, std::size_t length);

/// Text that is not UTF-8 is taken for Latin-1.
std::string asUtf8(std::string_view text);

/// Makes a file's text fit for the parsers: it is UTF-8 without a byte-order mark, and outside comments the spaces and
/// dashes of web pages and word processors are plain ones. The result lies in `content`, or else in `storage`.
std::string_view plainText(std::string_view content, std::string& storage);

} // namespace chromalife
