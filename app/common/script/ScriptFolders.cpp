#include "app/common/script/ScriptFolders.h"

#include "app/common/files/RuleFolders.h"

#include <QDir>
#include <QStandardPaths>

namespace chromalife {
namespace {

FilePath besideRules(const QString& name) {
    return userRulesFolder().folder() / name;
}

} // namespace

FilePath userScriptsFolder() {
    return besideRules("scripts");
}

FilePath gollyFolder() {
    const FilePath scripts{
        QStandardPaths::locate(QStandardPaths::GenericDataLocation, "golly/Scripts", QStandardPaths::LocateDirectory)};
    return scripts.isEmpty() ? scripts : scripts.folder();
}

script::Setup usualScriptSetup(const FilePath& temporaryFolder, const std::vector<FilePath>& moreRuleFolders) {
    return {.temporaryFolder = temporaryFolder.bytes(),
            .dataFolder = besideRules("script-data").bytes(),
            .rulesFolder = userRulesFolder().bytes(),
            .scriptsFolder = userScriptsFolder().bytes(),
            .homeFolder = FilePath{QDir::homePath()}.bytes(),
            .gollyFolder = gollyFolder().bytes(),
            .findTable = tablesFor({}, moreRuleFolders)};
}

} // namespace chromalife
