#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chromalife {

/// A forum post, a mail or a page of notes, taken apart around the pattern that it quotes.
struct Quotation {
    std::string inside; ///< Its lines keep their numbers.
    std::string outside;
};

/// The lines that start with >, or the first code block, if they look like a pattern.
std::optional<Quotation> quotationIn(std::string_view text);

/// Removes the .rule files that a post quotes beside its pattern.
std::vector<std::string> takeQuotedTables(std::string& prose);

} // namespace chromalife
