#pragma once

#include "core/base/Quantities.h"
#include "core/board/Geometry.h"

#include <nlohmann/json.hpp>

namespace chromalife::cli {

using Json = nlohmann::ordered_json;

/// printJson() writes it as an exact number, though it may have more than the library's 64 bits.
Json exactNumber(Population count);

/// Null for an empty box.
Json boxJson(const Rect& box);

/// On one line of standard output.
void printJson(const Json& value);

} // namespace chromalife::cli
