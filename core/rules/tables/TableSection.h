#pragma once

#include "core/rules/RuleTree.h"
#include "core/rules/tables/RuleFile.h"

namespace chromalife {

/// Reads @TABLE.
Result<RuleTree> readTableSection(const RuleSection& section);

} // namespace chromalife
