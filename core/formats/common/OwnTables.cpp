#include "core/formats/common/OwnTables.h"

#include "core/formats/Encoding.h"
#include "core/rules/RuleTable.h"

namespace chromalife {

std::string_view tableBelowPattern(std::string_view text) {
    for (std::size_t at = text.find("@RULE", 1); at != std::string_view::npos; at = text.find("@RULE", at + 1)) {
        const std::size_t before = text.find_last_not_of(" \t", at - 1);
        if (before != std::string_view::npos && (text[before] == '\n' || text[before] == '\r')) {
            return text.substr(at);
        }
    }
    return {};
}

TableFinder preferring(std::vector<std::string> tables, TableFinder others) {
    return [tables = std::move(tables), others = std::move(others)](std::string_view name) {
        std::vector<std::string> found;
        std::ranges::copy_if(tables, std::back_inserter(found),
                             [&](const std::string& table) { return ruleFileName(table) == name; });
        if (others) {
            std::ranges::move(others(name), std::back_inserter(found));
        }
        // As they will be when they are read again from below a pattern.
        for (std::string& table : found) {
            std::string storage;
            table = std::string{plainText(table, storage)};
            if (std::erase(table, '\0') > 0) {
                table = std::string{plainText(table, storage)};
            }
        }
        return found;
    };
}

} // namespace chromalife
