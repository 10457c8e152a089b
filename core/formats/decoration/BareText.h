#pragma once

#include "core/base/Error.h"

#include <optional>
#include <string_view>

namespace chromalife {

/// A program's output without what it printed around the cells: terminal codes, frames, row numbers, column headings,
/// prompts and double spacing.
class BareText {
public:
    /// Empty if the text has none of those.
    static std::optional<BareText> of(std::string_view text);

    const std::string& text() const { return m_text; }

    /// Makes the lines that a reader of text() names those of the original.
    template <typename Value>
    Result<Value> withOriginalLines(Result<Value> result) const {
        if (!result) {
            result.error().line = originalLine(result.error().line);
            return result;
        }
        for (Warning& warning : result->warnings) {
            warning.line = originalLine(warning.line);
        }
        return result;
    }

private:
    std::int64_t originalLine(std::int64_t line) const;

    std::string m_text;
    std::vector<std::int64_t> m_lineNumbers;
};

} // namespace chromalife
