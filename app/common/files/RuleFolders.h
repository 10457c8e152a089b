#pragma once

#include "app/common/files/FilePath.h"
#include "core/rules/RuleText.h"

namespace chromalife {

/// Where the user keeps .rule files. It need not exist.
FilePath userRulesFolder();

/// Finds .rule files beside `file`, if that is not empty, then in the user's folder, and then in `moreFolders`.
TableFinder tablesFor(const FilePath& file = {}, const std::vector<FilePath>& moreFolders = {});

} // namespace chromalife
