#pragma once

#include "app/common/files/FilePath.h"
#include "core/script/Script.h"

namespace chromalife {

/// Where the user keeps scripts. It need not exist.
FilePath userScriptsFolder();
/// The folder with the scripts, patterns and rules of an installed Golly, or else empty.
FilePath gollyFolder();

/// The user's folders and Golly's, and no further rights.
script::Setup usualScriptSetup(const FilePath& temporaryFolder, const std::vector<FilePath>& moreRuleFolders = {});

} // namespace chromalife
