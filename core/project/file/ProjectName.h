#pragma once

#include "core/base/Ascii.h"

namespace chromalife {

constexpr std::string_view projectExtension = "chromalife";

/// Whether a project is what to write under this name. Reading goes by the content.
inline bool isProjectName(std::string_view fileName) {
    return ascii::lowered(fileName).ends_with('.' + std::string{projectExtension});
}

} // namespace chromalife
