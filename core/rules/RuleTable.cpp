#include "core/rules/RuleTable.h"

#include "core/base/Ascii.h"
#include "core/rules/tables/BuiltInTables.h"
#include "core/rules/tables/RuleFile.h"
#include "core/rules/tables/StyleSections.h"
#include "core/rules/tables/TableSection.h"
#include "core/rules/tables/TreeSection.h"

#include <algorithm>

namespace chromalife {
namespace {

constexpr std::size_t longestTableName = 250;

tl::unexpected<Error> tableFailure(Error error, std::string_view name) {
    error.table = name;
    return tl::unexpected{std::move(error)};
}

const RuleSection* transitionsOf(const RuleFile& file) {
    const auto found = std::ranges::find_if(
        file.sections, [](const RuleSection& section) { return section.name == "TABLE" || section.name == "TREE"; });
    return found == file.sections.end() ? nullptr : &*found;
}

std::vector<std::string> textsNamed(std::string_view name, const TableFinder& findTable) {
    return findTable && isTableName(name) ? findTable(name) : std::vector<std::string>{};
}

/// The file with transitions, and those that may lend it names and colors.
struct TableFiles {
    std::vector<RuleFile> restyling;
    RuleFile main;
    std::vector<RuleFile> shared;

    const RuleSection* section(std::string_view name) const {
        const auto firstOf = [&](std::span<const RuleFile> files) -> const RuleSection* {
            const auto found = std::ranges::find_if(files, [&](const RuleFile& file) { return file.section(name); });
            return found == files.end() ? nullptr : found->section(name);
        };
        const RuleSection* preferred = firstOf(restyling);
        const RuleSection* own = preferred != nullptr ? preferred : main.section(name);
        return own != nullptr ? own : firstOf(shared);
    }
};

/// The main file under the given name, with the sections that other files lend it in place of its own.
std::string standaloneSource(std::string_view name, const TableFiles& files) {
    std::string source;
    const auto append = [&](std::string_view text) {
        source += source.empty() || source.ends_with('\n') || source.ends_with('\r') ? "" : "\n";
        source += text;
    };
    const RuleSection& head = files.main.sections.front();
    append(files.main.name() == name ? std::string{head.text}
                                     : "@RULE " + std::string{name} + '\n' + std::string{head.body});
    for (const RuleSection& section : std::span{files.main.sections}.subspan(1)) {
        const bool isStyle = section.name == "NAMES" || section.name == "COLORS";
        if (!isStyle || files.section(section.name) == &section) {
            append(section.text);
        }
    }
    for (const std::string_view style : {"NAMES", "COLORS"}) {
        if (const RuleSection* lent = files.section(style); lent != files.main.section(style)) {
            append(lent->text);
        }
    }
    return source;
}

Result<Rule> tableRule(std::string_view name, TableFiles files, const TableFinder& findTable) {
    const RuleSection& transitions = *transitionsOf(files.main);
    Result<RuleTree> tree = transitions.name == "TABLE" ? readTableSection(transitions) : readTreeSection(transitions);
    if (!tree) {
        return tableFailure(tree.error(), name);
    }
    std::vector<std::string> sharedTexts;
    if (files.section("NAMES") == nullptr || files.section("COLORS") == nullptr) {
        sharedTexts = textsNamed(std::string{name.substr(0, name.rfind('-'))} + "-shared", findTable);
    }
    for (const std::string& text : sharedTexts) {
        if (Result<RuleFile> file = splitRuleFile(text)) {
            files.shared.push_back(std::move(*file));
        }
    }
    std::vector<StateStyle> styles = readStyles(files.section("NAMES"), files.section("COLORS"), tree->stateCount);
    return Rule{std::make_shared<const RuleTable>(std::string{name}, standaloneSource(name, files), std::move(*tree),
                                                  std::move(styles))};
}

/// Takes the transitions of the first text that has any.
Result<Rule> readPreferred(std::string_view name, std::span<const std::string_view> texts,
                           const TableFinder& findTable) {
    std::vector<RuleFile> restyling;
    for (const std::string_view text : texts) {
        Result<RuleFile> file = splitRuleFile(text);
        if (!file) {
            return tableFailure(file.error(), name);
        }
        if (transitionsOf(*file) != nullptr) {
            return tableRule(name, {std::move(restyling), std::move(*file), {}}, findTable);
        }
        restyling.push_back(std::move(*file));
    }
    return tableFailure({ErrorKind::TableWithoutTransitions, 0, {}}, name);
}

} // namespace

RuleTable::RuleTable(std::string name, std::string source, RuleTree tree, std::vector<StateStyle> styles)
    : m_name(std::move(name)), m_source(std::move(source)), m_tree(std::move(tree)), m_styles(std::move(styles)) {}

bool RuleTable::isBuiltIn() const {
    return builtInTable(m_name) == m_source;
}

bool isTableName(std::string_view name) {
    const auto isBarred = [](char c) { return static_cast<unsigned char>(c) < ' ' || ascii::isOneOf(c, "/\\:\x7f"); };
    return !name.empty() && name.size() <= longestTableName && std::ranges::none_of(name, isBarred);
}

std::optional<std::string> ruleFileName(std::string_view text) {
    const std::optional<std::string_view> name = nameInRuleLine(text);
    return name && isTableName(*name) ? std::optional{std::string{*name}} : std::nullopt;
}

Result<Rule> readRuleTable(std::string_view text, const TableFinder& findTable) {
    const std::optional<std::string> name = ruleFileName(text);
    return name ? readPreferred(*name, {&text, 1}, findTable) : failure(ErrorKind::TableWithoutName);
}

Result<Rule> findRuleTable(std::string_view name, const TableFinder& findTable) {
    const std::vector<std::string> found = textsNamed(name, findTable);
    std::vector<std::string_view> texts{found.begin(), found.end()};
    if (const std::optional<std::string_view> builtIn = builtInTable(name)) {
        texts.push_back(*builtIn);
    }
    if (texts.empty()) {
        return failure(ErrorKind::RuleTable, 0, std::string{name.substr(0, longestTableName)});
    }
    return readPreferred(name, texts, findTable);
}

} // namespace chromalife
