#pragma once

#include "core/base/Error.h"

#include <optional>
#include <string_view>
#include <vector>

// The outline of a .rule file. Every view points into its text.
namespace chromalife {

struct RuleSection {
    std::string_view name; ///< Without the @.
    std::string_view text; ///< With the heading.
    std::string_view body;
    std::int64_t line = 0; ///< Of the heading.
};

struct RuleFile {
    /// The first is @RULE.
    std::vector<RuleSection> sections;

    std::string_view name() const;
    /// The first of this name, or null.
    const RuleSection* section(std::string_view wanted) const;
};

Result<RuleFile> splitRuleFile(std::string_view text);

/// The name after @RULE, if only blank lines and comments come before that line.
std::optional<std::string_view> nameInRuleLine(std::string_view text);

/// The lines of a section's body that say something, trimmed.
class SectionLines {
public:
    explicit SectionLines(const RuleSection& section) : m_rest(section.body), m_number(section.line) {}

    /// Moves to the next line that is neither blank nor a comment.
    bool advance();

    std::string_view text() const { return m_text; }
    /// Up to any #.
    std::string_view code() const;
    std::int64_t number() const { return m_number; }

    /// Blames this line.
    tl::unexpected<Error> fail(ErrorKind kind, std::string_view detail) const;

private:
    std::string_view m_rest;
    std::string_view m_text;
    std::int64_t m_number;
};

/// The pieces of `text` between spaces and any of `separators`.
std::vector<std::string_view> splitWords(std::string_view text, std::string_view separators);

/// The value in a line such as "n_states: 4", if it is for this setting.
std::optional<std::string_view> settingValue(std::string_view line, std::string_view setting);

} // namespace chromalife
