#pragma once

#include "core/rules/RuleTable.h"
#include "core/rules/tables/RuleFile.h"

namespace chromalife {

/// Reads @NAMES and @COLORS, either of which may be null. As they do not change how a rule runs, lines that make no
/// sense are skipped.
std::vector<StateStyle> readStyles(const RuleSection* names, const RuleSection* colors, int stateCount);

} // namespace chromalife
