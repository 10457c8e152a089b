#pragma once

#include "core/formats/Formats.h"

#include <optional>
#include <string_view>
#include <type_traits>

namespace chromalife {

/// A program's output without what it printed around the cells: terminal codes, frames, row numbers, column headings,
/// prompts and double spacing.
class BareText {
public:
    /// Empty if the text has none of those.
    static std::optional<BareText> of(std::string_view text);

    const std::string& text() const { return m_text; }

    /// Makes the lines that a reader of text() names those of the original, and adds what only the original shows.
    template <typename Value>
    Result<Value> withOriginalLines(Result<Value> result) const {
        constexpr bool isPattern = std::is_same_v<Value, Reading>;
        // A log may be cut off anywhere.
        if (m_damage && (isPattern || !m_endsInDamage)) {
            return tl::unexpected{*m_damage};
        }
        if (!result) {
            result.error().line = originalLine(result.error().line);
            return result;
        }
        for (Warning& warning : result->warnings) {
            warning.line = originalLine(warning.line);
        }
        if constexpr (isPattern) {
            if (m_isSpacingGuessed && !result->isLog) {
                result->warnings.push_back({WarningKind::EmptyLinesTakenForSpacing});
            }
        }
        return result;
    }

private:
    std::int64_t originalLine(std::int64_t line) const;

    std::string m_text;
    std::vector<std::int64_t> m_lineNumbers;
    std::optional<Error> m_damage;
    bool m_endsInDamage = false;
    bool m_isSpacingGuessed = false;
};

} // namespace chromalife
