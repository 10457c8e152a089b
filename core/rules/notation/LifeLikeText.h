#pragma once

#include "core/base/Error.h"
#include "core/rules/Rule.h"

#include <string>
#include <string_view>

// The spellings of Life-like rules and of the families that are built on them. Texts come without spaces or a grid.
namespace chromalife {

using ParsedRule = tl::expected<Rule, ErrorKind>;

/// B/S, Hensel's notation, MAP or a Wolfram number.
ParsedRule parseLifeLike(std::string_view text);

/// Such as 345/2/4, B2/S345/C4, g4b2s345 or a MAP rule and a number. The error is BadRule for other kinds of text.
ParsedRule parseGenerations(std::string_view text);

struct MarkedRuleText {
    std::string_view base;
    RuleFamily family;
};

/// Empty unless the text ends in History, Super or Investigator.
std::optional<MarkedRuleText> splitMarksSuffix(std::string_view text);
/// The base may also be Life or nothing.
ParsedRule parseMarked(const MarkedRuleText& text);

/// For any rule that hasBase().
std::string baseRuleText(const Rule& rule);

} // namespace chromalife
