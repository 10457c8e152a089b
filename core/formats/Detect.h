#pragma once

#include "core/formats/Formats.h"

// Telling formats apart by their content, by asking each one's recognizer.
namespace chromalife {

/// A picture or an archive, or empty for what may be text. Fails for files of other well-known kinds.
Result<std::optional<Format>> detectBinary(std::string_view content);
Result<Format> detectText(std::string_view text);

} // namespace chromalife
