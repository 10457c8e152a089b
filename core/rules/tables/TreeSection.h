#pragma once

#include "core/rules/RuleTree.h"
#include "core/rules/tables/RuleFile.h"

namespace chromalife {

/// Reads @TREE.
Result<RuleTree> readTreeSection(const RuleSection& section);

} // namespace chromalife
