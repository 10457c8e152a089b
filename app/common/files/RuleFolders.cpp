#include "app/common/files/RuleFolders.h"

#include "core/rules/RuleTable.h"

#include <QStandardPaths>

#include <filesystem>
#include <fstream>

namespace chromalife {
namespace {

/// Of a file that is too large, just enough for the reader to say so.
std::optional<std::string> ruleFileText(const FilePath& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path.bytes(), error);
    if (error) {
        return std::nullopt;
    }
    std::string text(std::min<std::uintmax_t>(size, RuleTable::maxFileBytes + 1), '\0');
    std::ifstream file{path.bytes(), std::ios::binary};
    return file.read(text.data(), std::ssize(text)) ? std::optional{std::move(text)} : std::nullopt;
}

} // namespace

FilePath userRulesFolder() {
    // Spelled out, since the command line has no application name for Qt to go by.
    return QString{QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                   "/chromalife/chromalife/rules"};
}

TableFinder tablesFor(const FilePath& file, const std::vector<FilePath>& moreFolders) {
    std::vector<FilePath> folders;
    if (!file.isEmpty()) {
        folders.push_back(file.folder());
    }
    folders.push_back(userRulesFolder());
    folders.insert(folders.end(), moreFolders.begin(), moreFolders.end());
    return [folders](std::string_view name) {
        std::vector<std::string> texts;
        for (const FilePath& folder : folders) {
            if (std::optional<std::string> text =
                    ruleFileText(folder / FilePath::fromBytes(std::string{name} + ".rule"))) {
                texts.push_back(std::move(*text));
            }
        }
        return texts;
    };
}

} // namespace chromalife
