#pragma once

#include <optional>
#include <string_view>

namespace chromalife {

/// The spelling of the rule that goes by this name. Case, spaces and punctuation between words do not matter.
std::optional<std::string_view> ruleNamed(std::string_view name);

} // namespace chromalife
