#pragma once

#include "core/rules/RuleText.h"

// Rule tables that come with a pattern.
namespace chromalife {

/// From the first line that starts with @RULE to the end; empty if there is none.
std::string_view tableBelowPattern(std::string_view text);

/// Finds those of `tables` that bear the name, and after them whatever `others`, which may be empty, finds.
TableFinder preferring(std::vector<std::string> tables, TableFinder others);

} // namespace chromalife
