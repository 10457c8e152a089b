#pragma once

#include <optional>
#include <string_view>

namespace chromalife {

/// The .rule text of WireWorld or Langtons-Ant.
std::optional<std::string_view> builtInTable(std::string_view name);

} // namespace chromalife
