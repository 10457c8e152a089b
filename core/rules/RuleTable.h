#pragma once

#include "core/rules/RuleText.h"
#include "core/rules/RuleTree.h"

namespace chromalife {

struct StateStyle {
    std::string name; ///< Empty if the file gives none.
    Color color;
};

/// A rule from a .rule file. It never gives birth in empty space.
class RuleTable {
public:
    /// The longest .rule file.
    static constexpr Bytes maxFileBytes = megabytes(32);

    RuleTable(std::string name, std::string source, RuleTree tree, std::vector<StateStyle> styles);

    const std::string& name() const { return m_name; }
    /// One .rule file that stands alone, with the names and colors that came from other files. To store a table, keep
    /// this, and hand it to parseRule through a TableFinder or to readRuleTable.
    const std::string& source() const { return m_source; }
    const RuleTree& tree() const { return m_tree; }
    /// One for each state.
    const std::vector<StateStyle>& styles() const { return m_styles; }
    /// Whether this is one of ours, unchanged, which parseRule finds without any file.
    bool isBuiltIn() const;

    /// The source decides everything else.
    bool operator==(const RuleTable& other) const { return m_source == other.m_source; }

private:
    std::string m_name;
    std::string m_source;
    RuleTree m_tree;
    std::vector<StateStyle> m_styles;
};

/// Whether a table can have this name, which must also serve as the name of its file.
bool isTableName(std::string_view name);

/// The name after @RULE, if `text` starts with that line; blank lines and comments may come first.
std::optional<std::string> ruleFileName(std::string_view text);

/// Reads one .rule file, which names itself. `findTable` is asked only for shared names and colors.
Result<Rule> readRuleTable(std::string_view text, const TableFinder& findTable = {});

/// The table of this name from `findTable`, which may be empty, or else from the built-in ones.
Result<Rule> findRuleTable(std::string_view name, const TableFinder& findTable);

} // namespace chromalife
