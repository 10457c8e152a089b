#pragma once

#include <string_view>

// What a trimmed line of text looks like. The start of a long line tells enough.
namespace chromalife {

/// How many lines that are no comments may come before a format shows itself.
constexpr int longestTitle = 200;

bool consistsOf(std::string_view line, std::string_view alphabet);
bool hasAnyOf(std::string_view line, std::string_view characters);

bool isRleHeader(std::string_view line);
bool isPlaintextRow(std::string_view line);

/// Whether so much of the line is in `alphabet` that it is a row with a typing error, and not a title.
bool resemblesRow(std::string_view line, std::string_view alphabet);
/// Whether the line is drawn with one of `cells` and one sign that we do not know, as `_X_` is.
bool isForeignRow(std::string_view line, std::string_view cells);

} // namespace chromalife
