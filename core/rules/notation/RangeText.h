#pragma once

#include "core/rules/RangeRule.h"
#include "core/rules/notation/LifeLikeText.h"

// The spellings of Larger than Life. Texts come without spaces or a grid.
namespace chromalife {

/// Whether the text is meant as such a rule, rightly spelled or not.
bool looksLikeRangeRule(std::string_view text);

ParsedRule parseRangeRule(std::string_view text);

std::string rangeRuleText(const RangeRule& rule);

} // namespace chromalife
