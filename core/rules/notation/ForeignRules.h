#pragma once

#include "core/base/Error.h"

#include <optional>
#include <string_view>

namespace chromalife {

/// Names the family of a rule that other programs run and we do not, where its spelling gives it away. The text comes
/// without spaces or a grid.
std::optional<ErrorKind> foreignFamily(std::string_view text);

} // namespace chromalife
